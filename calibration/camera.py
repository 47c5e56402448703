"""What the user has said about their camera. Whatever is None is assumed or estimated."""

import math
from dataclasses import dataclass

from calibration.arrays import Size
from calibration.errors import CameraError
from calibration.lens import Lens

ASSUMED_FOV_DEG = 60.0  # across the picture's longer side
FOV_RANGE_DEG = (10.0, 150.0)
HEIGHT_RANGE_M = (0.05, 10.0)  # from a model car to a mast


@dataclass(frozen=True)
class Camera:
    lens: Lens | None = None
    fov_deg: float | None = None  # horizontal; for a camera with no calibrated lens
    height_m: float | None = None

    def __post_init__(self) -> None:
        if self.lens is not None and self.fov_deg is not None:
            raise CameraError("Give a camera file or a field of view, not both.")
        _check_range("field of view", self.fov_deg, FOV_RANGE_DEG, "degrees")
        _check_range("camera height", self.height_m, HEIGHT_RANGE_M, "metres")

    @property
    def knows_focal_length(self) -> bool:
        """Without it, every distance along the road is off by one unknown factor."""
        return self.lens is not None or self.fov_deg is not None

    def lens_for(self, size: Size) -> Lens:
        if self.lens is not None:
            return self.lens.scaled_to(size)
        if self.fov_deg is not None:
            return Lens.from_fov(size, self.fov_deg)
        focal = max(size) / 2 / math.tan(math.radians(ASSUMED_FOV_DEG) / 2)
        return Lens(size, focal, focal, size[0] / 2, size[1] / 2)


def _check_range(what: str, value: float | None, limits: tuple[float, float], unit: str) -> None:
    low, high = limits
    if value is not None and not low <= value <= high:
        raise CameraError(f"The {what} must be from {low:g} to {high:g} {unit}, not {value:g}.")
