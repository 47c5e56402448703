"""The objects that a detector found in one picture, and how rival boxes become one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import cv2
import numpy as np

from calibration.arrays import Array
from perception.labels import IS_VEHICLE, KIND_OF_CLASS, KINDS
from perception.thresholds import SOLID_SCORE

MAX_CANDIDATES = 1000
# Cars in a row overlap as much as a car and its duplicate, so between these a box is only doubted.
DOUBT_FROM_IOU, SUPPRESS_ABOVE_IOU = 0.4, 0.65
MOST_DOUBTED_SHARE = 0.3  # of its score
VOTE_ABOVE_IOU, VOTE_ABOVE_SHARE = 0.7, 0.3  # the second is of the kept box's score
HIDDEN_FROM = 0.1  # of its box

_MEMBERS = np.eye(len(KINDS), dtype=np.float32)[KIND_OF_CLASS]  # (classes, kinds)


class Detection(NamedTuple):
    """One of `Detections`."""

    box: Array
    score: float
    class_index: int
    height_m: float
    attributes: Mapping[str, Array]


@dataclass(frozen=True)
class Detections:
    """N objects."""

    boxes: Array  # (N, 4) x0, y0, x1, y1 in the picture's pixels
    scores: Array
    classes: Array  # indices into CLASSES
    heights_m: Array  # distance x box height / focal length; meaningless for signs and lights
    # (N,) or (N, K) each, under the name of a field of `SceneObject`: see `scene.Attribute`.
    attributes: Mapping[str, Array] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, which: Array) -> Detections:
        return Detections(
            self.boxes[which],
            self.scores[which],
            self.classes[which],
            self.heights_m[which],
            {name: values[which] for name, values in self.attributes.items()},
        )

    def __iter__(self) -> Iterator[Detection]:
        rows = zip(
            self.boxes,
            self.scores.tolist(),
            self.classes.tolist(),
            self.heights_m.tolist(),
            strict=True,
        )
        for index, row in enumerate(rows):
            yield Detection(*row, {name: values[index] for name, values in self.attributes.items()})

    @property
    def is_solid(self) -> Array:
        """Surely a vehicle, so that its box hides what is behind it."""
        return IS_VEHICLE[self.classes] & (self.scores > SOLID_SCORE)

    @property
    def is_hidden(self) -> Array:
        """In part, by a vehicle that stands lower in the picture, and so nearer."""
        boxes = self.boxes
        is_nearer = (boxes[:, 3] > boxes[:, 3:]) & self.is_solid
        return (pairwise_overlap(boxes, boxes) * is_nearer).sum(1) > HIDDEN_FROM * _areas(boxes)

    def best_first(self) -> Detections:
        return self[np.argsort(-self.scores)]


def joined(a: Detections, b: Detections) -> Detections:
    arrays = ((each.boxes, each.scores, each.classes, each.heights_m) for each in (a, b))
    boxes, scores, classes, heights_m = map(np.concatenate, zip(*arrays, strict=True))
    attributes = {
        key: np.concatenate([a.attributes[key], b.attributes[key]]) for key in a.attributes
    }
    return Detections(boxes, scores, classes, heights_m, attributes)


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
    votes = agrees * np.maximum(
        candidates.scores - VOTE_ABOVE_SHARE * candidates.scores[kept, None], 0
    )
    votes /= votes.sum(1, keepdims=True)
    boxes = votes @ boxes
    with_stronger = np.triu(pairwise_iou(boxes, boxes) * (kinds[kept, None] == kinds[kept]), 1)
    shares = np.interp(
        with_stronger.max(0, initial=0),
        (DOUBT_FROM_IOU, SUPPRESS_ABOVE_IOU),
        (1, MOST_DOUBTED_SHARE),
    )
    found = Detections(
        boxes,
        candidates.scores[kept] * shares,
        candidates.classes[kept],
        votes @ candidates.heights_m,
        {name: votes @ values for name, values in candidates.attributes.items()},
    )
    return found[found.scores >= min_score]


def pairwise_iou(a: Array, b: Array) -> Array:
    """(N, 4) and (M, 4) to (N, M)."""
    shared = pairwise_overlap(a, b)
    return shared / (_areas(a)[:, None] + _areas(b) - shared)


def pairwise_overlap(a: Array, b: Array) -> Array:
    """The areas that they share."""
    ax0, ay0, ax1, ay1 = a.T[..., None]
    bx0, by0, bx1, by1 = np.ascontiguousarray(b.T)  # numpy's vector loops need that
    across = np.maximum(np.minimum(ax1, bx1) - np.maximum(ax0, bx0), 0)
    return across * np.maximum(np.minimum(ay1, by1) - np.maximum(ay0, by0), 0)


def _areas(boxes: Array) -> Array:
    return (boxes[:, 2] - boxes[:, 0]) * (boxes[:, 3] - boxes[:, 1])
