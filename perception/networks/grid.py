"""The network's input and where its outputs sit in it, shared by training and inference."""

import functools
import math

import numpy as np
from numpy.typing import NDArray

STRIDES = (8, 16, 32)  # of the detection heads
MAP_STRIDE = 4  # of the lane, drivable-area and depth maps
IMAGENET_MEAN = (123.675, 116.28, 103.53)
IMAGENET_DEVIATION = (58.395, 57.12, 57.375)
INPUT_PIXELS = 410_000
MAX_INPUT_SIDE = 1536  # keeps a sliver of a picture from costing more than a normal one


def input_size(width: int, height: int) -> tuple[int, int]:
    """About INPUT_PIXELS, as near the picture's shape as the strides allow."""
    step = STRIDES[-1]

    def snap(side: float) -> int:
        return min(max(round(side / step), 2) * step, MAX_INPUT_SIDE)

    rows = snap(math.sqrt(INPUT_PIXELS * height / width))
    return snap(rows * width / height), rows


INPUT_SIZE = input_size(16, 9)  # 864x480


@functools.lru_cache(maxsize=8)
def detection_cells(width: int, height: int) -> NDArray[np.float32]:
    """(A, 3): centre x, centre y and stride of each detection cell, in output order."""
    levels = []
    for stride in STRIDES:
        y, x = np.mgrid[stride // 2 : height : stride, stride // 2 : width : stride]
        levels.append(np.column_stack([x.ravel(), y.ravel(), np.full(x.size, stride)]))
    return np.concatenate(levels).astype(np.float32)
