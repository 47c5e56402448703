"""From the detection head's cells to one box an object."""

from dataclasses import replace

import numpy as np

from calibration.arrays import Size
from perception.labels import CLASSES, SIGNALS, USUAL_SIZE_M
from perception.networks.builtin.levelling import Thresholds
from perception.networks.detections import (
    MAX_CANDIDATES,
    VOTE_ABOVE_SHARE,
    Detections,
    classify,
    pairwise_iou,
    suppress,
)
from perception.networks.grid import STRIDES, detection_cells
from perception.networks.maths import logit, sigmoid, softmax
from perception.networks.outputs import NetworkOutputs

FAINTEST_SCORE, SAME_OBJECT_IOU = 0.03, 0.45
_USUAL_LOG_SIZES = np.log([USUAL_SIZE_M.get(name, (1, 1, 1)) for name in CLASSES])


def detect(
    outputs: NetworkOutputs, picture_size: Size, min_score: float, thresholds: Thresholds
) -> Detections:
    least = thresholds.least_raw(min_score)
    found = suppress(_candidates(outputs, picture_size, least), least)
    height_shares = (found.boxes[:, 3] - found.boxes[:, 1]) / picture_size[1]
    scores = thresholds.level(found.scores, found.classes, height_shares, outputs.road_logit.item())
    found = replace(found, scores=scores)
    return found[found.scores >= min_score]


def describe(theirs: Detections, outputs: NetworkOutputs, picture_size: Size) -> Detections:
    """Another detector's objects, each with what our network says of the same box, however faintly.

    Where it says nothing, an object has its class's usual size, and no heading or colour.
    """
    ours = _candidates(outputs, picture_size, FAINTEST_SCORE)
    overlaps = pairwise_iou(theirs.boxes, ours.boxes)
    votes = (overlaps > SAME_OBJECT_IOU) * overlaps**4 * ours.scores
    totals = votes.sum(1, keepdims=True)
    votes /= np.maximum(totals, 1e-9)
    attributes = {name: votes @ values for name, values in ours.attributes.items()}
    attributes["size_m"] += (totals == 0) * _USUAL_LOG_SIZES[theirs.classes]
    attributes["signal"][:, len(SIGNALS) :] += totals == 0
    return replace(theirs, attributes=attributes)


def _candidates(outputs: NetworkOutputs, picture_size: Size, min_score: float) -> Detections:
    """One for each cell that may hold an object. A new output is read here, into `attributes`."""
    # Scores add up within a kind, so a cell may pass with each class below the threshold.
    best = outputs.class_logits.max(0)
    cells = np.flatnonzero(best > logit(max(min_score, 0.01) / 2))
    cells = cells[np.argsort(-best[cells])[:MAX_CANDIDATES]]
    classes, scores = classify(sigmoid(outputs.class_logits[:, cells].T))
    counts = scores > VOTE_ABOVE_SHARE * min_score
    cells, classes, scores = cells[counts], classes[counts], scores[counts]

    raw, grid = outputs.boxes[:, cells].T, detection_cells(*outputs.input_size)[cells]
    centres, halves = grid[:, :2] + raw[:, :2] * grid[:, 2:], np.exp(raw[:, 2:]) * grid[:, 2:]
    scale = np.tile(np.divide(picture_size, outputs.input_size), 2)
    boxes = (np.hstack([centres - halves, centres + halves]) * scale).clip(0, picture_size * 2)
    columns, rows = (
        (centres.clip(0, np.subtract(outputs.input_size, 1)) // STRIDES[0]).astype(int).T
    )
    attributes = {
        "viewing_angle": outputs.viewing_angle[:, cells].T,
        "size_m": outputs.log_size[:, cells].T,
        "signal": softmax(outputs.signal_logits[:, rows, columns].T),
    }
    return Detections(boxes, scores, classes, np.exp(outputs.log_height[0, cells]), attributes)
