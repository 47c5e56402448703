"""Kalman filters on true timestamps."""

from typing import Generic, TypeVar

from calibration.arrays import Array

Value = TypeVar("Value", float, Array)
Triple = tuple[float, float, float]

OUTLIER_FROM = 2.0  # deviations


class MotionFilter(Generic[Value]):
    """A value that moves at a nearly constant rate. An array's values share one covariance."""

    def __init__(self, value: Value, noise: float, rate_deviation: float, agility: float) -> None:
        """`agility` is how far the rate wanders in a second."""
        self.value: Value = value
        self.rate: Value = 0.0 * value
        self.variance, self._covariance, self.rate_variance = noise**2, 0.0, rate_deviation**2
        self.noise, self._agility = noise, agility

    def predict(self, elapsed_s: float) -> None:
        wander = self._agility**2 * elapsed_s
        self.value = self.value + self.rate * elapsed_s
        self.variance += elapsed_s * (
            2 * self._covariance + elapsed_s * (self.rate_variance + wander / 3)
        )
        self._covariance += elapsed_s * (self.rate_variance + wander / 2)
        self.rate_variance += wander

    def correct(self, value: Value) -> None:
        spread, error = self.variance + self.noise**2, value - self.value
        gain, rate_gain = self.variance / spread, self._covariance / spread
        self.value, self.rate = self.value + gain * error, self.rate + rate_gain * error
        self.rate_variance -= rate_gain * self._covariance
        self.variance, self._covariance = (1 - gain) * self.variance, (1 - gain) * self._covariance


class AccelerationFilter:
    """A value, its rate and its acceleration.

    In plain floats: every track has two, and at 3x3 numpy's overhead outweighs the arithmetic.
    """

    def __init__(self, value: float, deviations: Triple) -> None:
        self.state: Triple = (value, 0.0, 0.0)
        x, v, a = deviations
        self.covariance: tuple[Triple, ...] = ((x * x, 0, 0), (0, v * v, 0), (0, 0, a * a))

    def predict(self, elapsed_s: float, wander: Triple) -> None:
        """`wander` is how far each of the three strays by itself in a second."""
        t = elapsed_s

        def step(x: float, v: float, a: float) -> Triple:
            return x + t * (v + t * a / 2), v + t * a, a

        self.state = step(*self.state)
        (xx, xv, xa), (_, vv, va), (_, _, aa) = map(step, *map(step, *self.covariance))
        x, v, a = wander
        self.covariance = (
            (xx + x * x * t, xv, xa),
            (xv, vv + v * v * t, va),
            (xa, va, aa + a * a * t),
        )

    def correct(self, mix: Triple, reading: float, noise: float, worth: float) -> None:
        """Take a reading of `mix @ state`, worth this share of an independent one.

        One that is far from what was expected counts for less.
        """
        x, v, a = self.covariance
        shared = (_dot(x, mix), _dot(v, mix), _dot(a, mix))
        variance, error = _dot(shared, mix), reading - _dot(self.state, mix)
        surprise = error**2 / (variance + noise**2) / OUTLIER_FROM**2
        spread = variance + noise**2 * max(surprise, 1.0) / worth
        self.state = _plus(self.state, shared, error / spread)
        self.covariance = (
            _plus(x, shared, -shared[0] / spread),
            _plus(v, shared, -shared[1] / spread),
            _plus(a, shared, -shared[2] / spread),
        )


def _dot(a: Triple, b: Triple) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _plus(a: Triple, b: Triple, times: float) -> Triple:
    return a[0] + times * b[0], a[1] + times * b[1], a[2] + times * b[2]
