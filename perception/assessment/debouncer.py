"""Keeps a warning or an event from flickering."""

import math
from dataclasses import dataclass

HOLD_S = 0.8  # long enough to be read


@dataclass
class Debouncer:
    raise_after_s: float
    _since_s: float | None = None
    _until_s: float = -math.inf

    def update(self, holds: bool, time_s: float) -> bool:
        if not holds:
            self._since_s = None
            return time_s < self._until_s
        self._since_s = time_s if self._since_s is None else self._since_s
        if time_s - self._since_s >= self.raise_after_s - 1e-6 or time_s < self._until_s:
            self._until_s = time_s + HOLD_S
        return time_s < self._until_s
