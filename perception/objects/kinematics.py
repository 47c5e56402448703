"""A track's place and speeds, from its gap and its bearing."""

import math
from statistics import NormalDist
from typing import Any

from perception.course import Course
from perception.labels import CLASSES, IS_VEHICLE, USUAL_SIZE_M
from perception.objects.attributes import as_fields
from perception.objects.bearing import Bearing
from perception.objects.ranging import Range
from perception.objects.track import BESIDE_FROM_M, Track
from perception.scene import Motion

SPEED_AFTER_S = 0.3
OWN_SPEED_NOISE, MOVING_SPREAD_MPS = 0.08, 60.0  # a share; the range of the speeds of what moves


def motion_fields(track: Track, own: Motion | None) -> dict[str, Any]:
    """Arguments for its `SceneObject`."""
    gap, bearing = track.range, track.bearing
    if not (gap and bearing):
        return {"distance_m": None, "lateral_m": None}
    distance_m, closing_mps = gap.distance_m, _closing_mps(gap, bearing, own)
    lateral_m, lateral_mps, speed_mps = bearing.value * distance_m, None, None
    if closing_mps is not None:
        turning = math.radians(own.yaw_rate_dps or 0.0) if own else 0.0
        along_mps = -closing_mps - turning * lateral_m
        across_mps = bearing.rate * distance_m + bearing.value * along_mps
        lateral_mps = across_mps - turning * distance_m
        if own and own.speed_mps is not None and track.seen_for_s > SPEED_AFTER_S:
            speed_mps = math.hypot(own.speed_mps + along_mps, across_mps)
    return {
        "distance_m": distance_m,
        "distance_error_m": track.error_share * distance_m,
        "lateral_m": lateral_m,
        "closing_mps": closing_mps,
        "lateral_mps": lateral_mps,
        "ttc_s": gap.ttc_s,
        "speed_mps": speed_mps,
    }


def course_of(track: Track) -> Course | None:
    gap, bearing = track.range, track.bearing
    if not (gap and bearing):
        return None
    span_m = track.span_m if gap.ttc_s is None else _span_m(track)  # or it does not matter
    return Course(bearing.rate, bearing.rate_deviation, gap.closing_deviation_mps, span_m)


def _span_m(track: Track) -> float:
    """The box of a vehicle to one side also spans its flank."""
    if not IS_VEHICLE[track.class_index]:
        return track.span_m
    fields = as_fields(CLASSES[track.class_index], track.attributes)
    if fields.get("heading_deg") is None:
        return min(track.span_m, USUAL_SIZE_M[CLASSES[track.class_index]][1])
    (length_m, width_m, _), heading = fields["size_m"], math.radians(fields["heading_deg"])
    return min(track.span_m, math.hypot(math.sin(heading) * length_m, math.cos(heading) * width_m))


def _closing_mps(gap: Range, bearing: Bearing, own: Motion | None) -> float | None:
    """Many road users stand, so a doubtful speed near the car's own most likely is that."""
    if gap.closing_mps is None or not own or own.speed_mps is None:
        return gap.closing_mps
    if abs(bearing.value) * gap.distance_m < BESIDE_FROM_M:
        return gap.closing_mps
    noise_mps = math.hypot(gap.closing_deviation_mps, OWN_SPEED_NOISE * own.speed_mps)
    if_standing = NormalDist(own.speed_mps, noise_mps).pdf(gap.closing_mps)
    stands = if_standing / (if_standing + 1 / MOVING_SPREAD_MPS)
    pull = stands * (gap.closing_deviation_mps / noise_mps) ** 2
    return gap.closing_mps + pull * (own.speed_mps - gap.closing_mps)
