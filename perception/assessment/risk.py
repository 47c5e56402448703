"""The chance that a road user's footprint and the car's meet in the next seconds.

A road user either keeps its place across the road, or goes straight on as it is moving. Which is
likelier follows from its heading and its sideways speed, and each gives where it will be when the
gap has closed.
"""

import math
from statistics import NormalDist

from perception.assessment.path import Path
from perception.course import Course
from perception.labels import CAR_WIDTH_M, VEHICLES
from perception.scene import SceneObject

WITHIN_S = 3.2
# Slower, there is no danger until it is nearly too late to stop.
REACTION_S, BRAKING_MPS2 = 1.0, 3.0
MIN_CLOSING_MPS = 1.5  # creeping up to a queue is no emergency
# For a vehicle along the road, and for anyone else: the chance that it keeps its place, before its
# speed is seen, and how fast it usually crosses the road if not.
KEEPS_CHANCES, CROSSING_MPS = (0.9, 0.4), (1.2, 1.7)
KEEPING_MPS, FREEDOM = 0.2, 6
STEERING_NOISE = math.radians(0.4)  # a second: what the car turns unseen
PLACE_NOISE_M, PLACE_NOISE_SHARE = 0.2, 0.008  # the second is of the distance
SWERVING_MPS2 = 0.3
TURN_DOUBT = 0.35  # of the car's turning, and of the lane's bend: either may tighten or end
LANE_DOUBT = 0.8  # of a bend that the car is not yet steering for, or that no lane confirms
BONNET_M = 1.5  # from the camera to the bumper


def collision_chance(found: SceneObject, course: Course, path: Path) -> float:
    """Whenever that may be."""
    ttc_s, distance_m, closing_mps = found.ttc_s, found.distance_m, found.closing_mps
    if not (ttc_s is not None and distance_m and closing_mps and closing_mps >= MIN_CLOSING_MPS):
        return 0.0
    aside_m, across_mps = path.aside_m(found), path.across_mps(found)
    unsteered_m = path.unsteered_m(distance_m, closing_mps)
    rate_noise = math.hypot(course.bearing_rate_deviation, STEERING_NOISE)
    across_noise_mps = math.hypot(
        distance_m * rate_noise,
        aside_m / distance_m * course.closing_deviation_mps,
        2 * LANE_DOUBT * unsteered_m / max(ttc_s, 1.0),
    )
    keeps = _keeps_place(found, across_mps, across_noise_mps)

    reach_m = (CAR_WIDTH_M + course.span_m) / 2
    unsure_m = unsteered_m if path.lane else path.centre_m(distance_m)
    place_noise_m = math.hypot(PLACE_NOISE_M, PLACE_NOISE_SHARE * distance_m, LANE_DOUBT * unsure_m)
    if_it_keeps = _within(reach_m, NormalDist(aside_m, place_noise_m))

    # It is hit if it is in the way at any time while the bonnet passes.
    lever, passing_m = distance_m * ttc_s, (found.lateral_mps or 0.0) / closing_mps * BONNET_M / 2
    miss_m = lever * (course.bearing_rate - path.turning / 2) - passing_m
    miss_noise_m = math.hypot(
        lever * rate_noise,
        TURN_DOUBT * math.hypot(lever * path.turning, unsteered_m),
        SWERVING_MPS2 * ttc_s**2 / 2,
    )
    reach_m += abs(passing_m)
    if_it_goes_on = _within(reach_m, NormalDist(miss_m, math.hypot(miss_noise_m, PLACE_NOISE_M)))
    return keeps * if_it_keeps + (1 - keeps) * if_it_goes_on


def due_s(found: SceneObject, own_mps: float | None) -> float:
    """How long before a collision its warning is due."""
    if own_mps is None:  # behind a vehicle, the car may be far faster than the gap closes
        own_mps = math.inf if found.label in VEHICLES else found.closing_mps or 0.0
    if own_mps < MIN_CLOSING_MPS:
        return 0.0  # whoever comes nearer can stop, and the driver can do nothing
    return min(REACTION_S + own_mps / (2 * BRAKING_MPS2), WITHIN_S)


def _keeps_place(found: SceneObject, across_mps: float, noise_mps: float) -> float:
    lengthwise = math.cos(math.radians(found.heading_deg or 0.0)) ** 2 * (found.label in VEHICLES)
    before, usual_mps = (
        others + lengthwise * (along - others) for along, others in (KEEPS_CHANCES, CROSSING_MPS)
    )
    keeping, crossing = (
        _density(across_mps, math.hypot(each, noise_mps)) for each in (KEEPING_MPS, usual_mps)
    )
    return before * keeping / (before * keeping + (1 - before) * crossing)


def _density(value: float, deviation: float) -> float:
    """Student's t, since a box that changes shape gives a wild speed."""
    return (1 + (value / deviation) ** 2 / FREEDOM) ** (-(FREEDOM + 1) / 2) / deviation


def _within(reach_m: float, place: NormalDist) -> float:
    return place.cdf(reach_m) - place.cdf(-reach_m)
