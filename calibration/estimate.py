"""Numbers with uncertainty, and running averages over time."""

import math
from typing import NamedTuple

# A cue's errors last about this long, so frames closer together than this share their evidence.
CUE_MEMORY_S = 1.0
NINE_IN_TEN = 1.645  # deviations


def smoothing_gain(elapsed_s: float, time_constant_s: float) -> float:
    """How far a running average moves towards a new value. 1 after an infinite gap."""
    return 1 - math.exp(-elapsed_s / time_constant_s)


class Estimate(NamedTuple):
    """A number and its standard deviation."""

    value: float
    deviation: float

    def loosened(self, deviation: float) -> Estimate:
        return Estimate(self.value, math.hypot(self.deviation, deviation))

    def fused(self, other: Estimate) -> Estimate:
        """With an independent estimate of the same number."""
        share = self.deviation**2 / (self.deviation**2 + other.deviation**2)
        value = self.value + share * (other.value - self.value)
        return Estimate(value, other.deviation * math.sqrt(share))

    def diluted(self, elapsed_s: float) -> Estimate:
        """One frame's reading, counting only for the time that has passed since the last."""
        return Estimate(self.value, self.deviation * math.sqrt(max(CUE_MEMORY_S / elapsed_s, 1.0)))
