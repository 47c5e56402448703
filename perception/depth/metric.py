"""The depth map in metres, and the road plane that it shows."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from calibration import Pose
from calibration.arrays import Array
from perception.networks.outputs import NetworkOutputs
from perception.rig.level_view import LevelView

SAMPLE_EVERY = 3  # cells each way
MIN_ROAD_SAMPLES = 25
SURELY_ROAD_LOGIT = 1.0
MAX_TILT_RAD = math.radians(35)
PLANE_HOLDS_TO_M, PLANE_SHARE = 50.0, 0.8
MAX_DEPTH_M = 250.0  # the most that 16 bits of metres x 256 hold, near enough
# The network's own scale is good to about this share; the road plane's, to about the second.
NETWORK_SCALE_DEVIATION, PLANE_SCALE_DEVIATION = 0.15, 0.07


@dataclass(frozen=True)
class RoadSamples:
    """Cells that are surely road, with the network's depth for each."""

    rays: Array  # (N, 2)
    depth_m: Array

    @classmethod
    def take(cls, outputs: NetworkOutputs, view: LevelView) -> "RoadSamples | None":
        grid = np.s_[::SAMPLE_EVERY, ::SAMPLE_EVERY]
        is_road = outputs.drivable_logits[grid] > SURELY_ROAD_LOGIT
        if is_road.sum() < MIN_ROAD_SAMPLES:
            return None
        return cls(
            view.map_rays[grid][is_road], view.focal * np.exp(outputs.log_depth[grid][is_road])
        )

    def plane(self) -> Pose | None:
        """The pose that the depths imply: on a plane, inverse depth is linear in the ray."""
        points = np.column_stack([self.rays, np.ones(len(self.rays))]) * self.depth_m[:, None]
        # The ridge term keeps a narrow strip of road from implying a wild roll.
        x, y, z = np.linalg.solve(points.T @ points + np.diag([2.0, 1e-3, 1e-3]), points.sum(0))
        pitch, roll = math.atan2(z, math.hypot(x, y)), math.atan2(-x, y)
        if max(abs(pitch), abs(roll)) > MAX_TILT_RAD:
            return None
        return Pose(1 / math.hypot(x, y, z), pitch, roll)

    def log_scale(self, pose: Pose) -> float:
        """By how much to scale the network's depth so that the road lies on the pose's plane."""
        heights_m = pose.drop(self.rays) * self.depth_m
        # Near cells say most: the horizon's error is a small part of their drop.
        near = heights_m[(self.depth_m <= np.median(self.depth_m)) & (heights_m > 0)]
        if not len(near):
            return 0.0
        trust = NETWORK_SCALE_DEVIATION**2 / (NETWORK_SCALE_DEVIATION**2 + PLANE_SCALE_DEVIATION**2)
        return trust * math.log(pose.height_m / np.median(near))


def metric_depth(
    outputs: NetworkOutputs, view: LevelView, log_scale: float, pose: Pose | None
) -> Array:
    """The network's depth, scaled. On the near road, the plane itself is the better guess."""
    log_depth = outputs.log_depth + np.float32(math.log(view.focal) + log_scale)
    if pose:
        drop = cv2.transform(view.map_rays, pose.camera_from_road[None, :, 1])
        nearness = np.clip(drop * np.float32(PLANE_HOLDS_TO_M / pose.height_m / 4), 1e-3, None)
        trust = (
            PLANE_SHARE * (outputs.drivable_logits / 2).clip(0, 1) * (nearness - 0.25).clip(0, 1)
        )
        log_depth += trust * (np.log(PLANE_HOLDS_TO_M / 4 / nearness) - log_depth)
    return np.minimum(np.exp(log_depth), MAX_DEPTH_M)


def anchor_other_depth(
    other: Array, own_m: Array, is_road: Array, view: LevelView, pose: Pose | None
) -> Array:
    """Metres from another model's map, which is inverse depth up to scale and shift, or depth.

    It is fitted to the road plane; with too little road in view, to our own map `own_m`.
    """
    coarse = cv2.resize(other, own_m.shape[::-1], interpolation=cv2.INTER_AREA)
    if np.mean((coarse - coarse.mean()) / own_m) < 0:  # it falls as things come nearer: depth
        other, coarse = 1 / np.maximum(other, 1e-3), 1 / np.maximum(coarse, 1e-3)
    values, nearness = coarse.ravel(), 1 / own_m.ravel()
    if pose:
        plane = pose.drop(view.map_rays) / pose.height_m
        usable = is_road & (plane > 1 / PLANE_HOLDS_TO_M)
        if usable.sum() >= MIN_ROAD_SAMPLES * SAMPLE_EVERY**2:
            values, nearness = coarse[usable], plane[usable]
    scale, shift = np.linalg.lstsq(np.column_stack([values, np.ones_like(values)]), nearness)[
        0
    ].tolist()
    return 1 / np.maximum(scale * other + shift, 1 / MAX_DEPTH_M) if scale > 0 else own_m
