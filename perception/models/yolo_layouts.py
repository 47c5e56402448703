"""Recognises a YOLO export's output layout, and decodes each to corner boxes and class scores."""

import ast
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from calibration.arrays import Array, Size
from perception.grid import detection_cells

SUPPORTED = "YOLOv5, v8, v10, 11, 26 and YOLOX detection exports"
MAX_END_TO_END_ROWS = 1000

# Output without its batch axis, input size, class count and threshold to (N, 4) and (N, classes).
Decoder = Callable[[Array, Size, int, float], tuple[Array, Array]]


@dataclass(frozen=True)
class Layout:
    family: str
    decode: Decoder
    class_count: int | None  # None where the output does not tell
    takes_raw_bgr: bool = (
        False  # 0 to 255, padded right and below; the rest take RGB / 255, centred
    )


def recognise(shape: tuple[int, ...], size: Size, metadata: Mapping[str, str]) -> Layout | None:
    """Shape alone can mislead, so metadata comes first, and then the number of rows."""
    if len(shape) != 3 or metadata.get("task", "detect") != "detect":
        return None
    _, first, second = shape
    cells = len(detection_cells(*size))
    # Without and with stride 64.
    cell_counts = (cells, cells + -(-size[0] // 64) * -(-size[1] // 64))
    names = class_names(metadata)
    end_to_end = Layout("YOLOv10 or 26", _decode_end_to_end, None)
    if second == 6 and metadata.get("end2end") == "True":
        return end_to_end
    if second in cell_counts and 4 < first < second:
        return Layout("YOLOv8 or 11", _decode_v8, first - 4)
    if first in cell_counts and names and second == 4 + len(names):
        return Layout("YOLOv8 or 11", lambda output, *rest: _decode_v8(output.T, *rest), second - 4)
    if first in [3 * count for count in cell_counts] and second > 5:
        return Layout("YOLOv5", _decode_v5, second - 5)
    if first == cells and second > 5:
        return Layout("YOLOX", _decode_yolox, second - 5, takes_raw_bgr=True)
    return end_to_end if second == 6 and first <= MAX_END_TO_END_ROWS else None


def class_names(metadata: Mapping[str, str]) -> list[str] | None:
    """Ultralytics writes them as a Python literal, not as JSON."""
    try:
        names = ast.literal_eval(metadata["names"])
        if isinstance(names, dict):
            names = [names[key] for key in sorted(names, key=int)]
        return [str(name) for name in names]
    except (KeyError, MemoryError, RecursionError, SyntaxError, TypeError, ValueError):
        return None


def _decode_v5(output: Array, size: Size, count: int, min_score: float) -> tuple[Array, Array]:
    rows = output[output[:, 4] >= min_score]
    return _corners(rows[:, :4]), rows[:, 4:5] * rows[:, 5:]


def _decode_v8(output: Array, size: Size, count: int, min_score: float) -> tuple[Array, Array]:
    rows = output[:, output[4:].max(0) >= min_score].T
    return _corners(rows[:, :4]), rows[:, 4:]


def _decode_end_to_end(
    output: Array, size: Size, count: int, min_score: float
) -> tuple[Array, Array]:
    rows = output[output[:, 4] >= min_score]
    return rows[:, :4], rows[:, 4:5] * (rows[:, 5:].round() == np.arange(count))


def _decode_yolox(output: Array, size: Size, count: int, min_score: float) -> tuple[Array, Array]:
    if output[-1, 0] > size[0] / 4:  # the last cell is at the right: this export decodes for itself
        return _decode_v5(output, size, count, min_score)
    kept = output[:, 4] >= min_score
    rows, cells = output[kept], detection_cells(*size)[kept]
    rows[:, :2] = cells[:, :2] + (rows[:, :2] - 0.5) * cells[:, 2:]
    rows[:, 2:4] = np.exp(rows[:, 2:4]) * cells[:, 2:]
    return _decode_v5(rows, size, count, min_score)


def _corners(centred: Array) -> Array:
    return np.hstack([centred[:, :2] - centred[:, 2:] / 2, centred[:, :2] + centred[:, 2:] / 2])
