"""Labelled sets on disk, read into one form. docs/training.md describes the format."""

import functools
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from calibration.arrays import Array
from perception.labels import CLASSES, TIMES_OF_DAY, USUAL_HEIGHT_M, VEHICLES, WEATHERS
from training.objects import Objects

IGNORE = -1  # the class of a region that counts neither way, and any unlabelled tag
DEPTH_STEPS_PER_LOG_METRE = 50
DEFAULT_FOCAL_PER_WIDTH = 570 / 640  # what the depth teacher assumed where it had no intrinsics
CROSSING_RUN_PX = 45  # only a stop line or a crossing's edge stays in one row this long
TEACHER_DEPTH_WEIGHT = 0.35  # against 1 for measured depth
# Sets with measured distances label these classes only. Their cyclist boxes take in the
# bicycle, where ours are the rider alone, so they are ignored.
RANGED_CLASSES = VEHICLES | {"person"}
MAP_FIELDS = {"road", "lanes", "depth", "teacher_depth"}


@dataclass(frozen=True)
class Frame:
    """One picture and whichever labels it has; None means unlabelled, not empty."""

    image: Array  # (H, W, 3) RGB
    focal_px: float
    objects: Objects[Array]
    labelled_classes: Array  # (classes,) bool
    lane_mask: Array | None  # (H, W), 0 or 255
    lane_lines: list[Array] | None
    drivable: Array | None  # (H, W), 0 or 255
    depth: Array | None  # (h, w, 2): log metres and weight, covering the picture
    tags: tuple[int, int]


class LabelledSet:
    def __init__(self, folder: Path, in_memory: bool = False) -> None:
        self.folder = folder
        self._picture = functools.cache(self._decode) if in_memory else self._decode
        lines = (folder / "labels.jsonl").read_text(encoding="utf-8-sig").splitlines()
        self.labels: list[dict[str, Any]] = [json.loads(line) for line in lines if line.strip()]

    def read(self, index: int, with_maps: bool = True) -> Frame:
        label = self.labels[index]
        if not with_maps:
            label = {key: label[key] for key in label.keys() - MAP_FIELDS}
        image = self._picture(label["image"], cv2.IMREAD_COLOR_RGB)
        focal_px = label.get("intrinsics", [DEFAULT_FOCAL_PER_WIDTH * image.shape[1]])[0]
        known = labelled_classes(label)
        objects = label.get("boxes", [])
        road = self._picture(label["road"]) if "road" in label else None
        return Frame(
            image=image,
            focal_px=focal_px,
            objects=Objects(
                boxes=np.array([o["box"] for o in objects], np.float32).reshape(-1, 4),
                classes=np.array(
                    [CLASSES.index(o["class"]) if o["class"] in known else IGNORE for o in objects],
                    int,
                ),
                heights_m=np.array([_measured_height_m(o, focal_px) for o in objects], np.float32),
            ),
            labelled_classes=np.array([name in known for name in CLASSES]),
            lane_mask=None if road is None else _lane_paint(road),
            lane_lines=[np.array(line) for line in label["lanes"]] if "lanes" in label else None,
            drivable=None if road is None else (road > 0).astype(np.uint8) * 255,
            depth=self._depth(label, focal_px, road),
            tags=(_tag(label.get("weather"), WEATHERS), _tag(label.get("timeofday"), TIMES_OF_DAY)),
        )

    def _decode(self, name: str, mode: int = cv2.IMREAD_GRAYSCALE) -> Array:
        picture = cv2.imdecode(np.fromfile(self.folder / name, np.uint8), mode)
        if picture is None:
            raise ValueError(f"{self.folder / name} is not a picture.")
        return picture

    def _depth(self, label: dict[str, Any], focal_px: float, road: Array | None) -> Array | None:
        """Measured depth where there is any, over the teacher's with the road users cut in."""
        if "teacher_depth" not in label and "depth" not in label:
            return None
        size = (label["width"] // 2, label["height"] // 2)
        depth = np.zeros((size[1], size[0], 2), np.float32)
        if "teacher_depth" in label:
            teacher = cv2.resize(self._picture(label["teacher_depth"]).astype(np.float32), size)
            depth[..., 0] = teacher / DEPTH_STEPS_PER_LOG_METRE
            depth[..., 1] = TEACHER_DEPTH_WEIGHT
            _cut_in_road_users(depth, label, focal_px, road)
        if "depth" in label:
            measured = cv2.resize(
                self._picture(label["depth"]), size, interpolation=cv2.INTER_NEAREST_EXACT
            )
            known = measured > 0
            depth[known, 0] = measured[known] / DEPTH_STEPS_PER_LOG_METRE
            depth[known, 1] = 1.0
        return depth


def labelled_classes(label: dict[str, Any]) -> frozenset[str]:
    if "boxes" not in label:
        return frozenset()
    is_partial = "intrinsics" in label and not label.get("simulated")
    return RANGED_CLASSES if is_partial else frozenset(CLASSES)


def _cut_in_road_users(
    depth: Array, label: dict[str, Any], focal_px: float, road: Array | None
) -> None:
    """Give each box one depth, far to near: the teacher alone blurs cars into the road."""
    ranged = []
    for found in label.get("boxes", []):
        x0, y0, x1, y1 = found["box"]
        is_whole = min(x0, y0) > 1 and x1 < label["width"] - 2 and y1 < label["height"] - 2
        if found["class"] in ("car", "person") and is_whole and y1 - y0 > 8:
            usual_m = focal_px * USUAL_HEIGHT_M[found["class"]] / (y1 - y0)
            ranged.append((found.get("distance_m") or usual_m, found["box"]))
    for distance_m, box in sorted(ranged, reverse=True):
        x0, y0, x1, y1 = (round(edge / 2) for edge in box)
        across, down = np.linspace(-1, 1, x1 - x0), np.linspace(-1, 1, y1 - y0)[:, None]
        body = across**4 + down**4 < 1  # a box with rounded corners
        if road is not None:
            body &= road[2 * y0 : 2 * y1 : 2, 2 * x0 : 2 * x1 : 2] == 0
        # Most of a body is a little behind its nearest corner.
        depth[y0:y1, x0:x1][body] = (np.log(max(distance_m, 1.0) + 0.5), 2 * TEACHER_DEPTH_WEIGHT)


def _lane_paint(road: Array) -> Array:
    lines = (road == 2).astype(np.uint8) * 255
    across = cv2.morphologyEx(lines, cv2.MORPH_OPEN, np.ones((1, CROSSING_RUN_PX), np.uint8))
    return cv2.subtract(lines, cv2.dilate(across, np.ones((3, 9), np.uint8)))


def _measured_height_m(found: dict[str, Any], focal_px: float) -> float:
    if not found.get("distance_m") or found.get("truncated"):
        return np.nan
    return float(found["distance_m"] * (found["box"][3] - found["box"][1]) / focal_px)


def _tag(name: str | None, names: tuple[str, ...]) -> int:
    return names.index(name) if name in names else IGNORE
