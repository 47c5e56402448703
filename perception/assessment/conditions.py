"""What the whole picture shows, steady over time: the weather, the time of day, a road or none."""

from collections.abc import Sequence

import numpy as np

from calibration.arrays import Array
from calibration.estimate import smoothing_gain
from perception.networks.maths import sigmoid
from perception.networks.outputs import NetworkOutputs

MEMORY_S = 3.0
SWITCH_MARGIN = 0.3  # in logits: a new answer must lead the current one by this much
# The road is given up slowly: a lorry that fills the picture hides it just when a warning is due.
FIND_ROAD_S, LOSE_ROAD_S, ROAD_ABOVE = 0.15, 1.0, 0.3
PLAIN_ROAD_SHARE = 0.08  # of the picture


class TagFilter:
    def __init__(self, names: Sequence[str]) -> None:
        self._names, self._logits = names, np.zeros(len(names))
        self._favour = np.zeros(len(names))

    def update(self, logits: Array, elapsed_s: float) -> str:
        self._logits += smoothing_gain(elapsed_s, MEMORY_S) * (logits - self._logits)
        index = int((self._logits + self._favour).argmax())
        self._favour = SWITCH_MARGIN * (np.arange(len(self._names)) == index)
        return self._names[index]


class RoadPresence:
    def __init__(self) -> None:
        self._chance = 0.0

    def update(self, outputs: NetworkOutputs, elapsed_s: float) -> None:
        """Either head may vouch for it: one errs in fog and noise, the other behind a lorry."""
        drivable = outputs.drivable_logits[::4, ::4]
        by_area = min(np.count_nonzero(drivable > 1) / drivable.size / PLAIN_ROAD_SHARE, 1.0)
        change = max(sigmoid(outputs.road_logit).item(), by_area) - self._chance
        self._chance += change * smoothing_gain(
            elapsed_s, FIND_ROAD_S if change > 0 else LOSE_ROAD_S
        )

    @property
    def is_in_view(self) -> bool:
        return self._chance > ROAD_ABOVE
