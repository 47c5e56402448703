"""The picture as an ideal camera with no roll would see it. The geometry works in this view.

(u, v) is right of and below the optical axis, in pixels of the network's input, so one set of
pixel tolerances suits every resolution. The horizon is a row of this view.
"""

import functools
import math
from dataclasses import dataclass

import numpy as np

from calibration import Lens
from calibration.arrays import Array, Size
from calibration.estimate import Estimate
from calibration.pose import rotation
from perception.networks.grid import MAP_STRIDE


@dataclass(frozen=True)
class LevelView:
    lens: Lens
    input_size: Size
    roll_rad: float = 0.0

    @property
    def focal(self) -> float:
        return self.lens.fy * self.input_size[1] / self.lens.size[1]

    def from_pixels(self, pixels: Array) -> Array:
        """(..., 2) pixels of the picture to (u, v)."""
        return self.from_rays(self.lens.rays_from_pixels(pixels))

    def from_rays(self, rays: Array) -> Array:
        return rays @ (rotation(self.roll_rad) * self.focal)

    def to_pixels(self, points: Array) -> Array:
        return self.lens.pixels_from_rays(points @ (rotation(self.roll_rad).T / self.focal))

    @property
    def map_rays(self) -> Array:
        """(rows, columns, 2): the ray through each cell of the network's maps."""
        return _map_rays(self.lens, self.input_size)

    def pitch_rad(self, horizon_v: float) -> float:
        return -math.atan(horizon_v / self.focal)

    def horizon(self, pitch_rad: float, deviation_rad: float) -> Estimate:
        """Its row."""
        return Estimate(-self.focal * math.tan(pitch_rad), self.focal * deviation_rad)


@functools.lru_cache(maxsize=4)
def _map_rays(lens: Lens, input_size: Size) -> Array:
    x, y = (np.arange(MAP_STRIDE / 2, side, MAP_STRIDE) / side for side in input_size)
    return lens.rays_from_pixels(np.stack(np.meshgrid(x, y), -1) * lens.size).astype(np.float32)
