"""Reads the horizon and the camera's mount out of lanes, vehicles and the depth map."""

import math
from itertools import pairwise

import numpy as np

from calibration import Camera, Pose
from calibration.arrays import Array
from calibration.estimate import Estimate, cue
from calibration.self_calibration import SelfCalibrator
from perception.lanes.numbering import USUAL_LANE_WIDTH_M
from perception.lanes.tracker import LaneTracker
from perception.objects.boxes import LevelBoxes
from perception.thresholds import SURE_SCORE

PITCH_WANDER_RAD = math.radians(1.0)  # in a second
PLANE_PITCH_DEVIATION_RAD, PLANE_ROLL_DEVIATION_RAD = math.radians(1.3), math.radians(1.8)
# How far a second's driving may be from the mount's own angle.
SUSPENSION_RAD, STEERING_RAD = math.radians(0.35), math.radians(0.7)
USUAL_SPEED_MPS = 20.0  # turns sideways speed into the car's heading in its lane
LANE_WIDTH_NOISE = 0.04
NEIGHBOUR_WIDTH_DEVIATION = 0.05  # between lanes of one road
MAX_UNEVENNESS = 0.45  # of a lane's width: more than a knock to the mount could explain
SURE_BOUNDARY = 0.6
MOST_OBJECTS = 6


class MountCues:
    def __init__(self, camera: Camera) -> None:
        self.calibrator = SelfCalibrator(camera.mount, camera.lane_width_m is not None)
        self.horizon: Estimate | None = None  # a row of the level view, from all but the lanes
        self._lane_width_m = camera.lane_width_m or USUAL_LANE_WIDTH_M
        self._elapsed_s = math.inf

    def advance(self, elapsed_s: float, focal: float) -> None:
        """Start a frame. `elapsed_s` is infinite for the first."""
        self._elapsed_s = elapsed_s
        if self.horizon:
            self.horizon = self.horizon.loosened(PITCH_WANDER_RAD * focal * math.sqrt(elapsed_s))
        pitch = self.calibrator.pitch
        if pitch.degrees is not None and not pitch.has_moved:
            self._see_horizon(-focal * math.tan(pitch.estimate.value), SUSPENSION_RAD * focal)

    def see_plane(self, plane: Pose, focal: float) -> None:
        """The road plane in the depth map: always there, but rough."""
        self._see_horizon(-focal * math.tan(plane.pitch_rad), PLANE_PITCH_DEVIATION_RAD * focal)
        self.calibrator.roll.see(plane.roll_rad, PLANE_ROLL_DEVIATION_RAD, self._elapsed_s)

    def see_horizon_in_objects(self, boxes: LevelBoxes) -> None:
        """The horizon crosses every standing object at the camera's height."""
        log_height = self.calibrator.log_height
        drops = boxes.rows * math.exp(log_height.value) / boxes.detections.heights_m
        deviations = np.hypot(drops * np.hypot(boxes.size_deviations, log_height.deviation), 5)
        for index in _best(boxes, deviations):
            self._see_horizon(boxes.bottom[index] - drops[index], deviations[index])

    def see_height_in_objects(self, boxes: LevelBoxes, horizon: Estimate, focal: float) -> None:
        drops = np.maximum(boxes.bottom - horizon.value, 1e-3)
        deviations = np.hypot(1.5 * boxes.size_deviations, math.hypot(horizon.deviation, 3) / drops)
        footings_m = focal * boxes.detections.heights_m / boxes.rows + boxes.overhangs_m
        log_heights = np.log(footings_m * drops / math.hypot(focal, horizon.value))
        for index in _best(boxes, deviations):
            if deviations[index] < 0.3:
                self.calibrator.see_height_in_objects(
                    log_heights[index], deviations[index], self._elapsed_s
                )

    def see_lanes(self, lanes: LaneTracker, focal: float, roll_rad: float) -> None:
        """Where they vanish gives pitch and yaw; their width, height; their evenness, roll."""
        calibrator, elapsed_s = self.calibrator, self._elapsed_s
        sure = [b for b in lanes.boundaries if b.confidence > SURE_BOUNDARY and not b.unseen_s]
        if lanes.road is None or len(sure) < 2:
            return
        shape = lanes.road.mean
        pitch, axis = -math.atan(shape.horizon_v / focal), math.hypot(focal, shape.horizon_v)
        unsure_yaw, unsure_pitch = np.sqrt(lanes.road.covariance.diagonal()[:2]) / focal
        steering = lanes.sideways_rate * calibrator.height_m / USUAL_SPEED_MPS
        calibrator.pitch.see(pitch, math.hypot(SUSPENSION_RAD, unsure_pitch), elapsed_s)
        yaw = -math.atan(shape.vanishing_u / axis) - steering
        calibrator.yaw.see(yaw, math.hypot(STEERING_RAD, unsure_yaw, steering / 3), elapsed_s)

        # A shoulder is no lane, however wide, and its far side is a kerb or barrier, not paint.
        # A boundary between painted ones is paint too, although its dashes may be hidden.
        painted = [b.offset for b in sure if b.is_painted] or [0.0]
        offsets = [b.offset for b in lanes.boundaries if b.is_shown]
        offsets = [each for each in offsets if painted[0] <= each <= painted[-1]]
        for left, right in pairwise(offsets):
            height_m = self._lane_width_m * math.cos(pitch) / (right - left)
            if left < 0 < right and 0.85 < height_m < 3.2:  # two lanes taken for one would halve it
                calibrator.see_height_in_lanes(math.log(height_m), LANE_WIDTH_NOISE, elapsed_s)
        for left, middle, right in zip(offsets, offsets[1:], offsets[2:], strict=False):
            width, unevenness = (right - left) / 2, left + right - 2 * middle
            per_rad = left**2 + right**2 - 2 * middle**2
            if abs(unevenness) < MAX_UNEVENNESS * width and left < 0 < right:
                calibrator.roll.see(
                    roll_rad - unevenness / per_rad,
                    NEIGHBOUR_WIDTH_DEVIATION * width / per_rad,
                    elapsed_s,
                )

    def _see_horizon(self, row: float, deviation: float) -> None:
        reading = cue(row, deviation, self._elapsed_s if self.horizon else math.inf)
        self.horizon = self.horizon.fused(reading) if self.horizon else reading


def _best(boxes: LevelBoxes, deviations: Array) -> list[int]:
    usable = np.flatnonzero(np.isfinite(deviations) & (boxes.detections.scores > SURE_SCORE))
    return usable[np.argsort(deviations[usable])[:MOST_OBJECTS]].tolist()
