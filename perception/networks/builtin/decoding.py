"""From the detection head's cells to one box an object."""

from dataclasses import replace

import numpy as np

from calibration.arrays import Array, Size
from perception.labels import CLASSES
from perception.networks.builtin.levelling import MOST_RAISED, level_scores
from perception.networks.detections import MAX_CANDIDATES, Detections, classify, suppress
from perception.networks.grid import detection_cells
from perception.networks.maths import logit, sigmoid
from perception.networks.outputs import NetworkOutputs

CAPTION_STRIP, CAPTION_ASPECT = 0.15, 1.8  # share of the picture's height; width over height


def detect(outputs: NetworkOutputs, picture_size: Size, min_score: float) -> Detections:
    least = min_score / MOST_RAISED
    found = suppress(_candidates(outputs, picture_size, least), least)
    height_shares = (found.boxes[:, 3] - found.boxes[:, 1]) / picture_size[1]
    found = replace(found, scores=level_scores(found.scores, found.classes, height_shares))
    return found[(found.scores >= min_score) & ~_are_captions(found, picture_size[1])]


def _candidates(outputs: NetworkOutputs, picture_size: Size, min_score: float) -> Detections:
    """One for each cell that may hold an object. A new output is read here, into `attributes`."""
    # Scores add up within a kind, so a cell may pass with each class below the threshold.
    best = outputs.class_logits.max(0)
    cells = np.flatnonzero(best > logit(max(min_score, 0.01) / 2))
    cells = cells[np.argsort(-best[cells])[:MAX_CANDIDATES]]
    classes, scores = classify(sigmoid(outputs.class_logits[:, cells].T))

    offsets, log_halves, log_heights_m = np.split(outputs.boxes[:, cells].T, [2, 4], axis=1)
    middles, strides = np.split(detection_cells(*outputs.input_size)[cells], [2], axis=1)
    centres, halves = middles + offsets * strides, np.exp(log_halves) * strides
    scale = np.tile(np.divide(picture_size, outputs.input_size), 2)
    boxes = (np.hstack([centres - halves, centres + halves]) * scale).clip(0, picture_size * 2)
    return Detections(boxes, scores, classes, np.exp(log_heights_m[:, 0]))


def _are_captions(found: Detections, rows: int) -> Array:
    """A dashcam burns its clock or name into a strip along the top or the bottom."""
    x0, y0, x1, y1 = found.boxes.T
    is_in_strip = np.minimum(y1, rows - y0) < CAPTION_STRIP * rows
    is_text_line = (x1 - x0 > CAPTION_ASPECT * (y1 - y0)) & (y0 > 1)  # a cut-off sign is flat too
    return (found.classes == CLASSES.index("traffic_sign")) & is_in_strip & is_text_line
