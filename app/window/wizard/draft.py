"""What the wizard's pages have found so far."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from app.options import PipelineOptions
from app.session.state import Session
from calibration import Camera, Lens
from calibration.arrays import Image, Size
from calibration.lens_fit import LensFit
from perception import Frame
from perception.active_area import ActiveArea
from perception.rig.bars import find_active_area

USUAL_SIZE = (1280, 720)


@dataclass
class Draft:
    camera: Camera
    options: PipelineOptions  # for opening and analysing the drive
    drive: str | Path | None = None  # the source that the camera is for
    identity: str | None = None  # the drive's, under which the camera is remembered
    road_frame: Frame | None = None
    active_area: ActiveArea | None = None  # of that frame, inside any black bars
    fit: LensFit | None = None
    board_image: Image | None = None

    @classmethod
    def of(cls, session: Session) -> Self:
        """Starts from the source that is open, with its camera and its current frame."""
        if (analysis := session.analysis) is None:
            return cls(Camera(), session.options)
        draft = cls(analysis.camera, session.options, session.location, analysis.source.identity)
        if session.current:
            draft.use_frame(session.current.frame)
        return draft

    def use_frame(self, frame: Frame) -> None:
        whole = ActiveArea.whole(frame.picture.size)
        self.road_frame = frame
        self.active_area = (
            find_active_area(frame.picture.to_array(whole.size, "rgb"), whole) or whole
        )

    def road_lens(self, camera: Camera) -> Lens | None:
        """As the pipeline would apply it to the drive, if any. Raises if it does not fit."""
        return self.active_area.lens(camera) if self.active_area else None

    def options_for(self, source: str | Path) -> PipelineOptions:
        return self.options if source == self.drive else self.options.for_another_source()

    @property
    def size(self) -> Size:
        """Of the pictures that the camera file is written for."""
        if self.camera.lens and not (self.camera.size_is_nominal and self.road_frame):
            return self.camera.lens.size
        return self.road_frame.picture.size if self.road_frame else USUAL_SIZE
