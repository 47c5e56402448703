"""The options of every command that runs the pipeline."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

from cyclopts import Parameter, validators

from calibration import Camera
from calibration.quantities import parse_angle_deg, parse_length_m, parse_number, parse_rate
from perception import Perceiver
from perception.assessment.warnings import SENSITIVITY_RANGE
from perception.networks.engines.availability import EngineName
from perception.reporting import Reporter
from perception.thresholds import DEFAULT_MIN_SCORE
from recordings import Source, open_source
from recordings.store.camera_library import open_camera, remembered_camera
from recordings.store.lens_memory import StoredLenses

ROTATIONS = (0, 90, 180, 270)


def read_by(parse: Callable[[str], float]) -> Parameter:
    return Parameter(converter=lambda _, tokens: parse(tokens[0].value))


def _within(low: float, high: float) -> Parameter:
    return Parameter(validator=validators.Number(gte=low, lte=high))


def parse_rotation(text: str) -> int:
    if (degrees := parse_angle_deg(text) % 360) not in ROTATIONS:
        raise ValueError(f'"{text}" is not one of {ROTATIONS}.')
    return int(degrees)


def lens_memory_of(source: Source) -> StoredLenses | None:
    return StoredLenses(identity) if (identity := source.camera_identity) else None


Rate = Annotated[float | None, read_by(parse_rate)]


class Thresholds(NamedTuple):
    min_score: float = DEFAULT_MIN_SCORE
    sensitivity: float = 1.0


@Parameter(name="*", group="Pipeline")
@dataclass(frozen=True, kw_only=True)
class PipelineOptions:
    # None stands for an option that was left out, so that one typed at its default still counts.
    camera: Path | None = None
    """A camera file (ROS, OpenCV, Autoware, Kalibr or KITTI), or the name of a saved camera."""
    camera_height: str | None = None
    """Above the road, in metres, or as 135cm or "4ft 5in". Estimated if left out."""
    fov: Annotated[float | None, read_by(parse_angle_deg)] = None
    """Horizontal field of view in degrees, for a camera with no file."""
    lane_width: str | None = None
    """Of the roads filmed, if known; it makes the estimated height exact."""
    min_score: Annotated[float | None, read_by(parse_number), _within(0, 1)] = None
    """Leave out objects that score less. By default, 0.35."""
    sensitivity: Annotated[float | None, read_by(parse_number), _within(*SENSITIVITY_RANGE)] = None
    """How early warnings come, from 0.5 to 1.5. By default, 1."""
    engine: EngineName | None = None
    """Use this engine or fail. By default, the fastest that works."""
    detector: str | None = None
    """A YOLO or RT-DETR exported to ONNX: a path or a Hugging Face repository."""
    depth_model: str | None = None
    """Depth Anything V2 or YOLO26 depth as ONNX: a path or a Hugging Face repository."""
    fps: Rate = None
    """The rate at which a video was filmed, or at which a folder of images is a sequence."""
    track: int | None = None
    """Which of a file's video tracks to read, counted from 1. By default, the first."""
    rotate: Annotated[int | None, read_by(parse_rotation)] = None
    """Turn the picture clockwise by 0, 90, 180 or 270. By default, it is turned upright."""
    drive: int | None = None
    """Which of a card's drives to open, counted from 1."""
    topic: str | None = None
    """Which camera's topic of a ROS bag to read, if it has several."""
    gps: Path | None = None
    """A GPX or NMEA log of the drive. By default, one beside the video or inside it is used."""
    more_files: Annotated[tuple[Path, ...], Parameter(parse=False)] = ()  # of the same drive

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> Self:
        """From Python, where a path may be text and a length a number."""
        kinds: dict[str, Any] = dict.fromkeys(("camera", "gps"), Path) | dict.fromkeys(
            ("camera_height", "lane_width", "detector", "depth_model"), str
        )
        given = {name: value for name, value in values.items() if value is not None}
        return cls(**{name: kinds[name](v) if name in kinds else v for name, v in given.items()})

    @property
    def files(self) -> list[Path]:
        """The inputs that these options name."""
        return [Path(name) for name in (self.camera, self.detector, self.depth_model) if name]

    @property
    def change_the_analysis(self) -> bool:
        """Whether any was given that stored results cannot follow. They can be thinned by score."""
        return replace(self, min_score=None) != PipelineOptions()

    def thresholds(self, otherwise: Thresholds = Thresholds()) -> Thresholds:
        return Thresholds(
            otherwise.min_score if self.min_score is None else self.min_score,
            otherwise.sensitivity if self.sensitivity is None else self.sensitivity,
        )

    def for_another_source(self) -> Self:
        """Without what says how one file is read: its rate would be wrong for the next."""
        return replace(
            self, fps=None, track=None, rotate=None, drive=None, topic=None, gps=None, more_files=()
        )

    def without_camera(self) -> Self:
        return replace(self, camera=None, camera_height=None, fov=None, lane_width=None)

    def open(self, source: str | Path) -> Source:
        reading = (self.fps, self.track, self.rotate, self.drive, self.more_files)
        return open_source(source, *reading, gps=self.gps, topic=self.topic)

    def camera_for(self, source: Source | None, reporter: Reporter) -> Camera:
        identity, recorded = (source.identity, source.camera) if source else (None, Camera())
        return self.camera_at(identity, recorded, reporter)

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
            **self.thresholds()._asdict(),
            engine=self.engine,
            detector=self.detector,
            depth_model=self.depth_model,
            live=live or source.is_live,
            overlap=not source.is_live,
            lens_memory=lens_memory_of(source),
            reporter=reporter,
        )
