"""Lane boundaries as masks."""

import cv2
import numpy as np

from calibration.arrays import Array, Size

LANE_STROKE_PX = 4  # draws as 5, the width of the model-labelled paint
CROSSING_RUN_PX = 45  # only a stop line or a crossing's edge stays in one row this long
_FRACTION_BITS = 4


def lines_in(road: Array) -> Array:
    """0 or 255, from a `road` map."""
    lines = cv2.compare(road, 2, cv2.CMP_EQ)  # type: ignore[call-overload]
    across = cv2.morphologyEx(lines, cv2.MORPH_OPEN, np.ones((1, CROSSING_RUN_PX), np.uint8))
    return cv2.subtract(lines, cv2.dilate(across, np.ones((3, 9), np.uint8)))


def draw_lines(lines: list[Array], size: Size) -> Array:
    points = [np.round((line - 0.5) * 2**_FRACTION_BITS).astype(np.int32) for line in lines]
    mask = np.zeros(size[::-1], np.uint8)
    return cv2.polylines(mask, points, False, 255, LANE_STROKE_PX, cv2.LINE_AA, _FRACTION_BITS)
