"""Numbers with uncertainty, and running averages over time."""

import math
from dataclasses import dataclass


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


# A cue's errors last about this long, so frames closer together than this share their evidence.
CUE_MEMORY_S = 1.0


def cue(value: float, deviation: float, elapsed_s: float) -> Estimate:
    """One frame's reading, worth only the share of a fresh one that has passed since the last."""
    return Estimate(float(value), float(deviation) * math.sqrt(max(CUE_MEMORY_S / elapsed_s, 1.0)))
