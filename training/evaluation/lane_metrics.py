"""CULane's measure: a boundary is right when its stroke overlaps a true one."""

import cv2
import numpy as np
from scipy.optimize import linear_sum_assignment

from calibration.arrays import Array, Size
from training.evaluation.metrics import MIN_IOU, Judged

LANE_STROKE = 30 / 1640  # of the picture's width


def lane_f1(frames: Judged) -> tuple[float, float]:
    """Over all boundaries, and over the own lane's two."""
    every, own = np.zeros(2), np.zeros(2)
    for label, scene in frames:
        lines = [np.array(line) for line in label["lanes"]]
        every += _lane_tally(lines, [lane.points for lane in scene.lanes], scene.size)
        feet = [(_foot(line, scene.size), line) for line in lines]
        for side in (-1, 1):
            on_side = sorted(
                (each for each in feet if (each[0] >= 0) == (side > 0)),
                key=lambda each: abs(each[0]),
            )
            found = scene.lane(side)
            own += _lane_tally(
                [line for _, line in on_side[:1]], [found.points] if found else [], scene.size
            )
    return float(every[0] / every[1]), float(own[0] / own[1])


def _foot(line: Array, size: Size) -> float:
    """Where the near half of a line would meet the bottom edge, from the picture's middle."""
    x, y = line[np.argsort(-line[:, 1])[: max(len(line) // 2, 2)]].T
    return float(np.polyfit(y - size[1], x, 1)[1] - size[0] / 2)


def _lane_tally(true: list[Array], found: list[Array], size: Size) -> tuple[int, int]:
    """Twice the matches, and the number of lines: the numerator and denominator of F1."""

    def strokes(lines: list[Array]) -> list[Array]:
        width = round(LANE_STROKE * size[0])
        blank = np.zeros(size[::-1], np.uint8)
        return [
            cv2.polylines(blank.copy(), [line.round().astype(np.int32)], False, 1, width)
            for line in lines
        ]

    found_strokes = strokes(found)
    iou = np.reshape(
        [
            np.count_nonzero(a & b) / (np.count_nonzero(a | b) or 1)
            for a in strokes(true)
            for b in found_strokes
        ],
        (len(true), len(found)),
    )
    matches = int((iou[linear_sum_assignment(iou, maximize=True)] > MIN_IOU).sum())
    return 2 * matches, len(true) + len(found)
