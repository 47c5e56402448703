"""Keeps the car's offset in its lane from jumping when the lane's fit does."""

import math
from dataclasses import replace

from perception.scene import EgoLane

JUMP_M, JUMP_MPS = 0.25, 2.0  # no car moves sideways faster
EASING_MPS = 1.0


class OffsetEaser:
    """A jump is taken up gradually. Meanwhile the car is not said to move sideways."""

    def __init__(self) -> None:
        self._last: EgoLane | None = None
        self._left_m = 0.0  # of the jumps so far

    def update(self, lane: EgoLane | None, elapsed_s: float) -> EgoLane | None:
        before, self._last = self._last, lane
        if lane is None or before is None:
            self._left_m = 0.0
            return lane
        moved_m = lane.offset_m - before.offset_m + lane.lines_crossed_since(before) * lane.width_m
        if abs(moved_m) > JUMP_M + JUMP_MPS * elapsed_s:
            self._left_m += moved_m
        self._left_m -= math.copysign(min(EASING_MPS * elapsed_s, abs(self._left_m)), self._left_m)
        if not self._left_m:
            return lane
        offset_m = min(max(lane.offset_m - self._left_m, -lane.width_m / 2), lane.width_m / 2)
        self._left_m = lane.offset_m - offset_m
        return replace(lane, offset_m=offset_m, sideways_mps=0.0)
