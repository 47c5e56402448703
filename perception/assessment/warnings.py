"""Forward-collision, pedestrian and lane-departure warnings."""

import math
from dataclasses import dataclass

from perception.assessment.path import Path
from perception.labels import CAR_WIDTH_M
from perception.scene import Scene, SceneObject, WarningName
from perception.thresholds import SURE_SCORE

SENSITIVITY_RANGE = (0.5, 1.5)  # scales how early every warning comes

# A warning is due by 2.0 to 2.4 s before impact; the filters' lag and debouncing use the rest.
COLLISION_WITHIN_S = 3.7
COLLISION_ASIDE_M = 1.5  # between the middles of two cars that would touch
MIN_LEAD_WIDTH = 0.018  # of the picture; a speck's growth is mostly noise
MIN_CLOSING_MPS = 1.5  # creeping up to a queue is no emergency
PERSON_WITHIN_S, PERSON_WITHIN_M = 3.5, 8.0
PERSON_ASIDE_M = 1.4
LOOK_AHEAD_S = 1.0  # how far sideways motion is trusted to go on
CROSSING_WITHIN_S = 0.5
MIN_DRIFT_MPS = 0.12
SURE_LANE = 0.5

HOLD_S = 0.8  # long enough to be read
RAISE_AFTER_S: dict[WarningName, float] = {
    "forward_collision": 0.15,
    "pedestrian": 0.15,
    "lane_departure_left": 0.1,
    "lane_departure_right": 0.1,
}


@dataclass
class Debouncer:
    raise_after_s: float
    _since_s: float | None = None
    _until_s: float = -math.inf

    def update(self, holds: bool, time_s: float) -> bool:
        if not holds:
            self._since_s = None
        elif self._since_s is None:
            self._since_s = time_s
        elif time_s - self._since_s >= self.raise_after_s - 1e-6 or time_s < self._until_s:
            self._until_s = time_s + HOLD_S
        return time_s < self._until_s


class Warner:
    def __init__(self) -> None:
        self._debouncers = {name: Debouncer(after_s) for name, after_s in RAISE_AFTER_S.items()}

    def update(
        self, scene: Scene, path: Path, time_s: float, sensitivity: float, is_lane_steady: bool
    ) -> tuple[WarningName, ...]:
        holds: dict[WarningName, bool] = {
            "forward_collision": _will_hit_lead(scene, path, sensitivity),
            "pedestrian": not _is_creeping(scene)
            and any(_is_in_danger(found, path, sensitivity) for found in scene.objects),
            "lane_departure_left": is_lane_steady and _is_leaving(scene, -1, sensitivity),
            "lane_departure_right": is_lane_steady and _is_leaving(scene, 1, sensitivity),
        }
        return tuple(
            name
            for name, debouncer in self._debouncers.items()
            if debouncer.update(holds[name], time_s)
        )


def _is_creeping(scene: Scene) -> bool:
    """Then whoever comes nearer is walking up to the car."""
    return scene.own_speed_mps is not None and scene.own_speed_mps < MIN_CLOSING_MPS


def _will_hit_lead(scene: Scene, path: Path, sensitivity: float) -> bool:
    lead = scene.lead
    if lead is None or lead.ttc_s is None or lead.ttc_s > COLLISION_WITHIN_S * sensitivity:
        return False
    # A doubtful box changes shape, which looks like growth.
    if lead.score < SURE_SCORE or lead.box[2] - lead.box[0] < MIN_LEAD_WIDTH * max(scene.size):
        return False
    # An oncoming car on a bend crosses the corridor, but does not stay in it.
    after_s = min(lead.ttc_s, LOOK_AHEAD_S) if path.lane is None else 0.0
    stays = abs(path.aside_m(lead, after_s)) < COLLISION_ASIDE_M
    return stays and (lead.closing_mps or MIN_CLOSING_MPS) >= MIN_CLOSING_MPS


def _is_in_danger(found: SceneObject, path: Path, sensitivity: float) -> bool:
    if (
        found.label not in ("person", "cyclist", "animal")
        or found.distance_m is None
        or found.lateral_mps is None
    ):
        return False
    is_soon = found.ttc_s is not None and found.ttc_s < PERSON_WITHIN_S * sensitivity
    # Someone who comes no nearer is in no danger, or is the rider's own arm.
    is_close = found.distance_m < PERSON_WITHIN_M * sensitivity
    if not (is_soon or is_close) or (found.closing_mps or 0.0) < MIN_CLOSING_MPS:
        return False
    now_m = path.aside_m(found)
    then_m = path.aside_m(found, min(found.ttc_s or LOOK_AHEAD_S, LOOK_AHEAD_S))
    is_near_path = abs(now_m) < path.half_width_m + 1.0
    return is_near_path and (min(abs(now_m), abs(then_m)) < PERSON_ASIDE_M or now_m * then_m < 0)


def _is_leaving(scene: Scene, side: int, sensitivity: float) -> bool:
    lane, boundary = scene.ego_lane, scene.lane(side)
    if lane is None or boundary is None or boundary.confidence < SURE_LANE:
        return False
    towards_mps = side * lane.sideways_mps
    tyre_to_line_m = (lane.width_m - CAR_WIDTH_M) / 2 - side * lane.offset_m
    return (
        towards_mps > MIN_DRIFT_MPS
        and tyre_to_line_m < towards_mps * CROSSING_WITHIN_S * sensitivity
    )
