"""Finds the row below which the car's own bonnet or dashboard hides the road."""

import numpy as np

from calibration.arrays import Array
from calibration.estimate import smoothing_gain
from perception.networks.observation import Observation
from perception.thresholds import SURE_SCORE

MEMORY_S = 4.0
MIN_ROAD_SHARE = 0.3  # with less road than this in every row, the frame says nothing
BONNET_BELOW_SHARE = 0.6  # of the road in the row that has most


class BonnetFinder:
    def __init__(self) -> None:
        self._road_by_row: Array | None = None

    def update(self, observation: Observation, elapsed_s: float) -> float:
        """The bonnet's top, as a share of the picture's height; 1 with no bonnet."""
        is_road = observation.outputs.drivable_logits > 0
        rows, columns = is_road.shape
        # What stands on the road is above the bonnet too.
        observation.fill_boxes(is_road, observation.detections.scores > SURE_SCORE, True)
        road = is_road[:, columns // 3 : -columns // 3].mean(1)
        if road.max() > MIN_ROAD_SHARE:
            known = road if self._road_by_row is None else self._road_by_row
            self._road_by_row = known + smoothing_gain(elapsed_s, MEMORY_S) * (road - known)
        if self._road_by_row is None:
            return 1.0
        is_open = self._road_by_row > BONNET_BELOW_SHARE * self._road_by_row.max()
        lowest = np.flatnonzero(is_open)[-1]
        return float(lowest + 1) / rows
