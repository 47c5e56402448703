"""What a Scene means for the driver: the lead vehicle, a lane change, warnings."""

from dataclasses import replace
from typing import Literal

from perception.path import Path, mark_lead
from perception.scene import EgoLane, Scene
from perception.tracking.tracker import STRONG_SCORE
from perception.warnings import Warner

SETTLED_SHARE = 0.35  # of the lane's width from its middle: clear of the line again


class Assessor:
    """For one continuous run of frames."""

    def __init__(self) -> None:
        self._warner = Warner()
        self._lead_id: int | None = None
        self._last_lane: EgoLane | None = None
        self._lines_crossed = 0  # to the right, since the car was last clear of a line

    def update(self, scene: Scene, sensitivity: float) -> Scene:
        path = Path.of(scene)
        objects = mark_lead(scene.objects, path, self._lead_id, STRONG_SCORE)
        scene = replace(scene, objects=objects, lane_change=self._lane_change(scene.ego_lane))
        self._lead_id = scene.lead.id if scene.lead else None
        if scene.time_s is None:
            return scene
        return replace(scene, warnings=self._warner.update(scene, path, scene.time_s, sensitivity))

    def _lane_change(self, lane: EgoLane | None) -> Literal["left", "right"] | None:
        """Crossing a line moves the car from one edge of its lane to the other.

        It counts once the car is clear of the line, since the numbering may waver on it.
        """
        if lane is None:
            return None
        before, self._last_lane = self._last_lane or lane, lane
        self._lines_crossed += round((before.offset_m - lane.offset_m) / lane.width_m)
        if not self._lines_crossed or abs(lane.offset_m) > SETTLED_SHARE * lane.width_m:
            return None
        crossed, self._lines_crossed = self._lines_crossed, 0
        return "right" if crossed > 0 else "left"
