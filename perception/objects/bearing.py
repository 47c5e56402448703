"""A track's bearing: metres to the right for each metre ahead.

It is known far better than the distance is, and whatever the lens. So it is filtered in place of
the distance to the side, and its rate alone says by how far a road user will miss.
"""

import math

from calibration.kalman import KalmanFilter, Wander

NOISE_M = 0.07
SIDEWAYS_DEVIATION_MPS, CLOSING_DEVIATION_MPS = 2.0, 14.0  # before anything is seen
AGILITY, OWN_TURNING_NOISE = 0.7, math.radians(0.5)  # how far their rates wander in a second
MAX_GROWTH = 0.3  # in a frame
RATE_DOUBT = 0.5  # in a second, as a share: its quickening follows from a doubtful speed
WIDEST, FASTEST = 10.0, 20.0  # 84 degrees, and its rate. An unseen track passes through the car


class Bearing:
    def __init__(self, first: float, distance_m: float) -> None:
        unknown_mps = math.hypot(SIDEWAYS_DEVIATION_MPS, first * CLOSING_DEVIATION_MPS)
        self._filter = KalmanFilter(first, NOISE_M / distance_m, unknown_mps / distance_m)

    @property
    def value(self) -> float:
        return self._filter.value

    @property
    def rate(self) -> float:
        """Without the car's own turning."""
        return self._filter.rate

    @property
    def rate_deviation(self) -> float:
        return self._filter.rate_deviation

    def predict(
        self, elapsed_s: float, distance_m: float, closing_mps: float, turning: float
    ) -> None:
        """At a steady velocity, the rate times the distance squared stays the same."""
        growth = _clamped(closing_mps * elapsed_s / distance_m, MAX_GROWTH)
        wander = math.hypot(AGILITY / distance_m, OWN_TURNING_NOISE, RATE_DOUBT * self.rate)
        self._filter.rate /= 1 - growth
        self._filter.predict(elapsed_s, Wander(rate=wander, is_gradual=True))
        self._filter.rate = _clamped(self.rate / (1 - growth), FASTEST)
        turned = self.value - turning * elapsed_s * (1 + self.value**2)
        self._filter.value = _clamped(turned, WIDEST)

    def update(self, bearing: float, noise_m: float, distance_m: float, share: float) -> None:
        if share:
            self._filter.update(bearing, noise_m / distance_m, share)

    def pass_by(self, bearing: float, distance_m: float, closing_mps: float) -> None:
        """It is leaving by the picture's side, which holds its box back, so it keeps its place."""
        self._filter.value = _clamped(bearing, WIDEST)
        self._filter.rate = self.value * closing_mps / distance_m


def _clamped(value: float, limit: float) -> float:
    return min(max(value, -limit), limit)
