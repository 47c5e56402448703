"""Labelled sets on disk, read into one form. docs/training.md describes the format."""

from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from calibration.arrays import Array
from perception.labels import CLASSES, TIMES_OF_DAY, WEATHERS
from training.data.depth_labels import depth_target
from training.data.labels import (
    LABELS,
    PICTURE_FIELDS,
    Label,
    focal_px,
    labelled_classes,
    read_labels,
    read_picture,
)
from training.data.lane_masks import lines_in
from training.data.objects import IGNORE, Objects, objects_of

MAP_FIELDS = {"road", "lanes", "lane_kinds", "depth", "teacher_depth"}


class Tags(NamedTuple):
    weather: int = IGNORE
    timeofday: int = IGNORE
    road_in_view: int = IGNORE


@dataclass(frozen=True)
class LabelledFrame:
    """One picture and whichever labels it has; None means unlabelled, not empty."""

    image: Array  # (H, W, 3) RGB
    focal_px: float
    is_photo: bool  # an everyday one, not from a car
    objects: Objects[Array]
    labelled_classes: Array  # (classes,) bool
    lane_mask: Array | None  # (H, W), 0 or 255
    lane_lines: list[Array] | None
    lane_kinds: Array | None  # (h, w), covering the picture: 1 + the kind's index, 0 unlabelled
    drivable: Array | None  # (H, W), 0 or 255
    depth: Array | None  # (h, w, 2): log metres and weight, covering the picture
    tags: Tags


class LabelledSet:
    def __init__(self, folder: Path) -> None:
        self.folder, self.labels = folder, read_labels(folder / LABELS)
        self._decoded: dict[str, Array] = {}

    def keep_in_memory(self, workers: Executor) -> None:
        wanted = [
            (each, field) for each in self.labels for field in PICTURE_FIELDS if field in each
        ]
        pictures = list(workers.map(lambda pair: self.picture(*pair), wanted))
        self._decoded = {
            label[field]: picture for (label, field), picture in zip(wanted, pictures, strict=True)
        }

    def picture(self, label: Label, field: str) -> Array:
        if (decoded := self._decoded.get(label[field])) is not None:
            return decoded
        mode = cv2.IMREAD_COLOR_RGB if field == "image" else cv2.IMREAD_GRAYSCALE
        return read_picture(self.folder / label[field], mode)

    def read(self, index: int, with_maps: bool = True) -> LabelledFrame:
        label = self.labels[index]
        if not with_maps:
            label = {key: label[key] for key in label.keys() - MAP_FIELDS}
        pictures = {field: self.picture(label, field) for field in PICTURE_FIELDS if field in label}
        road, known = pictures.get("road"), labelled_classes(label)
        road_in_view = label.get("road_in_view", IGNORE if label.get("photo") else True)
        return LabelledFrame(
            image=pictures["image"],
            focal_px=focal_px(label),
            is_photo=label.get("photo", False),
            objects=objects_of(label),
            labelled_classes=np.array([name in known for name in CLASSES]),
            lane_mask=None if road is None else lines_in(road),
            lane_lines=[np.array(line) for line in label["lanes"]] if "lanes" in label else None,
            lane_kinds=pictures.get("lane_kinds"),
            drivable=None if road is None else (road > 0).view(np.uint8) * 255,
            depth=depth_target(label, pictures),
            tags=Tags(
                _tag(label.get("weather"), WEATHERS),
                _tag(label.get("timeofday"), TIMES_OF_DAY),
                int(road_in_view),
            ),
        )


def _tag(name: str | None, names: tuple[str, ...]) -> int:
    return names.index(name) if name in names else IGNORE
