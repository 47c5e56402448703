"""Estimates how the camera sits: its horizon, roll and height."""

import math
from itertools import pairwise

import numpy as np

from calibration import Pose
from calibration.arrays import Array
from perception.distance import LevelBoxes
from perception.lanes.numbering import USUAL_LANE_WIDTH_M
from perception.lanes.tracker import Boundary
from perception.maths import Estimate

USUAL_LOG_HEIGHT = Estimate(math.log(1.4), 0.18)
USUAL_ROLL = Estimate(0.0, math.radians(1.5))
# A cue's errors last about this long, so frames closer together than this share their evidence.
CUE_MEMORY_S = 1.0
ROLL_WANDER_RAD, LOG_HEIGHT_WANDER, PITCH_WANDER_RAD = (
    math.radians(0.15),
    0.005,
    math.radians(1.0),
)  # in a second
PLANE_PITCH_DEVIATION_RAD, PLANE_ROLL_DEVIATION_RAD = math.radians(1.3), math.radians(1.8)
LANE_WIDTH_DEVIATION = 0.08  # between roads, as a share
NEIGHBOUR_WIDTH_DEVIATION = 0.05  # between lanes of one road
SURE_BOUNDARY, SURE_OBJECT = 0.6, 0.5
MOST_OBJECTS = 6


class MountEstimator:
    def __init__(self, height_m: float | None) -> None:
        self.log_height = (
            USUAL_LOG_HEIGHT if height_m is None else Estimate(math.log(height_m), 0.0)
        )
        self.roll = USUAL_ROLL
        self.horizon: Estimate | None = None  # a row of the level view, from all but the lanes
        self._discount = 1.0

    @property
    def height_m(self) -> float:
        return math.exp(self.log_height.value)

    def advance(self, elapsed_s: float, focal: float) -> None:
        """Start a frame. `elapsed_s` is infinite for the first."""
        if math.isinf(elapsed_s):
            return
        self._discount = math.sqrt(max(CUE_MEMORY_S / elapsed_s, 1.0))
        root_s = math.sqrt(elapsed_s)
        self.roll = self.roll.loosened(ROLL_WANDER_RAD * root_s)
        if self.log_height.deviation:
            self.log_height = self.log_height.loosened(LOG_HEIGHT_WANDER * root_s)
        if self.horizon:
            self.horizon = self.horizon.loosened(PITCH_WANDER_RAD * focal * root_s)

    def see_plane(self, plane: Pose, focal: float) -> None:
        """The road plane in the depth map: always there, but rough."""
        self._see_horizon(-focal * math.tan(plane.pitch_rad), PLANE_PITCH_DEVIATION_RAD * focal)
        self.roll = self.roll.fused(self._cue(plane.roll_rad, PLANE_ROLL_DEVIATION_RAD))

    def see_horizon_in_objects(self, boxes: LevelBoxes) -> None:
        """The horizon crosses every standing object at the camera's height."""
        drops = boxes.rows * self.height_m / boxes.detections.heights_m
        deviations = np.hypot(drops * np.hypot(boxes.size_deviations, self.log_height.deviation), 5)
        for index in _best(boxes, deviations):
            self._see_horizon(boxes.bottom[index] - drops[index], deviations[index])

    def see_height_in_objects(self, boxes: LevelBoxes, horizon: Estimate) -> None:
        drops = np.maximum(boxes.bottom - horizon.value, 1e-3)
        deviations = np.hypot(1.5 * boxes.size_deviations, math.hypot(horizon.deviation, 3) / drops)
        log_heights = np.log(boxes.detections.heights_m * drops / boxes.rows)
        for index in _best(boxes, deviations):
            if deviations[index] < 0.5:
                self.log_height = self.log_height.fused(
                    self._cue(log_heights[index], deviations[index])
                )

    def see_lanes(self, boundaries: list[Boundary]) -> None:
        """A lane's usual width gives height; neighbours being equally wide gives roll."""
        sure = [b for b in boundaries if b.confidence > SURE_BOUNDARY and not b.unseen_s]
        offsets = [b.offset for b in sure]
        for left, right in pairwise(offsets):
            log_height = math.log(USUAL_LANE_WIDTH_M / (right - left))
            # Two lanes taken for one would halve the height.
            if left < 0 < right and math.log(0.85) < log_height < math.log(3.2):
                self.log_height = self.log_height.fused(self._cue(log_height, LANE_WIDTH_DEVIATION))
        # A shoulder is no lane, however wide, and its far side is a kerb or barrier, not paint.
        roll, offsets = self.roll.value, [b.offset for b in sure if b.is_painted]
        for left, middle, right in zip(offsets, offsets[1:], offsets[2:], strict=False):
            width, unevenness = (right - left) / 2, left + right - 2 * middle
            per_rad = left**2 + right**2 - 2 * middle**2
            if abs(unevenness) < 0.3 * width and left < 0 < right:
                cue = self._cue(
                    roll - unevenness / per_rad, NEIGHBOUR_WIDTH_DEVIATION * width / per_rad
                )
                self.roll = self.roll.fused(cue)

    def _see_horizon(self, row: float, deviation: float) -> None:
        self.horizon = (
            self.horizon.fused(self._cue(row, deviation))
            if self.horizon
            else Estimate(row, deviation)
        )

    def _cue(self, value: float, deviation: float) -> Estimate:
        return Estimate(float(value), float(deviation) * self._discount)


def _best(boxes: LevelBoxes, deviations: Array) -> list[int]:
    usable = np.flatnonzero(np.isfinite(deviations) & (boxes.detections.scores > SURE_OBJECT))
    return list(usable[np.argsort(deviations[usable])[:MOST_OBJECTS]].tolist())
