"""From the YOLO head's cells to one box an object."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from calibration.arrays import Array, Size
from perception.labels import CLASSES, IS_VEHICLE, VEHICLES
from perception.networks.grid import detection_cells
from perception.networks.maths import logit, sigmoid
from perception.networks.outputs import NetworkOutputs
from perception.thresholds import MOST_RAISED, level_scores

MAX_CANDIDATES = 1000
# Cars in a row overlap as much as a car and its duplicate, so between these a box is only doubted.
DOUBT_FROM_IOU, SUPPRESS_ABOVE_IOU = 0.4, 0.65
MOST_DOUBTED_SHARE = 0.3  # of its score
VOTE_ABOVE_IOU = 0.7
SOLID_SCORE = 0.4
CAPTION_STRIP, CAPTION_ASPECT = 0.15, 1.8  # share of the picture's height; width over height

# Classes of one kind compete for an object: a van is a car or a truck, never both.
_KINDS = (
    VEHICLES,
    {"person", "cyclist"},
    {"bicycle", "motorcycle"},
    {"traffic_light"},
    {"traffic_sign"},
)
KIND_OF_CLASS = np.array([[name in kind for kind in _KINDS].index(True) for name in CLASSES])
_MEMBERS = np.eye(len(_KINDS), dtype=np.float32)[KIND_OF_CLASS]  # (classes, kinds)


@dataclass(frozen=True)
class Detections:
    """N objects, best first."""

    boxes: Array  # (N, 4) x0, y0, x1, y1 in the picture's pixels
    scores: Array
    classes: Array  # indices into CLASSES
    heights_m: Array  # distance x box height / focal length; meaningless for signs and lights

    def __len__(self) -> int:
        return len(self.scores)

    @property
    def is_solid(self) -> Array:
        """Surely a vehicle, so that its box hides what is behind it."""
        return IS_VEHICLE[self.classes] & (self.scores > SOLID_SCORE)

    def __getitem__(self, which: Array) -> "Detections":
        return Detections(*(field[which] for field in vars(self).values()))

    def best_first(self, min_score: float) -> "Detections":
        return self[np.argsort(-self.scores)[: (self.scores >= min_score).sum()]]


def detect(outputs: NetworkOutputs, picture_size: Size, min_score: float) -> Detections:
    least = min_score / MOST_RAISED
    # Scores add up within a kind, so a cell may pass with each class below the threshold.
    best = outputs.class_logits.max(0)
    cells = np.flatnonzero(best > logit(max(least, 0.01) / 2))
    cells = cells[np.argsort(-best[cells])[:MAX_CANDIDATES]]
    classes, scores = classify(sigmoid(outputs.class_logits[:, cells].T))

    raw, grid = outputs.boxes[:, cells].T, detection_cells(*outputs.input_size)[cells]
    centres = grid[:, :2] + raw[:, :2] * grid[:, 2:]
    halves = np.exp(raw[:, 2:4]) * grid[:, 2:]
    scale = np.tile(np.divide(picture_size, outputs.input_size), 2)
    boxes = (np.hstack([centres - halves, centres + halves]) * scale).clip(0, picture_size * 2)
    found = suppress(Detections(boxes, scores, classes, np.exp(raw[:, 4])), least)
    found = found[~_are_captions(found, picture_size[1])]
    height_shares = (found.boxes[:, 3] - found.boxes[:, 1]) / picture_size[1]
    scores = level_scores(found.scores, found.classes, height_shares)
    return replace(found, scores=scores).best_first(min_score)


def _are_captions(found: Detections, rows: int) -> Array:
    """A dashcam burns its clock or name into a strip along the top or the bottom."""
    x0, y0, x1, y1 = found.boxes.T
    is_in_strip = np.minimum(y1, rows - y0) < CAPTION_STRIP * rows
    is_text_line = (x1 - x0 > CAPTION_ASPECT * (y1 - y0)) & (y0 > 1)  # a cut-off sign is flat too
    return (found.classes == CLASSES.index("traffic_sign")) & is_in_strip & is_text_line


def classify(class_scores: Array) -> tuple[Array, Array]:
    """From (N, classes), each candidate's best class and the summed score of that class's kind."""
    classes = class_scores.argmax(1)
    return classes, (class_scores @ _MEMBERS)[np.arange(len(classes)), KIND_OF_CLASS[classes]].clip(
        0, 1
    )


def suppress(candidates: Detections, min_score: float) -> Detections:
    """Soft non-maximum suppression within each kind. A kept box is the mean of those like it."""
    candidates = candidates[(candidates.boxes[:, 2:] - candidates.boxes[:, :2]).min(1) > 0]
    boxes, kinds = candidates.boxes, KIND_OF_CLASS[candidates.classes]
    corner_and_size = np.hstack([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]]).tolist()
    scores = candidates.scores.tolist()
    indices = cv2.dnn.NMSBoxesBatched(
        corner_and_size, scores, kinds.tolist(), min_score, SUPPRESS_ABOVE_IOU
    )
    kept = np.array(indices, np.intp)
    agrees = (pairwise_iou(boxes[kept], boxes) > VOTE_ABOVE_IOU) & (kinds[kept, None] == kinds)
    # Only near rivals vote, so that a lower threshold does not move the boxes.
    votes = agrees * np.maximum(candidates.scores - 0.7 * candidates.scores[kept, None], 0)
    votes /= votes.sum(1, keepdims=True)
    boxes, heights_m = votes @ boxes, votes @ candidates.heights_m
    with_stronger = np.triu(pairwise_iou(boxes, boxes) * (kinds[kept, None] == kinds[kept]), 1)
    shares = np.interp(
        with_stronger.max(0, initial=0),
        (DOUBT_FROM_IOU, SUPPRESS_ABOVE_IOU),
        (1, MOST_DOUBTED_SHARE),
    )
    found = Detections(boxes, candidates.scores[kept] * shares, candidates.classes[kept], heights_m)
    return found.best_first(min_score)


def pairwise_iou(a: Array, b: Array) -> Array:
    """(N, 4) and (M, 4) to (N, M)."""
    ax0, ay0, ax1, ay1 = a.T[..., None]
    bx0, by0, bx1, by1 = b.T
    across = np.maximum(np.minimum(ax1, bx1) - np.maximum(ax0, bx0), 0)
    shared = across * np.maximum(np.minimum(ay1, by1) - np.maximum(ay0, by0), 0)
    return shared / ((ax1 - ax0) * (ay1 - ay0) + (bx1 - bx0) * (by1 - by0) - shared)
