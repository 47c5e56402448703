"""Small numerical helpers that several stages share."""

import math
from dataclasses import dataclass

import numpy as np

from calibration.arrays import Array


def sigmoid(logits: Array) -> Array:
    """scipy.special has this too, but importing it would add 0.2 s to every start."""
    return 0.5 + 0.5 * np.tanh(0.5 * logits)


def logit(probability: float) -> float:
    return math.log(probability / (1 - probability))


def smoothing_gain(elapsed_s: float, time_constant_s: float) -> float:
    """How far a running average moves towards a new value. 1 after an infinite gap."""
    return 1 - math.exp(-elapsed_s / time_constant_s)


@dataclass(frozen=True)
class Estimate:
    """A number and its standard deviation."""

    value: float
    deviation: float

    def fused(self, other: "Estimate") -> "Estimate":
        """Combine independent estimates. One that is far from this one counts for less."""
        variance, gap = self.deviation**2, other.value - self.value
        surprise = gap**2 / (variance + other.deviation**2)
        gain = variance / (variance + other.deviation**2 * max(1.0, surprise / 4))
        return Estimate(self.value + gain * gap, math.sqrt(variance * (1 - gain)))

    def loosened(self, deviation: float) -> "Estimate":
        return Estimate(self.value, math.hypot(self.deviation, deviation))
