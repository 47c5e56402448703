"""The horizon's row in the level view, which rises and falls with the suspension."""

import math
from collections.abc import Iterable

import numpy as np

from calibration import Lens, Pose
from calibration.estimate import Estimate
from calibration.kalman import KalmanFilter, Wander

UNKNOWN_HORIZON = Estimate(0.0, 80.0)
PITCH_WANDER_RAD = math.radians(1.0)  # in a second
ROUGH_BIAS_PX = 5.0  # what the rough readings keep, however long they are averaged
DISAGREEMENT_SHARE = 0.5


class HorizonEstimator:
    """Rough readings are nearly always there, and tell the lanes where to look.

    The lanes' own reading is fine, but it started from the rough ones, so it is not fed back.
    """

    def __init__(self) -> None:
        self._rough: KalmanFilter[float] | None = None
        self._elapsed_s = math.inf

    def predict(self, elapsed_s: float, focal: float) -> None:
        self._elapsed_s = elapsed_s
        if self._rough:
            self._rough.predict(elapsed_s, Wander(PITCH_WANDER_RAD * focal))

    def update(self, rough_readings: Iterable[Estimate | None]) -> None:
        for reading in filter(None, rough_readings):
            if self._rough:
                self._rough.update(*reading.diluted(self._elapsed_s))
            else:
                self._rough = KalmanFilter(*reading)

    @property
    def prior(self) -> Estimate:
        """Where the lanes should look for it."""
        rough = self._rough.estimate if self._rough else UNKNOWN_HORIZON
        return rough.loosened(2 * ROUGH_BIAS_PX)

    def best(self, by_lanes: Estimate | None) -> Estimate | None:
        rough = self._rough.estimate if self._rough else None
        if by_lanes is None:
            return rough.loosened(ROUGH_BIAS_PX) if rough else None
        # A seam or a kerb that is taken for a line fits just as tightly, at the wrong row.
        return by_lanes.loosened(DISAGREEMENT_SHARE * (by_lanes.value - (rough or by_lanes).value))


def horizon_ends(lens: Lens, pose: Pose) -> tuple[tuple[float, float], ...]:
    """Where it meets the picture's left and right edges."""
    edges = np.array([[0, lens.cy], [lens.size[0], lens.cy]])
    ends = lens.pixels_from_rays(pose.horizon_rays(lens.rays_from_pixels(edges)[:, 0]))
    return (0.0, float(ends[0, 1])), (float(lens.size[0]), float(ends[1, 1]))
