"""Where the car is going, and who is ahead on that path."""

import math
from collections.abc import Container
from dataclasses import dataclass, replace

from perception.labels import VEHICLES
from perception.scene import EgoLane, Motion, Scene, SceneObject
from perception.thresholds import DEFAULT_MIN_SCORE

CORRIDOR_WIDTH_M = 2.8  # where there are no lanes
LEAD_WITHIN_M = 120.0
# From the path's edge: a lead is kept more readily than taken.
TAKE_INSIDE_M, KEEP_OUTSIDE_M = (0.25, 0.15)
BENDS_FROM_MPS = 2.0  # slower, a little noise in the turning is a tight bend
BEND_LASTS_S = 2.0  # a driver soon steers otherwise
TIGHT_TURN_DPS, NARROWEST_LANE_M = 12.0, 2.3
CAN_LEAD = VEHICLES | {"motorcycle"}


@dataclass(frozen=True)
class Path:
    """The own lane along its curve, or a corridor that bends as the car is turning."""

    lane: EgoLane | None
    motion: Motion | None = None

    @classmethod
    def of(cls, scene: Scene) -> Path:
        lane, turning_dps = scene.ego_lane, scene.motion and scene.motion.yaw_rate_dps
        is_doubtful = (
            # With neither boundary in sight it is only a memory, and may have drifted.
            [each.inferred for each in scene.lanes if abs(each.position) == 1] == [True, True]
            or abs(turning_dps or 0.0) > TIGHT_TURN_DPS  # too little of it is in view
            or (lane and lane.width_m < NARROWEST_LANE_M)  # the stripes of a crossing, or arrows
        )
        return cls(None if is_doubtful else lane, scene.motion)

    @property
    def half_width_m(self) -> float:
        return (self.lane.width_m if self.lane else CORRIDOR_WIDTH_M) / 2

    @property
    def turning(self) -> float:
        """The car's own, in radians a second."""
        return math.radians(self.motion.yaw_rate_dps or 0.0) if self.motion else 0.0

    def aside_m(self, found: SceneObject) -> float:
        """How far right of the path's middle an object is."""
        return (found.lateral_m or 0.0) - self.centre_m(found.distance_m or 0.0)

    def across_mps(self, found: SceneObject) -> float:
        """How fast that changes."""
        ahead_m, own_mps = found.distance_m or 0.0, self.lane.sideways_mps if self.lane else 0.0
        slope = self.centre_m(ahead_m + 0.5) - self.centre_m(ahead_m - 0.5)
        return (found.lateral_mps or 0.0) + own_mps + slope * (found.closing_mps or 0.0)

    def unsteered_m(self, ahead_m: float, least_mps: float) -> float:
        """How far the lane leads from where the car is steering, this far ahead."""
        if self.lane is None:
            return 0.0
        speed_mps = max((self.motion and self.motion.speed_mps) or 0.0, least_mps)
        steered_m = self.turning / speed_mps * ahead_m**2 / 2
        return self.centre_m(ahead_m) - self.centre_m(0.0) - steered_m

    def centre_m(self, ahead_m: float) -> float:
        """How far right of the car's centre line the path's middle is, this far ahead."""
        if self.lane:
            return self.lane.centre_m(ahead_m)
        own = self.motion
        if not (own and own.speed_mps and own.speed_mps > BENDS_FROM_MPS):
            return 0.0
        bent_m = min(ahead_m, BEND_LASTS_S * own.speed_mps)
        return self.turning / own.speed_mps * bent_m * (ahead_m - bent_m / 2)


def mark_lead(
    objects: tuple[SceneObject, ...],
    path: Path,
    last_id: int | None,
    lasting_ids: Container[int | None],
) -> tuple[SceneObject, ...]:
    def is_ahead(found: SceneObject) -> bool:
        was_lead = found.id is not None and found.id == last_id
        reach_m = path.half_width_m + (KEEP_OUTSIDE_M if was_lead else -TAKE_INSIDE_M)
        is_sure = found.id in lasting_ids if found.id else found.score >= DEFAULT_MIN_SCORE
        return (
            is_sure
            and found.label in CAN_LEAD
            and (found.distance_m or LEAD_WITHIN_M) < LEAD_WITHIN_M
            and abs(path.aside_m(found)) < reach_m
        )

    lead = min(filter(is_ahead, objects), key=lambda found: found.distance_m or 0.0, default=None)
    return tuple(replace(found, lead=True) if found is lead else found for found in objects)
