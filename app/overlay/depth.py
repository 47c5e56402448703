"""Depth as colour: warm is near, cool is far, on a logarithmic scale."""

import math

import cv2
import numpy as np

from calibration.arrays import Array, Image

NEAR_M, FAR_M = 3.0, 100.0


def scale_position(depth_m: float) -> float:
    """0 at the near end of the scale, 1 at the far end."""
    return math.log(depth_m / NEAR_M) / math.log(FAR_M / NEAR_M)


def colour_depth(depth_m: Array) -> Image:
    """BGR."""
    nearness = np.log(FAR_M / depth_m.clip(NEAR_M, FAR_M)) * (255 / math.log(FAR_M / NEAR_M))
    return np.asarray(cv2.applyColorMap(nearness.astype(np.uint8), cv2.COLORMAP_TURBO), np.uint8)
