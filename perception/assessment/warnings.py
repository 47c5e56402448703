"""Collision and lane-departure warnings, and who a collision would be with."""

import math
from dataclasses import replace

from calibration.estimate import smoothing_gain
from perception.assessment.debouncer import Debouncer
from perception.assessment.path import Path
from perception.assessment.risk import collision_chance, due_s
from perception.course import Course, Courses
from perception.labels import CAR_WIDTH_M, VEHICLES
from perception.scene import Scene, SceneObject, WarningName
from perception.thresholds import SURE_SCORE

SENSITIVITY_RANGE = (0.5, 1.5)  # scales how early every warning comes

LIKELY, LASTING_SHARE = 0.6, 0.06  # the second is of the time to collision
TOO_LATE_S = 0.4  # to begin a warning
MIN_SIZE = 0.018  # of the picture; a speck's growth is mostly noise
# How long before a tyre reaches a boundary. A dashed line is there to be crossed.
CROSSING_WITHIN_S = {"dashed": 0.5, "solid": 0.6, "edge": 0.6}
MIN_DRIFT_MPS = 0.12
SURE_LANE = 0.5
KEEPS_LANE_FROM_MPS = 7.0  # slower, the car is parking or at a junction

RAISE_AFTER_S: dict[WarningName, float] = {
    "forward_collision": 0.05,
    "pedestrian": 0.05,
    "lane_departure_left": 0.1,
    "lane_departure_right": 0.1,
}


class Warner:
    def __init__(self) -> None:
        self._debouncers = {name: Debouncer(after_s) for name, after_s in RAISE_AFTER_S.items()}
        self._threat_ids: dict[WarningName, int | None] = {}  # they stay while their warnings do
        self._chances: dict[int | None, float] = {}
        self._time_s = -math.inf

    def update(
        self, scene: Scene, courses: Courses, path: Path, time_s: float, sensitivity: float
    ) -> Scene:
        elapsed_s, self._time_s = time_s - self._time_s, time_s
        risks = [
            (self._steady_chance(found, courses[found.id], path, elapsed_s), found)
            for found in scene.objects
            if found.ttc_s is not None and found.id in courses
        ]
        self._chances = {found.id: chance for chance, found in risks}
        threat_ids = {
            _warning_of(found): found.id
            for chance, found in sorted(risks, key=lambda risk: risk[0])
            if chance > LIKELY and _is_plain(found, scene)
            if (found.ttc_s or 0.0) > TOO_LATE_S or found.id in self._threat_ids.values()
            if (found.ttc_s or 0.0) < sensitivity * due_s(found, scene.own_speed_mps)
        }
        holding = {*threat_ids, *_departures(scene, path, sensitivity)}
        warnings = tuple(
            name for name, each in self._debouncers.items() if each.update(name in holding, time_s)
        )
        self._threat_ids |= threat_ids
        marked = {self._threat_ids.get(name) for name in warnings} - {None}
        objects = (replace(o, threat=True) if o.id in marked else o for o in scene.objects)
        return replace(scene, warnings=warnings, objects=tuple(objects))

    def _steady_chance(
        self, found: SceneObject, course: Course, path: Path, elapsed_s: float
    ) -> float:
        """The more time there is, the longer a chance must last."""
        before = self._chances.get(found.id, 0.0)
        gain = smoothing_gain(elapsed_s, LASTING_SHARE * max(found.ttc_s or 0.0, 1.0))
        return before + gain * (collision_chance(found, course, path) - before)


def _is_plain(found: SceneObject, scene: Scene) -> bool:
    """A doubtful box changes shape, which looks like growth."""
    x0, y0, x1, y1 = found.box
    return found.score >= SURE_SCORE and max(x1 - x0, y1 - y0) >= MIN_SIZE * max(scene.size)


def _warning_of(found: SceneObject) -> WarningName:
    return "forward_collision" if found.label in VEHICLES else "pedestrian"


def _departures(scene: Scene, path: Path, sensitivity: float) -> list[WarningName]:
    lane, own = path.lane, scene.motion
    if lane is None or abs(lane.sideways_mps) < MIN_DRIFT_MPS:
        return []
    if own and own.speed_mps is not None and own.speed_mps < KEEPS_LANE_FROM_MPS:
        return []
    side = 1 if lane.sideways_mps > 0 else -1
    boundary = scene.lane(side)
    if boundary is None or boundary.kind is None or boundary.confidence < SURE_LANE:
        return []
    tyre_to_line_m = (lane.width_m - CAR_WIDTH_M) / 2 - side * lane.offset_m
    within_s = CROSSING_WITHIN_S[boundary.kind] * sensitivity
    name: WarningName = "lane_departure_right" if side > 0 else "lane_departure_left"
    return [name] if tyre_to_line_m < abs(lane.sideways_mps) * within_s else []
