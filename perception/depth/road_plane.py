"""The road plane that the depth map shows."""

import math
from dataclasses import dataclass

import numpy as np

from calibration import Pose
from calibration.arrays import Array
from calibration.estimate import Estimate
from calibration.self_calibration import MountReadings
from perception.networks.outputs import NetworkOutputs
from perception.rig.level_view import LevelView

SAMPLE_EVERY = 3  # cells each way
MIN_ROAD_SAMPLES = 25
SURELY_ROAD_LOGIT = 1.0
MAX_TILT_RAD = math.radians(35)
PITCH_DEVIATION_RAD, ROLL_DEVIATION_RAD = math.radians(1.3), math.radians(1.8)
# The network's own scale is good to about this share; the road plane's, to about the second.
NETWORK_SCALE_DEVIATION, PLANE_SCALE_DEVIATION = 0.15, 0.07


@dataclass(frozen=True)
class RoadSamples:
    """Cells that are surely road, with the network's depth for each."""

    rays: Array  # (N, 2)
    depth_m: Array

    @classmethod
    def take(cls, outputs: NetworkOutputs, view: LevelView) -> RoadSamples | None:
        grid = np.s_[::SAMPLE_EVERY, ::SAMPLE_EVERY]
        is_road = outputs.drivable_logits[grid] > SURELY_ROAD_LOGIT
        if is_road.sum() < MIN_ROAD_SAMPLES:
            return None
        rays = view.map_rays[grid].reshape(-1, 2).compress(is_road.ravel(), 0)
        return cls(rays, view.focal * np.exp(outputs.log_depth[grid][is_road]))

    def readings(self, view: LevelView) -> tuple[Estimate | None, MountReadings]:
        """Of the horizon and the roll, roughly: on a plane, inverse depth is linear in the ray."""
        points = np.column_stack([self.rays, np.ones(len(self.rays))]) * self.depth_m[:, None]
        # The ridge term keeps a narrow strip of road from implying a wild roll.
        x, y, z = np.linalg.solve(points.T @ points + np.diag([2.0, 1e-3, 1e-3]), points.sum(0))
        pitch, roll = math.atan2(z, math.hypot(x, y)), math.atan2(-x, y)
        if max(abs(pitch), abs(roll)) > MAX_TILT_RAD:
            return None, MountReadings()
        horizon = view.horizon(pitch, PITCH_DEVIATION_RAD)
        return horizon, MountReadings(roll=(Estimate(roll, ROLL_DEVIATION_RAD),))

    def log_scale(self, pose: Pose) -> float:
        """By how much to scale the network's depth so that the road lies on the pose's plane."""
        heights_m = pose.drop(self.rays) * self.depth_m
        # Near cells say most: the horizon's error is a small part of their drop.
        near = heights_m[(self.depth_m <= _median(self.depth_m)) & (heights_m > 0)]
        if not len(near):
            return 0.0
        trust = NETWORK_SCALE_DEVIATION**2 / (NETWORK_SCALE_DEVIATION**2 + PLANE_SCALE_DEVIATION**2)
        return trust * math.log(pose.height_m / _median(near))


def _median(values: Array) -> float:
    """`np.median` takes several times as long over its checks."""
    ordered, count = np.sort(values), len(values)
    return float(ordered[(count - 1) // 2] + ordered[count // 2]) / 2
