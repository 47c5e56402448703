"""Tells a lane change, and a jump of the lane's fit, from how the car's offset moves."""

import math
from typing import Literal

from perception.scene import EgoLane

SETTLED_SHARE = 0.35  # of the lane's width from its middle: clear of the line again
# No car moves sideways this fast: the lane's fit has jumped instead.
JUMP_M, JUMP_MPS, SETTLES_IN_S = 0.25, 2.0, 0.4


class LaneWatch:
    def __init__(self) -> None:
        self.is_steady = False
        self._last: tuple[float, float] | None = None  # when, and the offset in metres
        self._jumped_s = -math.inf
        self._lines_crossed = 0  # to the right, since the car was last clear of a line

    def update(self, lane: EgoLane | None, time_s: float) -> Literal["left", "right"] | None:
        """A lane change counts once the car is clear of the line, where numbering may waver."""
        if lane is None:
            self.is_steady = False
            return None
        before_s, before_m = self._last or (time_s, lane.offset_m)
        self._last = time_s, lane.offset_m
        # Crossing a line moves the car from one edge of its lane to the other, which is no jump.
        crossed = round((before_m - lane.offset_m) / lane.width_m)
        moved_m = lane.offset_m - before_m + crossed * lane.width_m
        if abs(moved_m) > JUMP_M + JUMP_MPS * (time_s - before_s):
            self._jumped_s = time_s
        self.is_steady = time_s - self._jumped_s > SETTLES_IN_S

        self._lines_crossed += crossed
        if not self._lines_crossed or abs(lane.offset_m) > SETTLED_SHARE * lane.width_m:
            return None
        crossed, self._lines_crossed = self._lines_crossed, 0
        return "right" if crossed > 0 else "left"
