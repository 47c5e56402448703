"""Depth as colour: warm is near, cool is far, on a logarithmic scale."""

import math

import cv2
import numpy as np

from app.overlay.canvas import Canvas
from calibration.arrays import Array, Image
from perception import Scene

NEAR_M, FAR_M = 3.0, 100.0
BLEND = 0.5


def paint_depth(canvas: Canvas, scene: Scene) -> None:
    colours = cv2.resize(colour_depth(scene.depth_m), (canvas.width, canvas.height))
    cv2.addWeighted(canvas.image, 1 - BLEND, colours, BLEND, 0, canvas.image)


def depth_at(scene: Scene, across: float, down: float) -> float | None:
    """At shares of the picture's width and height; None outside it, and on black bars."""
    if not (0 <= across < 1 and 0 <= down < 1):
        return None
    rows, columns = scene.depth_m.shape
    return float(scene.depth_m[int(down * rows), int(across * columns)]) or None


def scale_position(depth_m: float) -> float:
    """0 at the near end of the scale, 1 at the far end."""
    return math.log(depth_m / NEAR_M) / math.log(FAR_M / NEAR_M)


def colour_depth(depth_m: Array) -> Image:
    """BGR; black where there is no depth."""
    nearness = np.log(FAR_M / depth_m.clip(NEAR_M, FAR_M)) * (255 / math.log(FAR_M / NEAR_M))
    colours = np.asarray(cv2.applyColorMap(nearness.astype(np.uint8), cv2.COLORMAP_TURBO), np.uint8)
    colours[depth_m == 0] = 0
    return colours


def colour_normals(normals: Array) -> Image:
    """BGR: towards the camera, up, and to the right; black where there is no depth."""
    colours = 128 + 127 * normals[..., ::-1] * (-1, -1, 1)
    return np.asarray(colours * normals.any(-1, keepdims=True), np.uint8)
