"""The near road from above, where driving on is a plain shift; and how well each shift fits."""

import functools

import cv2
import numpy as np

from calibration import Lens, Pose
from calibration.arrays import Array, Size

ROWS, COLUMNS = 112, 56
WIDTH_M = 8.0
# Further off, a pixel covers too much road, and an error of the horizon counts for too much.
DEPTH_IN_NEAREST, LEAST_DEPTH_M = 1.5, 10.0
NEAREST_RANGE_M = (2.0, 25.0)
BLUR_ROWS = 13  # what is longer than this runs along the road, and says nothing of speed
NOISE_LEVELS = 0.5  # grey levels
MIN_OVERLAP = 0.25  # of the rows
_RAY_STEP, _RAY_REACH = 0.025, 2.0
_CELLS = np.stack(np.meshgrid(np.arange(COLUMNS), np.arange(ROWS)), -1).astype(np.float32)
_SHIFT_OF_PAIR = (np.arange(ROWS)[:, None] - np.arange(ROWS) + ROWS - 1).ravel()
MOST_SHIFT = round((1 - MIN_OVERLAP) * ROWS)


class TopView:
    """A grid on the road, from the nearest row that the camera sees."""

    def __init__(self, lens: Lens, size: Size, nearest_m: float) -> None:
        """`size` is that of the pictures that it will read, which cover the lens's."""
        nearest_m = min(max(nearest_m, NEAREST_RANGE_M[0]), NEAREST_RANGE_M[1])
        self.row_m = max(DEPTH_IN_NEAREST * nearest_m, LEAST_DEPTH_M) / ROWS
        self._nearest_m, self._pixels = nearest_m, _pixels_by_ray(lens, size)

    def pixels(self, pose: Pose, aside_m: float = 0.0) -> Array:
        """(ROWS, COLUMNS, 2): where each cell is in the picture. Rows run away from the car."""
        road_from_cell = np.array(
            [
                [WIDTH_M / (COLUMNS - 1), 0, aside_m - WIDTH_M / 2],
                [0, 0, pose.height_m],
                [0, self.row_m, self._nearest_m],
            ]
        )
        middle = _RAY_REACH / _RAY_STEP
        table_from_ray = np.array(
            [[1 / _RAY_STEP, 0, middle], [0, 1 / _RAY_STEP, middle], [0, 0, 1]]
        )
        places = cv2.perspectiveTransform(
            _CELLS, table_from_ray @ pose.camera_from_road @ road_from_cell
        )
        return cv2.remap(self._pixels, places, None, cv2.INTER_LINEAR, borderValue=(-9, -9))


def texture(picture: Array, pixels: Array) -> Array:
    """The road's marks at even contrast, so that no one shadow or dash outweighs the rest."""
    grey = cv2.remap(picture, pixels, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    marks = grey - cv2.blur(grey, (1, BLUR_ROWS))
    contrast = cv2.blur(marks * marks, (7, BLUR_ROWS))
    return marks / np.sqrt(contrast + NOISE_LEVELS**2)


def match(before: Array, now: Array) -> Array:
    """For shifts of -MOST_SHIFT to MOST_SHIFT rows: their correlation over its chance level."""
    # In quarters: for the whole, BLAS wakes threads that then spin on the network's cores.
    products = np.bincount(_SHIFT_OF_PAIR, (before.reshape(4, -1, COLUMNS) @ now.T).ravel())
    chance = np.correlate(np.vecdot(before, before), np.vecdot(now, now), "full") / COLUMNS
    fits = (products / np.sqrt(chance + 1))[ROWS - 1 - MOST_SHIFT : ROWS + MOST_SHIFT]
    # The two changes share one picture, with opposite signs. That digs a trough at no shift, with
    # a false peak on either side of it alike.
    if fits[MOST_SHIFT] < 0:
        beside = fits[MOST_SHIFT - BLUR_ROWS : MOST_SHIFT + BLUR_ROWS + 1]
        beside -= max(min(beside[:BLUR_ROWS].max(), beside[BLUR_ROWS:].max()), 0)
    return fits


@functools.lru_cache(maxsize=4)
def _pixels_by_ray(lens: Lens, size: Size) -> Array:
    """A table, since distorting each cell's ray would cost more than all the rest."""
    axis = np.linspace(-_RAY_REACH, _RAY_REACH, round(2 * _RAY_REACH / _RAY_STEP) + 1)
    pixels = lens.pixels_from_rays(np.stack(np.meshgrid(axis, axis), -1))
    return (pixels * np.divide(size, lens.size) - 0.25).astype(np.float32)
