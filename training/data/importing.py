"""Turns one source of pictures and annotations into a labelled set."""

import copy
import math
import re
import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Literal

import cv2
import imagesize
import msgspec
import numpy as np
from PIL import Image
from rich.progress import track

from calibration.arrays import Size
from perception.labels import CLASSES
from perception.networks.user_models.class_names import COCO_NAMES, map_classes
from training.data.formats import FORMATS, Reader
from training.data.labels import (
    PICTURE_FIELDS,
    DataError,
    Label,
    encode_depth,
    read_picture,
    write_labels,
    write_map,
)
from training.data.objects import OTHER
from training.teachers.ground import StreetCamera, depth_from_outlines

QUALITY = 70
_OF_STREETS = frozenset(CLASSES) - {"person", "animal"}


# In the order in which they are taught, since some build on others.
Subject = Literal["boxes", "signals", "lanes", "lane_kinds", "viewing_angles", "depth"]


class Source(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    """A table of a recipe. docs/training.md describes the keys."""

    format: str
    images: str
    labels: str = ""
    names: list[str] = []
    rename: dict[str, str] = {}
    unlabelled: list[str] = []
    skip: str | None = None
    prefix: str = ""
    every: int = 1
    aspect: float | None = None
    pixels: int = 640 * 360
    photos: bool = False
    whole_riders: bool = False
    share: float = 1.0
    camera: StreetCamera | None = None
    teachers: list[Subject] = []


def import_source(source: Source, root: Path, folder: Path) -> None:
    """Its paths are relative to `root`. A picture that `folder` has already is not made again."""
    if source.format not in FORMATS:
        raise DataError(f"The format must be one of {', '.join(FORMATS)}, not {source.format}.")
    if unknown := set(source.unlabelled) - set(CLASSES):
        raise DataError(f"{min(unknown)} is not one of the classes: {', '.join(CLASSES)}.")
    images = [
        path
        for path in sorted(root.glob(source.images))
        if not (source.skip and re.search(source.skip, path.name))
    ][:: source.every]
    with _reading(root / source.labels, source):
        reader = FORMATS[source.format](root / source.labels, source.names or COCO_NAMES)
    (folder / "images").mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor() as workers:
        made = workers.map(partial(_import_frame, source, root, reader, folder), images)
        labels = list(filter(None, track(made, folder.name, len(images))))
    if not labels:
        raise DataError(f"No picture at {root / source.images} has a label in {source.labels}.")
    if len({label["image"] for label in labels}) < len(labels):
        raise DataError(f"Two pictures at {root / source.images} have one name; import them apart.")
    write_labels(folder, labels)


@contextmanager
def _reading(path: Path, source: Source) -> Iterator[None]:
    try:
        yield
    except (LookupError, OSError, SyntaxError, TypeError, ValueError) as error:
        raise DataError(f"Cannot read the labels of {path} as {source.format}: {error}.") from error


def _import_frame(
    source: Source, root: Path, reader: Reader, folder: Path, image: Path
) -> Label | None:
    width, height = (int(side) for side in imagesize.get(image))
    width = round(height * source.aspect) if source.aspect else width
    named = image.with_name(image.name.removeprefix(source.prefix))
    with _reading(image, source):
        label = copy.deepcopy(reader(named, (width, height)))
    if label is None:
        return None
    scale = min(math.sqrt(source.pixels / (width * height)), 1.0)
    if label.get("road"):  # its mask and the picture must stay one size
        scale = 1.0
    size = (round(width * scale), round(height * scale))
    label |= {"image": f"images/{image.stem}.webp", "width": size[0], "height": size[1]}
    _store_picture(image, folder / label["image"], size, is_same_size=scale == 1)
    for field in label.keys() & PICTURE_FIELDS[1:]:
        _store_map(label, field, (root / source.labels).parent / label[field], folder)
    _scale(label, scale)
    if source.camera:
        _add_depth(label, source.camera, folder)
    if "boxes" in label:
        _name_boxes(label, source)
    if source.photos:
        label["photo"] = True
        if not any(box["class"] in _OF_STREETS for box in label.get("boxes", [])):
            label["road_in_view"] = False
            label.pop("labelled", None)  # away from streets there are no lorries, lights or signs
    if source.share != 1:
        label["share"] = source.share
    return label


def _store_picture(image: Path, stored: Path, size: Size, is_same_size: bool) -> None:
    if stored.exists():
        return
    unfinished = stored.with_suffix(".part")
    if is_same_size and image.suffix == stored.suffix:
        shutil.copyfile(image, unfinished)
    else:
        picture = read_picture(image, cv2.IMREAD_COLOR_RGB)
        picture = cv2.resize(picture, size, interpolation=cv2.INTER_AREA)
        Image.fromarray(picture).save(unfinished, "WEBP", quality=QUALITY, method=2)
    unfinished.replace(stored)


def _store_map(label: Label, field: str, file: Path, folder: Path) -> None:
    with Image.open(file) as picture:  # Pillow, since it gives a palette's indices
        if field == "instances":
            size = (label["width"], label["height"])
            write_map(
                folder, label, field, np.array(picture.resize(size, Image.Resampling.NEAREST))
            )
        else:
            write_map(folder, label, field, np.array(picture))


def _scale(label: Label, scale: float) -> None:
    def scaled(pixels: object) -> object:
        return np.round(scale * np.array(pixels), 1).tolist()

    for box in label.get("boxes", []):
        box |= {key: scaled(box[key]) for key in box.keys() & {"box", "outline"}}
    if "intrinsics" in label:
        label["intrinsics"] = scaled(label["intrinsics"])
    if "lanes" in label:
        label["lanes"] = [scaled(line) for line in label["lanes"]]


def _add_depth(label: Label, camera: StreetCamera, folder: Path) -> None:
    width, height = label["width"], label["height"]
    label["intrinsics"] = [camera.focal_per_width * width] * 2 + [width / 2, height / 2]
    outlined = [box for box in label.get("boxes", []) if "outline" in box]
    if (depth_m := depth_from_outlines(outlined, (width, height), camera)) is not None:
        write_map(folder, label, "depth", encode_depth(depth_m))


def _name_boxes(label: Label, source: Source) -> None:
    boxes = label["boxes"]
    names = [source.rename.get(box["class"], box["class"]) for box in boxes]
    for box, name, index in zip(boxes, names, map_classes(names), strict=True):
        box.pop("outline", None)
        box["class"] = CLASSES[index] if index >= 0 else name if name == "ignore" else OTHER
    if source.photos:
        mark_riders(boxes)
    for box in boxes:
        if source.whole_riders and box["class"] == "cyclist":
            box["loose"] = True
    if "instances" not in label:  # which numbers the boxes
        label["boxes"] = [box for box in boxes if box["class"] != OTHER]
    if source.unlabelled or source.format != "roadsight":
        label["labelled"] = [name for name in CLASSES if name not in source.unlabelled]


def mark_riders(boxes: list[Label]) -> None:
    """Photo sets call a rider a person; here, that is a cyclist."""
    for x0, y0, x1, y1 in (b["box"] for b in boxes if b["class"] in ("bicycle", "motorcycle")):
        for person in (b for b in boxes if b["class"] == "person"):
            left, top, right, bottom = person["box"]
            if x0 < (left + right) / 2 < x1 and top < y0 and (y0 + y1) / 2 < bottom < y1:
                person["class"] = "cyclist"
