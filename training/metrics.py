"""Accuracy figures from labels and Scenes. docs/accuracy.md defines each."""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from scipy.optimize import linear_sum_assignment

from calibration.arrays import Array, Size
from perception import Scene, SceneObject
from perception.detection import pairwise_iou
from perception.labels import VEHICLES

Label = dict[str, Any]
Judged = list[tuple[Label, Scene]]

MIN_IOU = 0.5
SMALLEST_BOX = 8 / 640  # box height over picture width; smaller ones count neither way
LANE_STROKE = 30 / 1640  # of the picture's width, as in CULane


@dataclass(frozen=True)
class Matching:
    """One frame's objects of one group of classes."""

    wanted: list[Label]
    hits: list[tuple[SceneObject, Label]]
    false_alarms: list[SceneObject]

    @classmethod
    def of(cls, label: Label, scene: Scene, classes: Set[str]) -> "Matching":
        def counts(box: Any) -> bool:
            return bool(box[3] - box[1] >= SMALLEST_BOX * label["width"])

        unclaimed = [each for each in label["boxes"] if each["class"] in classes]
        ignored = _boxes(each for each in label["boxes"] if each["class"] == "ignore")
        matching = cls([each for each in unclaimed if counts(each["box"])], [], [])
        for found in sorted(scene.objects, key=lambda found: -found.score):
            if found.label not in classes:
                continue
            overlaps = pairwise_iou(np.array([found.box]), _boxes(unclaimed))[0]
            if overlaps.max(initial=0) >= MIN_IOU:
                claimed = unclaimed.pop(int(overlaps.argmax()))
                if counts(claimed["box"]):
                    matching.hits.append((found, claimed))
            elif counts(found.box) and not _mostly_inside(np.array(found.box), ignored):
                matching.false_alarms.append(found)
        return matching


def average_precision(matchings: list[Matching]) -> float | None:
    wanted = sum(len(each.wanted) for each in matchings)
    hits = [found.score for each in matchings for found, _ in each.hits]
    misses = [found.score for each in matchings for found in each.false_alarms]
    is_hit = np.argsort(-np.array(hits + misses)) < len(hits)
    precision = is_hit.cumsum() / np.arange(1, len(is_hit) + 1)
    best_from_here = np.maximum.accumulate(precision[::-1])[::-1]
    return float(best_from_here[is_hit].sum() / wanted) if wanted else None


def distance_error(matchings: list[Matching]) -> tuple[float, float] | None:
    """Mean relative error, and the share of eligible vehicles that it covers."""

    def is_eligible(truth: Label) -> bool:
        in_range = 4 <= (truth.get("distance_m") or 0) <= 60
        return in_range and truth.get("occluded", 0) <= 1 and truth.get("truncated", 0) <= 0.1

    errors = [
        abs(found.distance_m / truth["distance_m"] - 1)
        for each in matchings
        for found, truth in each.hits
        if found.distance_m and is_eligible(truth)
    ]
    eligible = sum(is_eligible(truth) for each in matchings for truth in each.wanted)
    return (float(np.mean(errors)), len(errors) / eligible) if errors else None


def identity_f1(frames: Judged) -> float:
    """IDF1 of vehicles: the share of boxes that are right when each track may stand for one
    vehicle.
    """
    matchings = [Matching.of(label, scene, VEHICLES) for label, scene in frames]
    pairs = [
        (truth["track"], found.id)
        for each in matchings
        for found, truth in each.hits
        if found.id is not None
    ]
    rows, columns = (
        np.unique(numbers, return_inverse=True)[1] for numbers in np.reshape(pairs, (-1, 2)).T
    )
    shared = np.zeros((rows.max(initial=0) + 1, columns.max(initial=0) + 1))
    np.add.at(shared, (rows, columns), 1)
    boxes = sum(len(each.wanted) + len(each.hits) + len(each.false_alarms) for each in matchings)
    return float(2 * shared[linear_sum_assignment(shared, maximize=True)].sum() / boxes)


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


def depth_error(true_m: Array, found_m: Array) -> float:
    """Mean relative error from 1 to 80 m, with no rescaling."""
    known = (true_m > 1) & (true_m < 80)
    resized_m = cv2.resize(found_m, true_m.shape[::-1])
    return float(np.abs(resized_m[known].clip(1, 80) / true_m[known] - 1).mean())


def _boxes(objects: Iterable[Label]) -> Array:
    return np.reshape([each["box"] for each in objects], (-1, 4))


def _mostly_inside(box: Array, regions: Array) -> bool:
    shared = (np.minimum(box[2:], regions[:, 2:]) - np.maximum(box[:2], regions[:, :2])).clip(0)
    return bool((shared.prod(1) > (box[2:] - box[:2]).prod() / 2).any())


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
    return 2 * int((iou[linear_sum_assignment(iou, maximize=True)] > MIN_IOU).sum()), len(
        true
    ) + len(found)
