"""The options of every command that runs the pipeline."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter, validators

from calibration import Camera
from calibration.quantities import parse_length_m
from perception import Perceiver
from perception.engines.availability import EngineName
from perception.reporting import Reporter
from perception.thresholds import DEFAULT_MIN_SCORE
from perception.warnings import SENSITIVITY_RANGE
from recordings import Source, open_source
from recordings.camera_library import open_camera, remembered_camera
from recordings.recording import Recording

_Score = Annotated[float, Parameter(validator=validators.Number(gte=0, lte=1))]
_Sensitivity = Annotated[
    float,
    Parameter(validator=validators.Number(gte=SENSITIVITY_RANGE[0], lte=SENSITIVITY_RANGE[1])),
]


@Parameter(name="*", group="Pipeline")
@dataclass(frozen=True, kw_only=True)
class PipelineOptions:
    camera: Path | None = None
    """A camera file (ROS, OpenCV, Kalibr or KITTI), or the name of a saved camera."""
    camera_height: str | None = None
    """Above the road, in metres, or as 135cm or 53in. Estimated if left out."""
    fov: float | None = None
    """Horizontal field of view in degrees, for a camera with no file."""
    lane_width: str | None = None
    """Of the roads filmed, if known; it makes the estimated height exact."""
    min_score: _Score = DEFAULT_MIN_SCORE
    """Leave out objects that score less."""
    sensitivity: _Sensitivity = 1.0
    """How early warnings come, from 0.5 to 1.5."""
    engine: EngineName | None = None
    """Use this engine or fail. By default, the fastest that works."""
    detector: str | None = None
    """A YOLO exported to ONNX: a path or a Hugging Face repository."""
    depth_model: str | None = None
    """Depth Anything V2 exported to ONNX: a path or a Hugging Face repository."""
    fps: float | None = None
    """The rate at which a video was filmed, or at which a folder of images is a sequence."""
    track: int | None = None
    """Which of a file's video tracks to read, counted from 1. By default, the first."""
    rotate: Literal[0, 90, 180, 270] | None = None
    """Turn the picture clockwise, in degrees. By default, upside-down video is turned upright."""

    @property
    def files(self) -> list[Path]:
        """The inputs that these options name."""
        return [Path(name) for name in (self.camera, self.detector, self.depth_model) if name]

    def open(self, source: str | Path) -> Source:
        return open_source(source, self.fps, self.track, self.rotate)

    def camera_for(self, source: Source | None, reporter: Reporter) -> Camera:
        recorded = source.camera if isinstance(source, Recording) else Camera()
        return self.camera_at(source.identity if source else None, recorded, reporter)

    def camera_at(self, identity: str | None, recorded: Camera, reporter: Reporter) -> Camera:
        """The camera named, saved for this source or recorded with it; then the overrides."""
        camera = recorded
        if self.camera:
            camera = open_camera(self.camera)
        elif identity and (saved := remembered_camera(identity)):
            camera = open_camera(saved)
            reporter.note(f'Using the saved camera "{camera.name}".')
        if self.fov is not None:  # with a calibrated file named too, Camera refuses
            camera = replace(camera, fov_deg=self.fov, lens=camera.lens if self.camera else None)
        if self.camera_height is not None:
            camera = camera.with_height(parse_length_m(self.camera_height))
        if self.lane_width is not None:
            camera = replace(camera, lane_width_m=parse_length_m(self.lane_width))
        return camera

    def perceiver(self, source: Source, reporter: Reporter, *, live: bool = False) -> Perceiver:
        return Perceiver(
            self.camera_for(source, reporter),
            self.min_score,
            sensitivity=self.sensitivity,
            engine=self.engine,
            detector=self.detector,
            depth_model=self.depth_model,
            live=live or source.is_live,
            overlap=not source.is_live,
            reporter=reporter,
        )
