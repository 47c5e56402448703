"""Stands poles in a crop, with exact depth. Model-labelled depth is too blurry to teach them."""

import cv2
import numpy as np

from calibration.arrays import Array, Image
from perception.networks.grid import MAP_STRIDE
from training.augmentation.appearance import brightness

MOST_POLES = 4
WIDTHS_M, HEIGHTS_M = (0.07, 0.45), (1.0, 6.0)
NARROWEST_PX, WIDEST_PX = 3, 56


def add_poles(image: Image, log_depth: Array, boxes: Array, rng: np.random.Generator) -> None:
    """Changes `image` and its depth target. No pole hides half of any of `boxes`."""
    rows, columns = log_depth.shape[:2]
    feet = rng.integers((rows // 3, 0), (rows, columns), (rng.integers(MOST_POLES) + 1, 2))
    far_to_near = sorted(((*log_depth[y, x], y, x) for y, x in feet), reverse=True)
    for foot_depth, is_known, row, column in far_to_near:
        px_per_m = np.exp(-foot_depth)
        width = round(px_per_m * np.exp(rng.uniform(*np.log(WIDTHS_M))))
        x0, y1 = MAP_STRIDE * column, MAP_STRIDE * row
        x1 = min(x0 + width, image.shape[1])
        y0 = max(y1 - round(px_per_m * rng.uniform(*HEIGHTS_M)), 0)
        hidden = np.minimum(boxes[:, 2:], (x1, y1)) - np.maximum(boxes[:, :2], (x0, y0))
        hides_an_object = hidden.clip(0).prod(1) > (boxes[:, 2:] - boxes[:, :2]).prod(1) / 2
        if not is_known or not NARROWEST_PX <= x1 - x0 <= WIDEST_PX or hides_an_object.any():
            continue
        image[y0:y1, x0:x1] = _surface((x1 - x0, y1 - y0), brightness(image), rng)
        cells = np.s_[y0 // MAP_STRIDE : row, column : round(x1 / MAP_STRIDE)]
        log_depth[cells] = (foot_depth, 1.0)


def _surface(size: tuple[int, int], daylight: float, rng: np.random.Generator) -> Array:
    """Metal or bark: lit from one side, and blotchy."""
    colour = daylight * np.exp(rng.uniform(-1.6, 0.7)) * rng.uniform(0.75, 1.25, 3)
    shading = cv2.resize(rng.uniform(0.55, 1.3, (1, 3)), size)
    blotches = cv2.resize(rng.normal(1, rng.uniform(0, 0.2), (16, 4)), size)
    return ((shading * blotches)[..., None] * colour).clip(0, 255)
