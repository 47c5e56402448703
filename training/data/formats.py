"""Reads the field's annotation formats into labels, still with their own class names and pixels.

Each reader takes the annotations' file or folder and gives a function from a picture to its label,
which is None for a picture that the annotations do not cover.
"""

import json
import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np

from calibration.arrays import Size
from training.data.labels import Label, read_labels

Reader = Callable[[Path, Size], Label | None]

_BDD_SIGNALS = {"R": "red", "Y": "yellow", "G": "green", "NA": None, "none": None}


def coco(file: Path, _: Sequence[str]) -> Reader:
    document = _json(file)
    names = {each["id"]: each["name"] for each in document["categories"]}
    boxes = defaultdict(list)
    for each in document["annotations"]:
        x, y, width, height = each["bbox"]
        name = "ignore" if each.get("iscrowd") else names[each["category_id"]]
        boxes[each["image_id"]].append({"class": name, "box": [x, y, x + width, y + height]})
    return _by_name(
        {each["file_name"]: {"boxes": boxes[each["id"]]} for each in document["images"]}
    )


def voc(folder: Path, _: Sequence[str]) -> Reader:
    def read(file: Path, _: Size) -> Label:
        boxes = []
        for each in ElementTree.parse(file).findall("object"):
            x0, y0, x1, y1 = (
                float(each.findtext(f"bndbox/{edge}", ""))
                for edge in ("xmin", "ymin", "xmax", "ymax")
            )
            name = "ignore" if each.findtext("difficult") == "1" else each.findtext("name")
            boxes.append({"class": name, "box": [x0 - 1, y0 - 1, x1, y1]})  # VOC counts from 1
        outlines = folder.parent / "SegmentationObject" / f"{file.stem}.png"
        return {"boxes": boxes} | ({"instances": outlines} if outlines.exists() else {})

    return _file_each(folder, ".xml", read)


def yolo(folder: Path, names: Sequence[str]) -> Reader:
    def read(file: Path, size: Size) -> Label:
        boxes = []
        for index, *numbers in _rows(file):
            points = np.array(numbers, float).reshape(-1, 2) * size
            if len(points) == 2:  # a centre and a size; more is an outline
                points = points[0] + np.outer([-0.5, 0.5], points[1])
            box = [*points.min(0), *points.max(0)]
            boxes.append({"class": names[int(float(index))], "box": box, "outline": points})
        return {"boxes": boxes}

    return _file_each(folder, ".txt", read)


def kitti(folder: Path, _: Sequence[str]) -> Reader:
    """`folder` is label_2, with calib beside it."""

    def read(file: Path, size: Size) -> Label:
        rows = {key: values for key, *values in _rows(folder.parent / "calib" / file.name)}
        fx, _, cx, _, _, fy, cy = map(float, rows["P2:"][:7])
        boxes = [_kitti_box(name, [*map(float, numbers)]) for name, *numbers in _rows(file)]
        return {"boxes": boxes, "intrinsics": [fx, fy, cx, cy]}

    return _file_each(folder, ".txt", read)


def bdd100k(file: Path, _: Sequence[str]) -> Reader:
    labels = {}
    for frame in _json(file):
        boxes = []
        for each in frame.get("labels") or []:
            if each.get("box2d"):
                box = [each["box2d"][edge] for edge in ("x1", "y1", "x2", "y2")]
                boxes.append({"class": each["category"], "box": box})
                colour = each.get("attributes", {}).get("trafficLightColor")
                if each["category"] == "traffic light" and colour:
                    boxes[-1]["signal"] = _BDD_SIGNALS.get(colour, colour)
        tags = frame.get("attributes", {})
        labels[frame["name"]] = {"boxes": boxes} | {
            key: tags[key] for key in ("weather", "timeofday") if key in tags
        }
    return _by_name(labels)


def curvelanes(folder: Path, _: Sequence[str]) -> Reader:
    def read(file: Path, _: Size) -> Label:
        lines = _json(file)["Lines"]
        return {"lanes": [[[float(p["x"]), float(p["y"])] for p in line] for line in lines]}

    return _file_each(folder, ".lines.json", read)


def roadsight(file: Path, _: Sequence[str]) -> Reader:
    return _by_name({label["image"]: label for label in read_labels(file)})


def unlabelled(*_: object) -> Reader:
    return lambda *_: {}


FORMATS: dict[str, Callable[[Path, Sequence[str]], Reader]] = {
    each.__name__: each
    for each in (coco, voc, yolo, kitti, bdd100k, curvelanes, roadsight, unlabelled)
}


def _kitti_box(name: str, numbers: list[float]) -> Label:
    truncated, occluded, _, *box, height, width, length, x, y, z, turn = numbers[:14]
    if name in ("DontCare", "Misc", "Tram"):
        return {"class": "ignore", "box": box}
    reach = abs(math.sin(turn)) * length / 2 + abs(math.cos(turn)) * width / 2
    return {
        "class": name,
        "box": box,
        "distance_m": max(z - reach, 0.0),
        "occluded": int(occluded),
        "truncated": truncated,
        "heading_deg": math.remainder(math.degrees(turn) + 90, 360),  # KITTI's 0 faces right
        "size_m": [length, width, height],
        "centre_m": [x, y, z],
    }


def _by_name(labels: dict[str, Label]) -> Reader:
    by_name = {Path(name).name: label for name, label in labels.items()}
    return lambda image, _: by_name.get(image.name)


def _file_each(folder: Path, suffix: str, read: Callable[[Path, Size], Label]) -> Reader:
    files = {file.name: file for file in folder.rglob(f"*{suffix}")}

    def reader(image: Path, size: Size) -> Label | None:
        file = files.get(image.stem + suffix)
        return read(file, size) if file else None

    return reader


def _json(file: Path) -> Any:
    return json.loads(file.read_bytes())


def _rows(file: Path) -> list[list[str]]:
    return [line.split() for line in file.read_text("utf-8-sig").splitlines() if line.strip()]
