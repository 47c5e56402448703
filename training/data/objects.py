"""The labelled objects of a picture or a batch, as arrays."""

import math
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from calibration.arrays import Array
from perception.labels import CLASSES, SIGNALS
from training.data.labels import Label, focal_px, labelled_classes

IGNORE = -1  # the class of a region that counts neither way, and any unlabelled choice
OTHER = "other"  # a labelled thing that is none of our classes


class Objects[Values](NamedTuple):
    """A row for each. What is unlabelled is NaN or IGNORE."""

    boxes: Values  # x0, y0, x1, y1
    classes: Values
    is_loose: Values  # its box is drawn by other rules than ours, so only its 3D values are learned
    heights_m: Values  # distance x box height / focal length
    viewing_angles_rad: Values  # the heading less the bearing
    sizes_m: Values  # length, width, height
    signals: Values  # len(SIGNALS) for a light that shows no colour

    def rows(self, which: Any) -> Objects[Values]:
        return Objects(*(field[which] for field in self))  # type: ignore[index]


def objects_of(label: Label) -> Objects[Array]:
    boxes = [box for box in label.get("boxes", []) if box["class"] != OTHER]
    known, focal = labelled_classes(label), focal_px(label)
    centre = label.get("intrinsics", [0, 0, label["width"] / 2])[2]
    return Objects(
        boxes=np.array([box["box"] for box in boxes], np.float32).reshape(-1, 4),
        classes=np.array([_class(box, known) for box in boxes], np.int64),
        is_loose=np.array([box.get("loose", False) for box in boxes], bool),
        heights_m=np.array([_height_m(box, focal) for box in boxes], np.float32),
        viewing_angles_rad=np.array([_viewing_angle(b, focal, centre) for b in boxes], np.float32),
        sizes_m=np.array([b.get("size_m") or [np.nan] * 3 for b in boxes], np.float32).reshape(
            -1, 3
        ),
        signals=np.array([_signal(box) for box in boxes], np.int64),
    )


def joined(parts: Iterable[Objects[Array]]) -> Objects[Array]:
    return Objects(*map(np.concatenate, zip(*parts, strict=True)))


def _class(box: Label, known: frozenset[str]) -> int:
    is_learned = box["class"] in known or box.get("loose")
    return CLASSES.index(box["class"]) if is_learned else IGNORE


def _height_m(box: Label, focal: float) -> float:
    if not box.get("distance_m") or box.get("truncated") or box.get("loose"):
        return np.nan
    return float(box["distance_m"] * (box["box"][3] - box["box"][1]) / focal)


def _viewing_angle(box: Label, focal: float, centre: float) -> float:
    """The bearing is that of the box's middle, which is all that inference knows."""
    if box.get("viewing_angle_deg") is not None:
        return math.radians(box["viewing_angle_deg"])
    if box.get("heading_deg") is None:
        return np.nan
    x0, _, x1, _ = box["box"]
    return math.radians(box["heading_deg"]) - math.atan2((x0 + x1) / 2 - centre, focal)


def _signal(box: Label) -> int:
    return (*SIGNALS, None).index(box["signal"]) if "signal" in box else IGNORE
