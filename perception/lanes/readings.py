"""What the lanes say of the camera's mount."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from calibration.estimate import Estimate
from calibration.self_calibration import MountReadings
from perception.lanes.numbering import USUAL_LANE_WIDTH_M
from perception.lanes.tracker import LaneTracker
from perception.rig.snapshot import STEERING_RAD, SUSPENSION_RAD, Rig

USUAL_SPEED_MPS = 20.0  # turns sideways speed into the car's heading in its lane
LANE_WIDTH_NOISE = 0.04
NEIGHBOUR_WIDTH_DEVIATION = 0.05  # between lanes of one road
MAX_UNEVENNESS = 0.45  # of a lane's width: more than a knock to the mount could explain
SURE_BOUNDARY = 0.6


def mount_in_lanes(lanes: LaneTracker, rig: Rig) -> MountReadings:
    """Where they vanish gives pitch and yaw; their width, height; their evenness, roll."""
    sure = [b for b in lanes.boundaries if b.confidence > SURE_BOUNDARY and not b.unseen_s]
    if lanes.road is None or len(sure) < 2:
        return MountReadings()
    shape, focal = lanes.road.mean, rig.view.focal
    pitch = rig.view.pitch_rad(shape.horizon_v)
    unsure_yaw, unsure_pitch = np.sqrt(lanes.road.covariance.diagonal()[:2]) / focal
    steering = lanes.sideways_rate * rig.height_m / USUAL_SPEED_MPS
    yaw = -math.atan(shape.vanishing_u / math.hypot(focal, shape.horizon_v)) - steering

    # A shoulder is no lane, however wide, and its far side is a kerb or barrier, not paint.
    # A boundary between painted ones is paint too, although its dashes may be hidden.
    painted = [b.offset for b in sure if b.is_painted] or [0.0]
    offsets = [b.offset for b in lanes.boundaries if b.is_shown]
    offsets = [each for each in offsets if painted[0] <= each <= painted[-1]]
    lane_width_m = rig.given.lane_width_m or USUAL_LANE_WIDTH_M
    return MountReadings(
        pitch=(Estimate(pitch, math.hypot(SUSPENSION_RAD, unsure_pitch)),),
        yaw=(Estimate(yaw, math.hypot(STEERING_RAD, unsure_yaw, steering / 3)),),
        roll=tuple(_rolls(offsets, rig.view.roll_rad)),
        height_by_lanes=tuple(_log_heights(offsets, lane_width_m * math.cos(pitch))),
    )


def _log_heights(offsets: list[float], lane_width_m: float) -> Iterator[Estimate]:
    for left, right in pairwise(offsets):
        height_m = lane_width_m / (right - left)
        if left < 0 < right and 0.85 < height_m < 3.2:  # two lanes taken for one would halve it
            yield Estimate(math.log(height_m), LANE_WIDTH_NOISE)


def _rolls(offsets: list[float], view_roll_rad: float) -> Iterator[Estimate]:
    for left, middle, right in zip(offsets, offsets[1:], offsets[2:], strict=False):
        width, unevenness = (right - left) / 2, left + right - 2 * middle
        per_rad = left**2 + right**2 - 2 * middle**2
        if abs(unevenness) < MAX_UNEVENNESS * width and left < 0 < right:
            deviation = NEIGHBOUR_WIDTH_DEVIATION * width / per_rad
            yield Estimate(view_roll_rad - unevenness / per_rad, deviation)
