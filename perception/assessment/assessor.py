"""What a Scene means for the driver: the lead vehicle, a lane change, warnings and events."""

from dataclasses import replace

from perception.assessment.events import EventWatch
from perception.assessment.lane_watch import LaneWatch
from perception.assessment.path import Path, mark_lead
from perception.assessment.warnings import Warner
from perception.course import Courses
from perception.scene import Scene

HEADWAY_FROM_MPS = 2.0  # at a crawl, a gap in seconds means nothing


class Assessor:
    """For one continuous run of frames."""

    def __init__(self) -> None:
        self._warner, self._lane, self._events = Warner(), LaneWatch(), EventWatch()
        self._lead_id: int | None = None

    def update(self, scene: Scene, sensitivity: float, courses: Courses) -> Scene:
        if scene.road_in_view is False:
            return scene
        path, time_s = Path.of(scene), scene.time_s
        scene = replace(scene, objects=mark_lead(scene.objects, path, self._lead_id, courses))
        self._lead_id = scene.lead.id if scene.lead else None
        if time_s is None:
            return scene
        scene = replace(
            self._warner.update(scene, courses, path, time_s, sensitivity),
            lane_change=self._lane.update(scene.ego_lane),
            headway_s=_headway_s(scene),
        )
        events = self._events.update(scene, path, time_s)
        return replace(scene, events=events) if events else scene


def _headway_s(scene: Scene) -> float | None:
    lead, speed_mps = scene.lead, scene.own_speed_mps
    if lead and lead.distance_m and speed_mps and speed_mps > HEADWAY_FROM_MPS:
        return lead.distance_m / speed_mps
    return None
