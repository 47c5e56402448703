"""Figures for objects, distances and depth. docs/accuracy.md defines each."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from calibration.arrays import Array
from perception import Scene, SceneObject
from perception.labels import ROAD_USERS, VEHICLES
from perception.networks.detections import pairwise_iou
from training.data.labels import Label

Judged = list[tuple[Label, Scene]]
Figures = Iterator[tuple[str, float | None]]

MIN_IOU = 0.5
SMALLEST_BOX = 8 / 640  # box height over picture width; smaller ones count neither way
TALL_SHARE = 0.2  # of the picture's height
RANGED_M = (4, 60)
FEWEST_EMPTY = 30


@dataclass(frozen=True)
class Matching:
    """One frame's objects of one group of classes."""

    wanted: list[Label]
    hits: list[tuple[SceneObject, Label]]
    false_alarms: list[SceneObject]

    @classmethod
    def of(cls, label: Label, scene: Scene, classes: Set[str]) -> Matching:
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

    @property
    def by_truth(self) -> list[tuple[Label, SceneObject | None]]:
        found = {id(truth): each for each, truth in self.hits}
        return [(truth, found.get(id(truth))) for truth in self.wanted]


def mean(values: Array | Sequence[float]) -> float | None:
    return float(np.mean(values)) if len(values) else None


def precision_and_recall(matchings: list[Matching]) -> tuple[Array, Array, Array]:
    """At each object's score, from the highest down; then those scores. Empty with no labels."""
    wanted = sum(len(each.wanted) for each in matchings)
    hits = [found.score for each in matchings for found, _ in each.hits]
    misses = [found.score for each in matchings for found in each.false_alarms]
    scores = np.array(hits + misses if wanted else [])
    order = np.argsort(-scores)
    right = np.cumsum(order < len(hits))
    return right / np.arange(1, len(right) + 1), right / max(wanted, 1), scores[order]


def average_precision(matchings: list[Matching]) -> float | None:
    if not any(each.wanted for each in matchings):
        return None
    precision, recall, _ = precision_and_recall(matchings)
    return float(np.maximum.accumulate(precision[::-1])[::-1] @ np.diff(recall, prepend=0))


def tall_vehicle_recall(frames: Judged) -> float | None:
    return mean(
        [
            found is not None
            for label, scene in frames
            for truth, found in Matching.of(label, scene, VEHICLES).by_truth
            if truth["box"][3] - truth["box"][1] > TALL_SHARE * label["height"]
        ]
    )


def phantom_share(frames: Judged) -> float | None:
    """Of the pictures that hold no object, those in which a road user is reported."""
    empty = [scene for label, scene in frames if not label["boxes"]]
    shares = [any(found.label in ROAD_USERS for found in scene.objects) for scene in empty]
    return mean(shares) if len(empty) > FEWEST_EMPTY else None


def signal_accuracy(frames: Judged) -> float | None:
    lights = (hit for frame in frames for hit in Matching.of(*frame, {"traffic_light"}).hits)
    return mean([found.signal == truth["signal"] for found, truth in lights if "signal" in truth])


def ranged_vehicles(frames: Judged) -> list[tuple[Label, SceneObject | None]]:
    """Those that are whole and at most partly hidden, each with what was found of it."""
    return [
        (truth, found)
        for frame in frames
        for truth, found in Matching.of(*frame, VEHICLES).by_truth
        if RANGED_M[0] <= (truth.get("distance_m") or 0) <= RANGED_M[1]
        if truth.get("occluded", 0) <= 1 and truth.get("truncated", 0) <= 0.1
    ]


def distances(frames: Judged) -> tuple[Array, Array]:
    """True and found. NaN where missed."""
    pairs = [
        (truth["distance_m"], (found and found.distance_m) or np.nan)
        for truth, found in ranged_vehicles(frames)
    ]
    true_m, found_m = np.reshape(pairs, (-1, 2)).T
    return true_m, found_m


def cuboid_errors(frames: Judged) -> tuple[Array, Array]:
    """Each found vehicle's error of heading, from 0 to 180 degrees, and of size, as a share."""
    errors = [
        (
            90 if found.heading_deg is None else found.heading_deg - truth["heading_deg"],
            np.abs(np.divide(found.size_m or 0, truth["size_m"]) - 1).mean(),
        )
        for truth, found in ranged_vehicles(frames)
        if found and "heading_deg" in truth
    ]
    turns_deg, size_errors = np.reshape(errors, (-1, 2)).T
    return np.abs((turns_deg + 180) % 360 - 180), size_errors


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
