"""What the user has said about their camera. Whatever is None is assumed or estimated."""

import math
from dataclasses import dataclass, field, replace

from calibration.arrays import Size
from calibration.errors import CameraError
from calibration.lens import Lens

ASSUMED_FOV_DEG = 60.0  # across the picture's longer side
FOV_RANGE_DEG = (10.0, 150.0)
HEIGHT_RANGE_M = (0.05, 10.0)  # from a model car to a mast
ANGLE_RANGE_DEG = (-45.0, 45.0)
LATERAL_RANGE_M = (-2.0, 2.0)
LANE_WIDTH_RANGE_M = (2.0, 5.0)
NOMINAL_SIZE_WITHIN = 0.03


@dataclass(frozen=True, kw_only=True)
class Mount:
    """How a camera sits in a car. `Pose` gives the angles' signs."""

    height_m: float | None = None
    pitch_deg: float | None = None
    roll_deg: float | None = None
    yaw_deg: float | None = None
    bonnet: float | None = None  # its top, as a share of the picture's height; 1 with none in view
    lateral_m: float = 0.0  # right of the car's centre line

    def __post_init__(self) -> None:
        _check_range("camera height", self.height_m, HEIGHT_RANGE_M, " metres")
        for name, angle in (
            ("pitch", self.pitch_deg),
            ("roll", self.roll_deg),
            ("yaw", self.yaw_deg),
        ):
            _check_range(name, angle, ANGLE_RANGE_DEG, " degrees")
        _check_range("bonnet line", self.bonnet, (0.1, 1.0), " of the picture's height")
        _check_range("camera's place across the car", self.lateral_m, LATERAL_RANGE_M, " metres")


@dataclass(frozen=True)
class Camera:
    lens: Lens | None = None
    mount: Mount = field(default_factory=Mount)
    fov_deg: float | None = None  # horizontal; for a camera with no calibrated lens
    lane_width_m: float | None = None  # of the roads that it films, to estimate its height from
    name: str = ""
    size_is_nominal: bool = False  # the file gave no size, so the lens is applied unscaled
    learned: tuple[str, ...] = ()  # those of the mount's values that an earlier drive gave
    focal_error: float | None = None  # of a `lens` that a drive gave, as in the results

    def __post_init__(self) -> None:
        if self.lens is not None and self.fov_deg is not None:
            raise CameraError("Give a calibrated lens or a field of view, not both.")
        _check_range("field of view", self.fov_deg, FOV_RANGE_DEG, " degrees")
        _check_range("focal length's error", self.focal_error, (0.0, 1.0), "")
        _check_range("lane width", self.lane_width_m, LANE_WIDTH_RANGE_M, " metres")

    @property
    def knows_focal_length(self) -> bool:
        """Without it, every distance along the road is off by one unknown factor."""
        return self.lens is not None or self.fov_deg is not None

    def with_height(self, height_m: float | None) -> Camera:
        learned = tuple(name for name in self.learned if name != "height_m")
        return replace(self, mount=replace(self.mount, height_m=height_m), learned=learned)

    def lens_for(self, size: Size) -> Lens:
        if self.lens is None:
            if self.fov_deg is not None:
                return Lens.from_fov(size, self.fov_deg)
            focal = max(size) / 2 / math.tan(math.radians(ASSUMED_FOV_DEG) / 2)
            return Lens(size, focal, focal, size[0] / 2, size[1] / 2)
        if self.size_is_nominal and math.dist(size, self.lens.size) < NOMINAL_SIZE_WITHIN * size[0]:
            return replace(self.lens, size=size)
        return self.lens.scaled_to(size)


def _check_range(what: str, value: float | None, limits: tuple[float, float], unit: str) -> None:
    low, high = limits
    if value is not None and not low <= value <= high:
        raise CameraError(f"The {what} must be from {low:g} to {high:g}{unit}, not {value:g}.")
