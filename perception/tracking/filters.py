"""Kalman filters on true timestamps."""

import functools
from typing import Generic, TypeVar

import numpy as np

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
    """A value, its rate and its acceleration."""

    def __init__(self, value: float, deviations: Triple) -> None:
        self.state, self.covariance = np.array([value, 0.0, 0.0]), np.diag(deviations) ** 2

    def predict(self, elapsed_s: float, wander: Triple) -> None:
        """`wander` is how far each of the three strays by itself in a second."""
        step = _step(elapsed_s)
        self.state = step.dot(self.state)
        self.covariance = step.dot(self.covariance).dot(step.T)
        self.covariance.flat[::4] += [each**2 * elapsed_s for each in wander]

    def correct(self, mix: Triple, reading: float, noise: float, worth: float) -> None:
        """Take a reading of `mix @ state`, worth this share of an independent one.

        One that is far from what was expected counts for less.
        """
        shared = self.covariance.dot(mix)
        variance, error = float(shared.dot(mix)), reading - float(self.state.dot(mix))
        surprise = error**2 / (variance + noise**2) / OUTLIER_FROM**2
        gain = shared / (variance + noise**2 * max(surprise, 1.0) / worth)
        self.state = self.state + gain * error
        self.covariance = self.covariance - gain[:, None] * shared


@functools.lru_cache(maxsize=1)  # every filter takes the same step in one frame
def _step(t: float) -> Array:
    return np.array([[1, t, t * t / 2], [0, 1, t], [0, 0, 1]])
