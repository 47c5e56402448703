"""What the wizard's pages have found so far."""

from dataclasses import dataclass
from pathlib import Path

from calibration import Camera
from calibration.arrays import Image, Size
from calibration.lens_fit import LensFit
from perception import Frame

USUAL_SIZE = (1280, 720)


@dataclass
class Draft:
    camera: Camera
    drive: str | Path | None  # the source that the camera is for
    road_frame: Frame | None
    fit: LensFit | None = None
    board_image: Image | None = None

    @property
    def size(self) -> Size:
        """Of the pictures that the camera file is written for."""
        if self.camera.lens and not (self.camera.size_is_nominal and self.road_frame):
            return self.camera.lens.size
        return self.road_frame.picture.size if self.road_frame else USUAL_SIZE
