"""The depth map in metres."""

import math

import cv2
import numpy as np

from calibration import Pose
from calibration.arrays import Array
from calibration.estimate import smoothing_gain
from perception.depth.road_plane import MIN_ROAD_SAMPLES, SAMPLE_EVERY, RoadSamples
from perception.networks.outputs import NetworkOutputs
from perception.rig.level_view import LevelView

PLANE_HOLDS_TO_M, PLANE_SHARE = 50.0, 0.8
SCALE_MEMORY_S = 0.7
MAX_DEPTH_M = 250.0  # the most that 16 bits of metres x 256 hold, near enough


class DepthScale:
    """Keeps the near road of the network's depth map on the road plane, steadily."""

    def __init__(self) -> None:
        self.log_scale = 0.0

    def update(self, samples: RoadSamples | None, pose: Pose | None, elapsed_s: float) -> None:
        if samples and pose:
            error = samples.log_scale(pose) - self.log_scale
            self.log_scale += smoothing_gain(elapsed_s, SCALE_MEMORY_S) * error


def metric_depth(
    outputs: NetworkOutputs, view: LevelView, log_scale: float, pose: Pose | None
) -> Array:
    """The network's depth, scaled. On the near road, the plane itself is the better guess."""
    log_depth = outputs.log_depth + np.float32(math.log(view.focal) + log_scale)
    if pose:
        slopes = pose.camera_from_road[:, 1] * (PLANE_HOLDS_TO_M / pose.height_m / 4)
        road = np.s_[(outputs.drivable_logits.max(1) > 0).argmax() :]  # from its top row down
        (x, y), (across, down, ahead) = cv2.split(view.map_rays[road]), slopes.tolist()
        nearness = np.maximum(cv2.addWeighted(x, across, y, down, ahead), 1e-3)
        trust = outputs.drivable_logits[road].clip(0, 2) * (nearness - 0.25).clip(0, 1)
        on_plane = np.log(PLANE_HOLDS_TO_M / 4 / nearness)
        log_depth[road] += PLANE_SHARE / 2 * trust * (on_plane - log_depth[road])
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
