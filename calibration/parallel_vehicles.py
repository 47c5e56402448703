"""The focal length from vehicles that are parallel to the road.

Such a vehicle is seen from an angle that is just its bearing, so where it stands in the picture
says how many degrees a pixel spans. Lengths are in halves of the picture's longer side.
"""

import math
from typing import NamedTuple

import numpy as np

from calibration.arrays import Array
from calibration.estimate import Estimate

LOG_FOCALS = np.linspace(math.log(0.5), math.log(6.0), 64)
YAWS_RAD = np.radians(np.arange(-10.0, 10.1, 1.0))
YAW_DEVIATION_RAD = math.radians(2.5)  # of the camera from the road
# Of an angle: however it is seen, as a share of it, and in a box one pixel high.
NOISE_RAD, NOISE_SHARE, NOISE_PX_RAD = math.radians(2.0), 0.12, math.radians(70)
ASKEW_SHARE = 0.2  # of vehicles: crossing, turning or parked across
UNREAD_SHARE = 0.15  # in a dark or blurred one the network sees no flank, and says 0
# One that is seen again much as it was has the same error again.
SEEN_AGAIN_WITHIN, SEEN_AGAIN_WEIGHT = 0.5, 0.1  # the first is of its height
MOST_VEHICLES = 300
BIAS = 0.06  # that no number of them removes: another country's cars, another camera's blur
# Angles that are all too small look like a long lens, and few of those are in cars.
LONG_FROM, LONG_LENS_BIAS = 1.7, 0.6
SAYS_NOTHING_FROM = 0.3  # deviation


class Vehicles(NamedTuple):
    """Those of one picture, (N,) each."""

    columns: Array  # of their middles, from the picture's
    heights: Array
    angles_rad: Array  # the heading less the bearing, whichever end is in front
    heights_px: Array  # as they were seen


class FocalEstimator:
    def __init__(self) -> None:
        self._seen, self._weights = Vehicles(*np.empty((4, 0))), np.empty(0)
        self._last = self._seen

    def update(self, new: Vehicles) -> None:
        if len(self._weights) >= MOST_VEHICLES:
            return
        moves = np.hypot(
            new.columns[:, None] - self._last.columns,
            2 * (new.heights[:, None] - self._last.heights),
        )
        is_again = moves.min(1, initial=np.inf) < SEEN_AGAIN_WITHIN * new.heights
        self._weights = np.append(self._weights, np.where(is_again, SEEN_AGAIN_WEIGHT, 1.0))
        self._seen, self._last = Vehicles(*np.hstack([self._seen, new])), new

    def log_focal(self, barrel: float) -> Estimate | None:
        """`barrel` is as in `straight_edges`. None until vehicles have been seen to one side."""
        if not len(self._weights):
            return None
        columns, _, angles_rad, heights_px = np.array(self._seen, np.float32)
        bearings = _bearings_rad(columns, np.exp(LOG_FOCALS)[:, None], barrel)
        noise = np.sqrt(
            NOISE_RAD**2 + (NOISE_SHARE * angles_rad) ** 2 + (NOISE_PX_RAD / heights_px) ** 2
        )
        errors = np.add.outer(YAWS_RAD, bearings + angles_rad, dtype=np.float32)
        others = ASKEW_SHARE / math.pi + UNREAD_SHARE * _density(angles_rad, noise)
        parallel = (1 - ASKEW_SHARE - UNREAD_SHARE) * _density(errors, noise)
        fits = np.log(parallel + others) @ self._weights
        fits -= (YAWS_RAD[:, None] / YAW_DEVIATION_RAD) ** 2 / 2
        chances = np.exp(fits - fits.max()).sum(0)
        mean = float(np.average(LOG_FOCALS, weights=chances))
        deviation = math.sqrt(np.average((LOG_FOCALS - mean) ** 2, weights=chances))
        bias = max(BIAS, LONG_LENS_BIAS * (mean - math.log(LONG_FROM)))
        return Estimate(mean, deviation).loosened(bias) if deviation < SAYS_NOTHING_FROM else None


def _density(errors: Array, noise: Array) -> Array:
    """Student's t, with three degrees of freedom."""
    return 0.37 / noise / (1 + (errors / noise) ** 2 / 3) ** 2


def _bearings_rad(columns: Array, focals: Array, barrel: float) -> Array:
    """Through the lenses of `lens_learning.barrel_lens`, from a pinhole to an equidistant one."""
    a = np.sqrt(np.maximum(1 - 3 * barrel * focals**2, 1e-4))
    return np.arctan(a * columns / focals) / a
