"""A track's place and speeds, from its gap and its bearing."""

import math
from statistics import NormalDist
from typing import Any

from calibration.estimate import Estimate
from perception.course import Course
from perception.labels import CLASSES, IS_VEHICLE, USUAL_SIZE_M
from perception.objects.attributes import as_fields
from perception.objects.bearing import Bearing
from perception.objects.ranging import KNOWN_WITHIN_MPS, Range
from perception.objects.track import BESIDE_FROM_M, Track
from perception.scene import Motion

SPEED_AFTER_S = 0.3
SIDEWAYS_MPS, CROSSING_MPS = 0.5, 8.0  # of a vehicle that lies along the road, and across it
OWN_SPEED_NOISE, MOVING_SPREAD_MPS = 0.08, 60.0  # a share; the range of the speeds of what moves
# Over the ground: parked, creeping in a queue, and oncoming in town.
USUAL_SPEEDS_MPS = (Estimate(0.0, 0.0), Estimate(2.5, 2.5), Estimate(-12.0, 5.0))


def scene_fields(track: Track, own: Motion | None) -> dict[str, Any]:
    """Arguments for its `SceneObject`."""
    gap, bearing = track.range, track.bearing
    fields = as_fields(CLASSES[track.class_index], track.attributes)
    if not (gap and bearing):
        return fields | {"distance_m": None, "lateral_m": None}
    has_parallax = track.shows_sides and IS_VEHICLE[track.class_index]
    heading_deg = fields.get("heading_deg") if has_parallax else None
    distance_m, closing_mps = gap.distance_m, _closing_mps(gap, bearing, heading_deg, own)
    lateral_m, lateral_mps, speed_mps = bearing.value * distance_m, None, None
    if closing_mps is not None:
        turning = math.radians(own.yaw_rate_dps or 0.0) if own else 0.0
        along_mps = -closing_mps - turning * lateral_m
        across_mps = bearing.rate * distance_m + bearing.value * along_mps
        if gap.closing_mps is not None:  # or it was assumed
            lateral_mps = across_mps - turning * distance_m
        if own and own.speed_mps is not None and track.seen_for_s > SPEED_AFTER_S:
            speed_mps = math.hypot(own.speed_mps + along_mps, across_mps)
    return fields | {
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


def _closing_mps(
    gap: Range, bearing: Bearing, heading_deg: float | None, own: Motion | None
) -> float | None:
    if abs(bearing.value) * gap.distance_m < BESIDE_FROM_M:
        return gap.closing_mps
    closing = Estimate(gap.likeliest_closing_mps, gap.closing_deviation_mps)
    if heading_deg is not None:
        closing = closing.fused(_by_parallax(gap, bearing, heading_deg))
    if closing.deviation >= KNOWN_WITHIN_MPS:
        return None
    if not own or own.speed_mps is None:
        return closing.value
    return _drawn_to_usual(closing, own.speed_mps)


def _by_parallax(gap: Range, bearing: Bearing, heading_deg: float) -> Estimate:
    """A vehicle that keeps its place across the road slides outwards as it nears.

    That shows sooner than growth does on one that is half hidden, as in a row of parked cars.
    """
    noise_mps = math.hypot(
        bearing.rate_deviation * gap.distance_m,
        SIDEWAYS_MPS,
        CROSSING_MPS * math.sin(math.radians(heading_deg)),
    )
    return Estimate(bearing.rate * gap.distance_m / bearing.value, noise_mps / abs(bearing.value))


def _drawn_to_usual(closing: Estimate, own_mps: float) -> float:
    """A doubtful speed that is near a usual one most likely is that."""
    chances, pull = 1 / MOVING_SPREAD_MPS, 0.0
    for usual in USUAL_SPEEDS_MPS:
        noise_mps = math.hypot(closing.deviation, OWN_SPEED_NOISE * own_mps, usual.deviation)
        surprise_mps = own_mps - usual.value - closing.value
        chance = NormalDist(0, noise_mps).pdf(surprise_mps)
        chances += chance
        pull += chance * surprise_mps * (closing.deviation / noise_mps) ** 2
    return closing.value + pull / chances
