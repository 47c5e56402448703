"""Frame rate and latency over the most recent frames."""

from collections import deque
from collections.abc import Mapping

import numpy as np

from calibration.arrays import Array

STAGES = ("decode", "network", "geometry")
PERCENTILES = (50, 95, 99)
RATE_OVER_FRAMES = 50


class LatencyLog:
    def __init__(self, length: int) -> None:
        self._stages_ms: deque[list[float]] = deque(maxlen=length)
        self._arrivals_s: deque[float] = deque(maxlen=RATE_OVER_FRAMES + 1)

    def __len__(self) -> int:
        return len(self._stages_ms)

    def add(self, latency_ms: Mapping[str, float], arrival_s: float) -> None:
        self._stages_ms.append([latency_ms[stage] for stage in STAGES])
        self._arrivals_s.append(arrival_s)

    def interrupt(self) -> None:
        """Keep a pause out of the frame rate."""
        self._arrivals_s.clear()

    @property
    def stages_ms(self) -> Array:
        """(frames, stages), oldest first."""
        return np.array(self._stages_ms).reshape(-1, len(STAGES))

    @property
    def percentiles_ms(self) -> list[float]:
        return list(np.percentile(self.stages_ms.sum(1), PERCENTILES))

    @property
    def frames_per_s(self) -> float | None:
        if len(self._arrivals_s) < 2:
            return None
        return (len(self._arrivals_s) - 1) / (self._arrivals_s[-1] - self._arrivals_s[0])
