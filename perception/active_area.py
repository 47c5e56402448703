"""The part of a picture inside its black bars. Only that is analysed, as if it were all."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from calibration import Camera, CameraError, Lens
from calibration.arrays import Array, Image, Size
from perception.frame import Channels, Picture
from perception.scene import Scene

LOWEST_BONNET = 0.1  # as `Mount` allows


@dataclass(frozen=True)
class ActiveArea:
    picture_size: Size
    box: tuple[int, int, int, int]  # x0, y0, x1, y1

    @classmethod
    def whole(cls, size: Size) -> "ActiveArea":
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
        if self.is_whole:
            return camera
        whole_lens = self._whole_lens(camera)
        if camera.lens and not whole_lens:
            return camera
        (_, top, _, _), bonnet = self.box, camera.mount.bonnet
        if bonnet:
            bonnet = (bonnet * self.picture_size[1] - top) / self.size[1]
            bonnet = min(max(bonnet, LOWEST_BONNET), 1.0)
        lens = whole_lens and whole_lens.cropped_to(self.box)
        return replace(camera, lens=lens, mount=replace(camera.mount, bonnet=bonnet))

    def in_picture(self, scene: Scene) -> Scene:
        """A Scene of the area, in the whole picture's pixels."""
        if self.is_whole:
            return scene
        (x, y, _, _), (width, height) = self.box, self.picture_size
        lens = self._around(scene.lens)
        return replace(
            scene,
            lens=lens,
            active_area=self.box,
            mount=replace(scene.mount, bonnet=max((y + scene.bonnet_row) / height, LOWEST_BONNET)),
            objects=tuple(
                replace(each, box=tuple(np.add(each.box, (x, y, x, y)).tolist()))
                for each in scene.objects
            ),
            lanes=tuple(replace(each, points=np.add(each.points, (x, y))) for each in scene.lanes),
            horizon=scene.horizon and _extended(np.add(scene.horizon, (x, y)), width),
            depth_m=self._padded(scene.depth_m),
            drivable=self._padded(scene.drivable),
        )

    def lens(self, camera: Camera) -> Lens:
        """In the whole picture's pixels."""
        return self._around(self.camera_within(camera).lens_for(self.size))

    def _around(self, lens: Lens) -> Lens:
        (x, y, _, _), (width, height) = self.box, self.picture_size
        return lens.cropped_to((-x, -y, width - x, height - y))

    def _whole_lens(self, camera: Camera) -> Lens | None:
        """The calibrated lens, if it was calibrated with the bars in the picture."""
        if not (camera.lens and fits(camera, self.picture_size)):
            return None
        if fits(camera, self.size) and camera.lens.size != self.picture_size:
            return None
        return camera.lens_for(self.picture_size)

    def _padded(self, cells: Array) -> Array:
        x0, y0, x1, y1 = self.box
        bars = np.array([(y0, self.picture_size[1] - y1), (x0, self.picture_size[0] - x1)])
        cells_per_px = np.divide(cells.shape, self.size[::-1])[:, None]
        top, bottom, left, right = np.round(bars * cells_per_px).astype(int).ravel().tolist()
        return cv2.copyMakeBorder(cells, top, bottom, left, right, cv2.BORDER_CONSTANT, value=0)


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


def _extended(ends: Array, width: int) -> tuple[tuple[float, float], ...]:
    (x0, y0), (x1, y1) = ends.tolist()
    return tuple((x, y0 + (y1 - y0) * (x - x0) / (x1 - x0)) for x in (0.0, float(width)))
