"""The car's own speed and turning, from the picture alone."""

import math
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from calibration import Pose
from calibration.arrays import Array
from calibration.estimate import Estimate
from calibration.kalman import KalmanFilter, Wander
from perception.labels import IS_ROAD_USER
from perception.motion.corners import CornerFollower
from perception.motion.speed import SpeedEstimator
from perception.motion.top_view import TopView, match, texture
from perception.motion.turning import Turn, measure_turn
from perception.networks.observation import ROAD, Observation
from perception.pyramid import Pyramid
from perception.rig.snapshot import Rig
from perception.scene import Motion

ROAD_LEVEL, CORNER_LEVEL = 1, 2  # of the pyramid; the second is the size of the network's maps
LONGEST_STEP_S = 0.3  # after longer, too little of the near road is still in view
STANDS_AFTER_S = 0.35
MOST_SWEPT_SHARE = 0.05  # of the width, in a step: a faster turn smears the road sideways
AHEAD_OF_AXLE_M = 1.7  # a car turns about its rear axle, so a windscreen also swings sideways
OFF_ROAD_WEIGHT = 0.4  # a verge is nearly level with the road, and a dark road is often missed
YAW_WANDER, YAW_KNOWN_WITHIN = Wander(math.radians(6)), math.radians(4)  # a second
PITCH_WANDER, HORIZON_NOISE_RAD = Wander(math.radians(0.15)), math.radians(0.5)


class _Look(NamedTuple):
    pyramid: Pyramid
    is_open: Array  # the map's cells that show neither a road user nor the bonnet
    change: Array | None = None  # since the look before; what stays put in the picture is not in it


class Odometer:
    def __init__(self) -> None:
        self._corners, self._speed = CornerFollower(), SpeedEstimator()
        self._yaw_rate: KalmanFilter[float] | None = None
        self._pitch: KalmanFilter[float] | None = None
        self._last: _Look | None = None
        self._still_s = 0.0

    @property
    def motion(self) -> Motion | None:
        speed_mps = self._speed.speed_mps
        yaw_rate_dps = math.degrees(self._yaw_rate.value) if self._yaw_rate else None
        return None if speed_mps is yaw_rate_dps is None else Motion(speed_mps, yaw_rate_dps)

    def predict(self, elapsed_s: float) -> None:
        self._speed.predict(elapsed_s)
        if self._yaw_rate:
            self._yaw_rate.predict(elapsed_s, YAW_WANDER)
            if self._yaw_rate.deviation > YAW_KNOWN_WITHIN:
                self._yaw_rate = None

    def update(self, observation: Observation, rig: Rig, pose: Pose | None, over_s: float) -> None:
        """`over_s` is the time since the last call."""
        pyramid, ground, last = observation.pyramid, observation.ground[1:-1, 1:-1], self._last
        is_open = np.ones(ground.shape, bool)
        observation.fill_boxes(is_open, IS_ROAD_USER[observation.detections.classes], False)
        is_open[round((rig.mount.bonnet or 1.0) * len(is_open)) :] = False
        if last is None or over_s > LONGEST_STEP_S:
            self._last, self._corners = _Look(pyramid, is_open), CornerFollower()
            return
        change = cv2.subtract(pyramid[ROAD_LEVEL], last.pyramid[ROAD_LEVEL], dtype=cv2.CV_32F)
        self._last = _Look(pyramid, is_open, change)

        turn = self._turn_since(last, pyramid, rig, pose or rig.pose(0.0))
        if turn:
            self._take_yaw_rate(turn.yaw_rad / over_s, turn.yaw_deviation_rad / over_s)
        self._still_s = self._still_s + over_s if turn and turn.is_still else 0.0
        pose = pose and replace(pose, pitch_rad=self._steadied(pose.pitch_rad, over_s))
        half = self._yaw_rate.value * over_s / 2 if self._yaw_rate else 0.0
        is_swept = 2 * abs(half) * rig.view.focal > MOST_SWEPT_SHARE * pyramid.size[0]
        if self._still_s:
            self._speed.stand(is_sure=self._still_s > STANDS_AFTER_S)
        elif pose and last.change is not None and not is_swept:
            # Each view is turned halfway to the other, so that the car's arc runs along the rows.
            pitch_before = pose.pitch_rad - (turn.pitch_rad if turn else 0.0)
            before = replace(pose, pitch_rad=pitch_before, yaw_rad=pose.yaw_rad - half)
            now = replace(pose, yaw_rad=pose.yaw_rad + half)
            view = TopView(rig.view.lens, change.shape[::-1], _nearest_road_m(rig, now))
            cells = view.pixels(now, -AHEAD_OF_AXLE_M * half)
            weights = _weights(ground, is_open & last.is_open, cells)
            fits = match(
                texture(last.change, view.pixels(before, AHEAD_OF_AXLE_M * half)) * weights,
                texture(change, cells) * weights,
            )
            self._speed.update(
                fits, view.row_m / over_s, over_s, bool(turn and turn.is_mostly_still)
            )

    def _turn_since(self, last: _Look, pyramid: Pyramid, rig: Rig, pose: Pose) -> Turn | None:
        lens, shrink = rig.view.lens, 2**CORNER_LEVEL
        pairs = self._corners.update(
            last.pyramid[CORNER_LEVEL], pyramid[CORNER_LEVEL], last.is_open
        )
        rays = lens.rays_from_pixels((pairs * shrink + 0.5) * np.divide(lens.size, pyramid.size))
        on_road = rays @ pose.camera_from_road[:2] + pose.camera_from_road[2]
        before, now = on_road[..., :2] / on_road[..., 2:]
        return measure_turn(before, now, rig.view.focal / shrink)

    def _steadied(self, pitch_rad: float, over_s: float) -> float:
        """A degree of pitch is a quarter of the speed, and the horizon is noisier than that."""
        if self._pitch is None:
            self._pitch = KalmanFilter(pitch_rad, HORIZON_NOISE_RAD)
        self._pitch.predict(over_s, PITCH_WANDER)
        self._pitch.update(*Estimate(pitch_rad, HORIZON_NOISE_RAD).diluted(over_s))
        return self._pitch.value

    def _take_yaw_rate(self, rate: float, deviation: float) -> None:
        if self._yaw_rate:
            self._yaw_rate.update(rate, deviation)
        elif deviation < YAW_KNOWN_WITHIN:
            self._yaw_rate = KalmanFilter(rate, deviation)


def _weights(ground: Array, is_open: Array, cells: Array) -> Array:
    """For the top view's cells."""
    kinds = ((ground == ROAD).view(np.uint8) + 1) * is_open
    seen = cv2.remap(kinds, cells / 2 ** (CORNER_LEVEL - ROAD_LEVEL), None, cv2.INTER_NEAREST)
    return np.array([0, OFF_ROAD_WEIGHT, 1], np.float32).take(seen)


def _nearest_road_m(rig: Rig, pose: Pose) -> float:
    lens = rig.view.lens
    ahead_m = pose.road_from_rays(lens.rays_from_pixels(np.array([lens.cx, rig.bonnet_row])))[1]
    return math.inf if math.isnan(ahead_m) else float(ahead_m)
