"""Weather and time of day, steady over time."""

import numpy as np

from calibration.arrays import Array
from calibration.estimate import smoothing_gain
from perception.labels import TIMES_OF_DAY, WEATHERS

MEMORY_S = 3.0
SWITCH_MARGIN = 0.3  # in logits: a new answer must lead the current one by this much


class ConditionsFilter:
    def __init__(self) -> None:
        self._logits = np.zeros(len(WEATHERS) + len(TIMES_OF_DAY))
        self._current: list[int] = []

    def update(self, tag_logits: Array, elapsed_s: float) -> tuple[str, str]:
        self._logits += smoothing_gain(elapsed_s, MEMORY_S) * (tag_logits - self._logits)
        favoured = self._logits.copy()
        favoured[self._current] += SWITCH_MARGIN
        weather, time_of_day = (int(part.argmax()) for part in np.split(favoured, [len(WEATHERS)]))
        self._current = [weather, len(WEATHERS) + time_of_day]
        return WEATHERS[weather], TIMES_OF_DAY[time_of_day]
