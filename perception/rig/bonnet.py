"""Finds the row below which the car's own bonnet or dashboard hides the road."""

import math

import numpy as np

from calibration.arrays import Array
from calibration.estimate import smoothing_gain
from perception.networks.observation import Observation
from perception.thresholds import SURE_SCORE

MEMORY_S = 4.0
MIN_ROAD_SHARE = 0.3  # with less road than this in every row, the frame says nothing
BONNET_BELOW_SHARE = 0.6  # of the road in the row that has most


class BonnetEstimator:
    def __init__(self, measured: float | None) -> None:
        self.top = measured or 1.0  # as a share of the picture's height; 1 with no bonnet
        self._is_measured = measured is not None
        self._elapsed_s = math.inf
        self._road_by_row: Array | None = None

    def predict(self, elapsed_s: float) -> None:
        self._elapsed_s = elapsed_s

    def update(self, observation: Observation) -> None:
        if self._is_measured:
            return
        is_road = observation.outputs.drivable_logits > 0
        rows, columns = is_road.shape
        # What stands on the road is above the bonnet too.
        observation.fill_boxes(is_road, observation.detections.scores > SURE_SCORE, True)
        road = is_road[:, columns // 3 : -columns // 3].mean(1)
        if road.max() <= MIN_ROAD_SHARE:
            return
        known = road if self._road_by_row is None else self._road_by_row
        self._road_by_row = known + smoothing_gain(self._elapsed_s, MEMORY_S) * (road - known)
        is_open = self._road_by_row > BONNET_BELOW_SHARE * self._road_by_row.max()
        self.top = float(np.flatnonzero(is_open)[-1] + 1) / rows
