"""Moments of a drive that are worth finding again, though they need no alarm."""

import math
from collections import deque

from perception.assessment.debouncer import Debouncer
from perception.assessment.path import Path
from perception.labels import VEHICLES
from perception.scene import EventName, Scene, SceneObject

TAILGATING_UNDER_S, TAILGATING_FOR_S, TAILGATING_FROM_MPS = 1.0, 3.0, 30 / 3.6
HARD_BRAKING_MPS2, BRAKING_OVER_S = 4.0, 1.0
HARDEST_BRAKING_MPS2 = 12.0  # a speed that falls faster was misread
# A vehicle cuts in if it was beside the path a moment ago, and is now this close ahead.
CUT_IN_OVER_S, CUT_IN_UNDER_S, CUT_IN_WITHIN_M = 3.0, 1.5, 20.0
CUT_IN_ACROSS_MPS, OWN_DRIFT_SHARE, OUR_WAY_WITHIN_DEG = 0.3, 0.5, 45.0


class EventWatch:
    def __init__(self) -> None:
        self._debouncers: dict[EventName, Debouncer] = {
            "tailgating": Debouncer(TAILGATING_FOR_S),
            "hard_braking": Debouncer(0.2),
            "cut_in": Debouncer(0.2),
        }
        self._speeds: deque[tuple[float, float]] = deque()  # when, and how fast
        self._beside_s: dict[int | None, float] = {}  # when each vehicle last was

    def update(self, scene: Scene, path: Path, time_s: float) -> tuple[EventName, ...]:
        holds = {
            "tailgating": (scene.headway_s or math.inf) < TAILGATING_UNDER_S
            and (scene.own_speed_mps or 0.0) > TAILGATING_FROM_MPS,
            "hard_braking": self._is_braking_hard(scene.own_speed_mps, time_s),
            "cut_in": self._is_cut_in_on(scene, path, time_s),
        }
        return tuple(
            name for name, each in self._debouncers.items() if each.update(holds[name], time_s)
        )

    def _is_braking_hard(self, speed_mps: float | None, time_s: float) -> bool:
        speeds = self._speeds
        if speed_mps is None:
            speeds.clear()
            return False
        speeds.append((time_s, speed_mps))
        while len(speeds) > 1 and speeds[1][0] <= time_s - BRAKING_OVER_S:
            speeds.popleft()
        (first_s, first_mps), (_, middle_mps) = speeds[0], speeds[len(speeds) // 2]
        if time_s - first_s < BRAKING_OVER_S:
            return False
        # In both halves of that time, since a misread speed is put right all at once.
        rates = [
            2 * lost / (time_s - first_s)
            for lost in (first_mps - middle_mps, middle_mps - speed_mps)
        ]
        return all(HARD_BRAKING_MPS2 < rate < HARDEST_BRAKING_MPS2 for rate in rates)

    def _is_cut_in_on(self, scene: Scene, path: Path, time_s: float) -> bool:
        """It takes lanes to tell that from a bend."""
        if path.lane is None:
            self._beside_s = {}
            return False
        self._beside_s = {
            number: at_s for number, at_s in self._beside_s.items() if time_s - at_s < CUT_IN_OVER_S
        } | {
            found.id: time_s
            for found in scene.objects
            if _goes_our_way(found) and abs(path.aside_m(found)) > 1.4 * path.half_width_m
        }
        lead = scene.lead
        if not (lead and lead.distance_m and lead.id in self._beside_s):
            return False
        is_close = (
            scene.headway_s < CUT_IN_UNDER_S
            if scene.headway_s
            else lead.distance_m < CUT_IN_WITHIN_M
        )
        inwards_mps = -math.copysign(1, path.aside_m(lead)) * path.across_mps(lead)
        is_its_doing = abs(path.lane.sideways_mps) < OWN_DRIFT_SHARE * inwards_mps
        return is_close and is_its_doing and inwards_mps > CUT_IN_ACROSS_MPS


def _goes_our_way(found: SceneObject) -> bool:
    return found.label in VEHICLES and abs(found.heading_deg or 0.0) < OUR_WAY_WITHIN_DEG
