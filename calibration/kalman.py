"""The one Kalman filter: of the mount, the horizon, and each track's box, range and side."""

import math
from typing import NamedTuple

from calibration.arrays import Array
from calibration.estimate import Estimate

GATE = 2.0  # deviations; a reading further than this from what was expected counts for less


class Wander(NamedTuple):
    """How far each part of the state strays by itself in a second."""

    value: float = 0.0
    rate: float = 0.0
    acceleration: float = 0.0
    is_gradual: bool = False  # the rate strays during a step, taking the value along, not after it


class KalmanFilter[Value: (float, Array)]:
    """A value, its rate and its acceleration. One with no deviation and no wander stays at 0.

    Time passes only in `predict`, so a frame may `update` it with any number of readings. An
    array's values share one covariance. That is held in plain floats: every track has four
    filters, and at 3x3 numpy's overhead outweighs the arithmetic.
    """

    def __init__(
        self,
        value: Value,
        deviation: float,
        rate_deviation: float = 0.0,
        acceleration_deviation: float = 0.0,
    ) -> None:
        self.value: Value = value
        self.rate: Value = 0.0 * value
        self.acceleration: Value = 0.0 * value
        # The covariance's upper triangle, of value (x), rate (v) and acceleration (a).
        self._xx, self._vv, self._aa = deviation**2, rate_deviation**2, acceleration_deviation**2
        self._xv = self._xa = self._va = 0.0

    @property
    def deviation(self) -> float:
        return math.sqrt(self._xx)

    @property
    def rate_deviation(self) -> float:
        return math.sqrt(self._vv)

    @property
    def acceleration_deviation(self) -> float:
        return math.sqrt(self._aa)

    @property
    def estimate(self: KalmanFilter[float]) -> Estimate:
        return Estimate(self.value, self.deviation)

    def predict(self, elapsed_s: float, wander: Wander) -> None:
        t, half_tt = elapsed_s, elapsed_s**2 / 2
        self.value = self.value + t * self.rate
        if self._aa:
            self.value = self.value + half_tt * self.acceleration
            self.rate = self.rate + t * self.acceleration
        # The new value's covariance with each part of the old state.
        with_x = self._xx + t * self._xv + half_tt * self._xa
        with_v = self._xv + t * self._vv + half_tt * self._va
        with_a = self._xa + t * self._va + half_tt * self._aa
        of_x, of_v, of_a = t * wander.value**2, t * wander.rate**2, t * wander.acceleration**2
        self._xx = with_x + t * with_v + half_tt * with_a + of_x
        self._xv, self._xa = with_v + t * with_a, with_a
        self._vv += t * (2 * self._va + t * self._aa) + of_v
        self._va += t * self._aa
        self._aa += of_a
        if wander.is_gradual:
            self._xx += of_v * t * t / 3
            self._xv += of_v * t / 2

    def update(
        self, reading: Value, deviation: float, share: float = 1.0, gate: float | None = GATE
    ) -> None:
        """Take a reading of the value, as this share of an independent one. Arrays take no gate."""
        shared = (self._xx, self._xv, self._xa)
        self._correct(reading - self.value, shared, self._xx, deviation, share, gate)

    def update_rate(self, reading: Value, deviation: float, ago_s: float) -> None:
        """Take a reading of the rate as it was a moment ago."""
        x = self._xv - ago_s * self._xa
        v = self._vv - ago_s * self._va
        a = self._va - ago_s * self._aa
        error = reading - (self.rate - ago_s * self.acceleration)
        self._correct(error, (x, v, a), v - ago_s * a, deviation, 1.0, GATE)

    def _correct(
        self,
        error: Value,
        shared: tuple[float, float, float],
        variance: float,
        deviation: float,
        share: float,
        gate: float | None,
    ) -> None:
        """`variance` is that of what was read, and `shared` its covariance with the state."""
        noise = deviation**2
        if gate:
            noise *= max(float(error) ** 2 / (variance + noise) / gate**2, 1.0)
        spread, (x, v, a) = variance + noise / share, shared
        self.value = self.value + x / spread * error
        self.rate = self.rate + v / spread * error
        if a:
            self.acceleration = self.acceleration + a / spread * error
        self._xx -= x * x / spread
        self._xv -= x * v / spread
        self._xa -= x * a / spread
        self._vv -= v * v / spread
        self._va -= v * a / spread
        self._aa -= a * a / spread


def fuse(first: Estimate, *others: Estimate) -> Estimate:
    """Combine independent estimates. One that is far from those before it counts for less."""
    fused = KalmanFilter(*first)
    for other in others:
        fused.update(*other)
    return fused.estimate
