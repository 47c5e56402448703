"""The part of a picture inside its black bars. Only that is analysed, as if it were all."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from calibration import Camera, CameraError, Lens
from calibration.arrays import Image, Size
from perception.frame import Channels, Picture

HIGHEST_BONNET = 0.1  # as `Mount` allows


@dataclass(frozen=True)
class ActiveArea:
    picture_size: Size
    box: tuple[int, int, int, int]  # x0, y0, x1, y1

    @classmethod
    def whole(cls, size: Size) -> ActiveArea:
        return cls(size, (0, 0, *size))

    @property
    def size(self) -> Size:
        x0, y0, x1, y1 = self.box
        return x1 - x0, y1 - y0

    @property
    def is_whole(self) -> bool:
        return self.size == self.picture_size

    def picture_size_for(self, size: Size) -> Size:
        """At which to convert the whole picture, so that the area can be cut out at `size`."""
        if self.is_whole:
            return size
        scale = np.minimum(np.divide(size, self.size), 1)
        width, height = np.ceil(scale * self.picture_size).astype(int).tolist()
        return width, height

    def cut_from(self, image: Image, size: Size) -> Image:
        """`image` is the whole picture, at `picture_size_for(size)`."""
        if self.is_whole:
            return image
        scale = np.tile(np.divide(image.shape[1::-1], self.picture_size), 2)
        x0, y0, x1, y1 = np.round(scale * self.box).astype(int)
        return cv2.resize(image[y0:y1, x0:x1], size)

    def camera_within(self, camera: Camera) -> Camera:
        """The camera, had it filmed only the area. A field of view spans the area."""
        if self.is_whole or self._was_calibrated_alone(camera):
            return camera
        (_, top, _, _), bonnet = self.box, camera.mount.bonnet
        if bonnet:
            bonnet = (bonnet * self.picture_size[1] - top) / self.size[1]
            bonnet = min(max(bonnet, HIGHEST_BONNET), 1.0)
        lens = camera.lens and camera.lens_for(self.picture_size).cropped_to(self.box)
        return replace(camera, lens=lens, mount=replace(camera.mount, bonnet=bonnet))

    def lens(self, camera: Camera) -> Lens:
        """In the whole picture's pixels."""
        return self.uncropped(self.camera_within(camera).lens_for(self.size))

    def uncropped(self, lens: Lens) -> Lens:
        """From the area's pixels to the whole picture's."""
        (x, y, _, _), (width, height) = self.box, self.picture_size
        return lens.cropped_to((-x, -y, width - x, height - y))

    def _was_calibrated_alone(self, camera: Camera) -> bool:
        """Rather than with the bars in the picture."""
        if camera.lens is None:
            return False
        if not fits(camera, self.picture_size):
            return True
        return fits(camera, self.size) and camera.lens.size != self.picture_size


@dataclass(frozen=True)
class CroppedPicture:
    picture: Picture
    area: ActiveArea

    @property
    def size(self) -> Size:
        return self.area.size

    def to_array(self, size: Size, channels: Channels) -> Image:
        whole = self.picture.to_array(self.area.picture_size_for(size), channels)
        return self.area.cut_from(whole, size)


def fits(camera: Camera, size: Size) -> bool:
    try:
        camera.lens_for(size)
    except CameraError:
        return False
    return True
