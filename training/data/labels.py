"""A labelled set's files. docs/training.md describes the fields."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from calibration.arrays import Array, Size
from perception.labels import CLASSES, VEHICLES
from perception.networks.grid import input_size

Label = dict[str, Any]

LABELS = "labels.jsonl"
DEPTH_STEPS_PER_LOG_METRE = 50
DEFAULT_FOCAL_PER_WIDTH = 570 / 640  # what model-labelled depth assumes where the lens is unknown
PICTURE_FIELDS = ("image", "road", "lane_kinds", "depth", "teacher_depth", "instances")


class DataError(Exception):
    """The message is one sentence for the user."""


def read_labels(file: Path) -> list[Label]:
    return [json.loads(line) for line in file.read_text("utf-8-sig").splitlines() if line.strip()]


def write_labels(folder: Path, labels: Iterable[Label]) -> None:
    partial = folder / f".{LABELS}"
    partial.write_text("".join(json.dumps(label, separators=(",", ":")) + "\n" for label in labels))
    partial.replace(folder / LABELS)


def read_picture(path: Path, mode: int = cv2.IMREAD_GRAYSCALE) -> Array:
    picture = cv2.imdecode(np.fromfile(path, np.uint8), mode)
    if picture is None:
        raise DataError(f"{path} is not a picture.")
    return picture


def write_map(folder: Path, label: Label, field: str, picture: Array) -> None:
    """Adds an 8-bit map to a frame's label."""
    label[field] = f"{field}/{Path(label['image']).stem}.png"
    (folder / field).mkdir(exist_ok=True)
    cv2.imencode(".png", picture, [cv2.IMWRITE_PNG_COMPRESSION, 6])[1].tofile(folder / label[field])


def encode_depth(depth_m: Array) -> Array:
    """0 stays 0, for unknown."""
    steps = DEPTH_STEPS_PER_LOG_METRE * np.log(depth_m.clip(1.1, 160))
    return (steps.round() * (depth_m > 0)).astype(np.uint8)


def labelled_classes(label: Label) -> frozenset[str]:
    """Those of which every object in the picture has a box."""
    if "boxes" not in label:
        return frozenset()
    is_like_kitti = "intrinsics" in label and not label.get("simulated")
    return frozenset(label.get("labelled", VEHICLES | {"person"} if is_like_kitti else CLASSES))


def input_size_of(label: Label) -> Size:
    """Sort frames by this before running a network, which is compiled anew for each size."""
    return input_size(label["width"], label["height"])


def focal_px(label: Label) -> float:
    return float(label.get("intrinsics", [DEFAULT_FOCAL_PER_WIDTH * label["width"]])[0])
