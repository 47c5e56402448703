"""What the wizard's pages have found so far."""

from dataclasses import dataclass
from pathlib import Path

from app.options import PipelineOptions
from calibration import Camera
from calibration.arrays import Image, Size
from calibration.lens_fit import LensFit
from perception import Frame

USUAL_SIZE = (1280, 720)


@dataclass
class Draft:
    """It starts from the source that was open, with its camera and its current frame."""

    camera: Camera
    options: PipelineOptions  # for opening and analysing the drive
    drive: str | Path | None  # the source that the camera is for
    road_frame: Frame | None
    fit: LensFit | None = None
    board_image: Image | None = None

    def options_for(self, source: str | Path) -> PipelineOptions:
        return self.options if source == self.drive else self.options.for_another_source()

    @property
    def size(self) -> Size:
        """Of the pictures that the camera file is written for."""
        if self.camera.lens and not (self.camera.size_is_nominal and self.road_frame):
            return self.camera.lens.size
        return self.road_frame.picture.size if self.road_frame else USUAL_SIZE
