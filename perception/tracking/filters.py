"""Kalman filters on true timestamps."""

from typing import Generic, TypeVar

import numpy as np

from calibration.arrays import Array

Value = TypeVar("Value", float, Array)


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

    def __init__(self, value: float, deviations: tuple[float, float, float], jerk: float) -> None:
        """`jerk` is how far the acceleration wanders in a second."""
        self.state, self.covariance = np.array([value, 0.0, 0.0]), np.diag(deviations) ** 2
        self._jerk = jerk

    def predict(self, elapsed_s: float) -> None:
        t = elapsed_s
        step = np.array([[1, t, t * t / 2], [0, 1, t], [0, 0, 1]])
        push = np.array([t * t / 6, t / 2, 1]) * (self._jerk * t**0.5)
        self.state = step @ self.state
        self.covariance = step @ self.covariance @ step.T + push[:, None] * push

    def correct(self, value: float, noise: float) -> None:
        gain = self.covariance[0] / (self.covariance[0, 0] + noise**2)
        self.state = self.state + gain * (value - self.state[0])
        self.covariance = self.covariance - gain[:, None] * self.covariance[0]
