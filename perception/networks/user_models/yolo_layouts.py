"""Recognises a YOLO export's output layout, and decodes each to corner boxes and class scores."""

import ast
import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from calibration.arrays import Array, Size

SUPPORTED = "YOLOv5, v8, v10, 11, 26, YOLOX and Ultralytics RT-DETR detection exports"
MAX_END_TO_END_ROWS = 1000
STRIDES = (8, 16, 32)
# The usual heads, and those of the P2 and P6 variants.
_STRIDE_SETS = (STRIDES, (*STRIDES, 64), (4, *STRIDES), (4, *STRIDES, 64), (4, 8, 16))
MAX_SHARE = 2.0  # a box in shares of the picture is within this; some box in pixels is not

# Output without its batch axis, input size, class count and threshold to (N, 4) and (N, classes).
Decoder = Callable[[Array, Size, int, float], tuple[Array, Array]]


@dataclass(frozen=True)
class Layout:
    family: str
    decode: Decoder
    class_count: int | None  # None where the output does not tell
    takes_raw_bgr: bool = False  # 0 to 255, padded right and below; the rest: RGB / 255, centred
    is_stretched: bool = False  # to fill the input, with no padding
    is_ranked: bool = False  # a row is an object, and has no place on a grid


def recognise(
    shape: tuple[int, ...], size: Size, metadata: Mapping[str, str], sample: Callable[[], Array]
) -> Layout | None:
    """Shape alone can mislead, so metadata comes first, and then the number of rows.

    `sample` runs the model on a street, for where neither tells.
    """
    if len(shape) != 3 or metadata.get("task", "detect") != "detect":
        return None
    _, first, second = shape
    cell_counts = [len(_cells(size, strides)) for strides in _STRIDE_SETS]
    names = class_names(metadata)
    if metadata.get("head") == "RTDETRDecoder" or (
        second == 6 and metadata.get("end2end") == "True"
    ):
        return _recognise_ranked(sample()[0])
    if second in cell_counts and 4 < first < second:
        return Layout("YOLOv8 or 11", _decode_v8, first - 4)
    if first in cell_counts and names and second == 4 + len(names):
        return Layout("YOLOv8 or 11", _decode_v8_rows, second - 4)
    if first in [3 * count for count in cell_counts] and second > 5:
        return Layout("YOLOv5", _decode_v5, second - 5)
    if first == cell_counts[0] and second > 5:
        return Layout("YOLOX", _decode_yolox, second - 5, takes_raw_bgr=True)
    return _recognise_ranked(sample()[0]) if second > 4 and first <= MAX_END_TO_END_ROWS else None


def _recognise_ranked(rows: Array) -> Layout | None:
    """RT-DETR can have YOLO26's shape, but gives centres and sizes as shares of the picture."""
    boxes = rows[:, :4]
    has_labels = rows.shape[1] == 6 and np.array_equal(rows[:, 5], rows[:, 5].round())
    if not 0 < np.abs(boxes).max(initial=0) < MAX_SHARE:
        layout = Layout("YOLOv10 or 26", _decode_end_to_end, None, is_ranked=True)
        return layout if has_labels else None
    if (boxes[:, 2:] >= boxes[:, :2]).all():
        return None  # corners as shares, which neither gives
    decode, count = (
        (_decode_rt_detr, None) if has_labels else (_decode_rt_detr_scores, rows.shape[1] - 4)
    )
    return Layout("RT-DETR", decode, count, is_stretched=True, is_ranked=True)


def class_names(metadata: Mapping[str, str]) -> list[str] | None:
    """Ultralytics writes them as a Python literal, not as JSON."""
    try:
        names = ast.literal_eval(metadata["names"])
        if isinstance(names, dict):
            names = [names[key] for key in sorted(names, key=int)]
        return [str(name) for name in names]
    except KeyError, MemoryError, RecursionError, SyntaxError, TypeError, ValueError:
        return None


def _decode_v5(output: Array, size: Size, count: int, min_score: float) -> tuple[Array, Array]:
    rows = output[output[:, 4] >= min_score]
    return _corners(rows[:, :4]), rows[:, 4:5] * rows[:, 5:]


def _decode_v8(output: Array, size: Size, count: int, min_score: float) -> tuple[Array, Array]:
    rows = output[:, output[4:].max(0) >= min_score].T
    return _corners(rows[:, :4]), rows[:, 4:]


def _decode_v8_rows(output: Array, size: Size, count: int, min_score: float) -> tuple[Array, Array]:
    return _decode_v8(output.T, size, count, min_score)


def _decode_rt_detr(output: Array, size: Size, count: int, min_score: float) -> tuple[Array, Array]:
    centred, scores = _decode_end_to_end(output, size, count, min_score)
    return _corners(centred) * (size * 2), scores


def _decode_rt_detr_scores(
    output: Array, size: Size, count: int, min_score: float
) -> tuple[Array, Array]:
    """Older exports give every class's score."""
    boxes, scores = _decode_v8_rows(output, size, count, min_score)
    return boxes * (size * 2), scores


def _decode_end_to_end(
    output: Array, size: Size, count: int, min_score: float
) -> tuple[Array, Array]:
    rows = output[output[:, 4] >= min_score]
    return rows[:, :4], rows[:, 4:5] * (rows[:, 5:].round() == np.arange(count))


def _decode_yolox(output: Array, size: Size, count: int, min_score: float) -> tuple[Array, Array]:
    if output[-1, 0] > size[0] / 4:  # the last cell is at the right: this export decodes for itself
        return _decode_v5(output, size, count, min_score)
    kept = output[:, 4] >= min_score
    rows, cells = output[kept], _cells(size, STRIDES)[kept]
    rows[:, :2] = cells[:, :2] + (rows[:, :2] - 0.5) * cells[:, 2:]
    rows[:, 2:4] = np.exp(rows[:, 2:4]) * cells[:, 2:]
    return _decode_v5(rows, size, count, min_score)


@functools.lru_cache(maxsize=8)
def _cells(size: Size, strides: tuple[int, ...]) -> Array:
    """(N, 3): centre x, centre y and stride of each cell, in output order."""
    levels = []
    for stride in strides:
        y, x = np.mgrid[0 : size[1] : stride, 0 : size[0] : stride] + stride / 2
        levels.append(np.column_stack([x.ravel(), y.ravel(), np.full(x.size, stride)]))
    return np.concatenate(levels)


def _corners(centred: Array) -> Array:
    return np.hstack([centred[:, :2] - centred[:, 2:] / 2, centred[:, :2] + centred[:, 2:] / 2])
