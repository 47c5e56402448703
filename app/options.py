"""The options of every command that runs the pipeline."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter, validators

from calibration import Camera, read_camera
from perception import Perceiver
from perception.engines.availability import EngineName
from perception.perceiver import DEFAULT_MIN_SCORE
from perception.reporting import Reporter


@Parameter(name="*", group="Pipeline")
@dataclass(frozen=True, kw_only=True)
class PipelineOptions:
    camera: Path | None = None
    """A ROS camera_info YAML file."""
    camera_height: float | None = None
    """Metres above the road. Estimated from lanes and vehicles if left out."""
    fov: float | None = None
    """Horizontal field of view in degrees, for a camera with no file."""
    min_score: Annotated[float, Parameter(validator=validators.Number(gte=0, lte=1))] = (
        DEFAULT_MIN_SCORE
    )
    """Leave out objects that score less."""
    engine: EngineName | None = None
    """Use this engine or fail. By default, the fastest that works."""
    detector: str | None = None
    """A YOLO exported to ONNX: a path or a Hugging Face repository."""
    depth_model: str | None = None
    """Depth Anything V2 exported to ONNX: a path or a Hugging Face repository."""
    fps: float | None = None
    """Take a folder of images as a sequence at this rate."""

    @property
    def files(self) -> list[Path]:
        """The inputs that these options name."""
        return [Path(name) for name in (self.camera, self.detector, self.depth_model) if name]

    def described_camera(self) -> Camera:
        camera = read_camera(self.camera) if self.camera else Camera()
        return replace(camera, fov_deg=self.fov, height_m=self.camera_height)

    def perceiver(self, reporter: Reporter, *, live: bool = False) -> Perceiver:
        return Perceiver(
            self.described_camera(),
            self.min_score,
            engine=self.engine,
            detector=self.detector,
            depth_model=self.depth_model,
            live=live,
            reporter=reporter,
        )
