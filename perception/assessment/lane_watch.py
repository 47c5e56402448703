"""Tells a lane change from how the car's offset moves."""

from typing import Literal

from perception.scene import EgoLane

SETTLED_SHARE = 0.35  # of the lane's width from its middle: clear of the line again


class LaneWatch:
    def __init__(self) -> None:
        self._last: EgoLane | None = None
        self._lines_crossed = 0  # to the right, since the car was last clear of a line

    def update(self, lane: EgoLane | None) -> Literal["left", "right"] | None:
        """A lane change counts once the car is clear of the line, where numbering may waver."""
        if lane is None:
            return None
        before, self._last = self._last or lane, lane
        self._lines_crossed += lane.lines_crossed_since(before)
        if not self._lines_crossed or abs(lane.offset_m) > SETTLED_SHARE * lane.width_m:
            return None
        crossed, self._lines_crossed = self._lines_crossed, 0
        return "right" if crossed > 0 else "left"
