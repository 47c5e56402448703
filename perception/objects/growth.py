"""How much each object has grown in the last moment, from its pixels.

A box's size is good to a few per cent, and growth from frame to frame is about one. Aligning the
object's own texture (Lucas-Kanade, on shift and stretch) measures it ten times as finely.
"""

import heapq

import cv2
import numpy as np

from calibration.arrays import Array, Size
from perception.labels import IS_ROAD_USER, IS_VEHICLE
from perception.objects.boxes import LevelBoxes
from perception.objects.ranging import Growth
from perception.objects.track import Track
from perception.pyramid import LEVELS, Pyramid

MOST_ALIGNED = 10  # the largest vehicles; it bounds the cost of a crowded street
# Of a vehicle, and of anyone thinner. In less, blur and the background make it seem to grow slowly.
FEWEST_ROWS = (11, 40)
SAMPLES = 20  # across a patch, each way
INNER_SHARE = 0.85  # of the box; its rim is mostly background
STEPS = 5
MIN_CORRELATION = 0.75
MIN_VISIBLE_SHARE = 0.5
# From what the boxes say, if they are steady and if not. Any more, and it has slid onto something.
MAX_CORRECTIONS = (0.08, 0.2)
USUAL_SHRINKING = (0.9, 1.05)  # back over a step
DAMPING = np.diag([0.02, 0.02, 0.1, 0.1])  # holds a featureless patch at the boxes' own estimate

_AXIS = np.linspace(-1, 1, SAMPLES, dtype=np.float32)
_X, _Y = (each.ravel() for each in np.meshgrid(_AXIS, _AXIS))
_WEIGHTS = np.exp(-(_X**4) - _Y**4)
_WEIGHTS /= _WEIGHTS.sum()


class GrowthMeter:
    def __init__(self, size: Size) -> None:
        self._size = size
        self._pyramid: Pyramid | None = None
        self._last_seen: dict[Track, Array] = {}  # its box in the image, then its magnification

    def update(
        self, pyramid: Pyramid, boxes: LevelBoxes, owners: dict[int, Track], over_s: float
    ) -> dict[int, Growth]:
        """By the detection's index, for those that could be measured since the last call."""
        found, before, last_seen = boxes.detections, self._pyramid, self._last_seen
        in_image = found.boxes * np.tile(np.divide(pyramid.size, self._size), 2)
        # A distorting lens magnifies differently from place to place.
        seen = np.column_stack([in_image, boxes.rows / (in_image[:, 3] - in_image[:, 1])])
        least_rows = np.where(IS_VEHICLE[found.classes], *FEWEST_ROWS)
        is_clear = IS_ROAD_USER[found.classes] & (boxes.rows >= least_rows)
        road_users = (index for index in owners if is_clear[index])
        largest = heapq.nlargest(MOST_ALIGNED, road_users, key=boxes.rows.__getitem__)
        self._last_seen = {owners[index]: seen[index] for index in largest}
        self._pyramid = pyramid
        if not (largest and before):
            return {}

        # Each is looked for in the picture before, so one that has only now been found counts too.
        now = seen[largest]
        then = np.array([last_seen.get(owners[index], seen[index]) for index in largest])
        is_steady = IS_VEHICLE[found.classes[largest]] & [owners[i] in last_seen for i in largest]
        visible = visible_samples(now[:, :4], in_image[found.is_solid])
        shrinking = measure_growth(pyramid, before, now[:, :4], then[:, :4], visible, is_steady)
        across, down = 1 / shrinking.T
        # Width also changes as a flank turns towards the camera.
        in_picture = np.where(boxes.shows_rear[largest], np.sqrt(across * down), down)
        factors = (in_picture * now[:, 4] / then[:, 4]).tolist()
        return {
            i: Growth(each, over_s) for i, each in zip(largest, factors, strict=True) if each > 0
        }


def measure_growth(
    first: Pyramid,
    second: Pyramid,
    first_boxes: Array,
    second_boxes: Array,
    visible: Array,
    is_steady: Array | bool = True,
) -> Array:
    """(N, 2) factors across and down, from the first picture; NaN where the patches differ.

    `visible` (N, samples) leaves out what a nearer object hides, which grows at its own rate.
    A vehicle's box `is_steady`; a rider's or a person's changes shape.
    """
    weights = _WEIGHTS * visible
    is_matched = weights.sum(1) > MIN_VISIBLE_SHARE
    weights /= weights.sum(1, keepdims=True) + 1e-9
    (first_centres, first_halves), (centres, box_halves) = map(
        _patch_of, (first_boxes, second_boxes)
    )
    levels = (
        np.log2(first_halves.prod(1) ** 0.5 / (0.4 * SAMPLES))
        .round()
        .clip(0, LEVELS - 1)
        .astype(int)
    )
    template = _normalised(_patches(first, first_centres, first_halves, levels), weights)
    down, across = (
        each.reshape(template.shape)
        for each in np.gradient(
            template.reshape(-1, SAMPLES, SAMPLES), _AXIS[1] - _AXIS[0], axis=(1, 2)
        )
    )
    jacobian = np.stack([across, down, across * _X, down * _Y], 1)
    weighted = jacobian * weights[:, None]
    solver = np.linalg.solve(weighted @ jacobian.transpose(0, 2, 1) + DAMPING, weighted)

    by_boxes = np.sqrt((box_halves / first_halves).prod(1))
    halves = first_halves * np.where(is_steady, by_boxes, by_boxes.clip(*USUAL_SHRINKING))[:, None]
    start = halves
    for _ in range(STEPS):
        patches = _normalised(_patches(second, centres, halves, levels), weights)
        step = (solver @ (patches - template)[..., None])[..., 0].clip(-0.2, 0.2)
        centres, halves = centres - step[:, :2] * halves, halves / (1 + step[:, 2:])
    is_matched &= np.vecdot(patches * template, weights) > MIN_CORRELATION
    is_matched &= np.abs(np.log(halves / start)).max(1) < np.where(is_steady, *MAX_CORRECTIONS)
    return np.where(is_matched[:, None], halves / first_halves, np.nan)


def visible_samples(boxes: Array, others: Array) -> Array:
    """(N, samples) bool: outside every other box that stands lower in the picture, so nearer."""
    centres, halves = _patch_of(boxes)
    x, y = (centres[..., None] + halves[..., None] * _AXIS).transpose(1, 0, 2)[..., None]
    x0, y0, x1, y1 = others.T
    is_nearer = (y1 > boxes[:, 3:])[:, None]
    rows, columns = (y > y0) & (y < y1) & is_nearer, (x > x0) & (x < x1)
    return ~(rows @ columns.transpose(0, 2, 1)).reshape(len(boxes), -1)


def _patches(pyramid: Pyramid, centres: Array, halves: Array, levels: Array) -> Array:
    """(N, samples) grey levels."""
    shrink = 0.5 ** levels[:, None]
    x, y = ((centres - 0.5) * shrink).astype(np.float32).T[..., None]
    across, down = (halves * shrink).astype(np.float32).T[..., None]
    y = y + pyramid.tops[levels, None].astype(np.float32)
    return cv2.remap(
        pyramid.stack,
        x + across * _X,
        y + down * _Y,
        cv2.INTER_LINEAR,
        borderMode=cv2.BORDER_REPLICATE,
    ).astype(np.float32)


def _normalised(patches: Array, weights: Array) -> Array:
    """To mean 0 and deviation 1, so that exposure does not matter."""
    patches = patches - np.vecdot(patches, weights)[:, None]
    return patches / np.sqrt(np.vecdot(patches**2, weights) + 1)[:, None]


def _patch_of(boxes: Array) -> tuple[Array, Array]:
    return (boxes[:, :2] + boxes[:, 2:]) / 2, (boxes[:, 2:] - boxes[:, :2]) * (INNER_SHARE / 2)
