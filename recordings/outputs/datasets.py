"""Frames and their Scenes as a folder in one of the field's own formats. See docs/formats.md."""

import math
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Literal

import cv2
import msgspec
import numpy as np
import yaml

from perception import Frame, Scene, SceneObject
from perception.labels import CLASSES
from perception.records.codecs import as_text
from perception.solids import base_in_camera, solid_of
from recordings.outputs.results import SceneWriter

Format = Literal["coco", "yolo", "mot", "kitti", "ply"]

KITTI_TYPES = {"car": "Car", "truck": "Truck", "person": "Pedestrian", "cyclist": "Cyclist"}
PLY_FARTHEST_M = 100.0
PLY_VERTEX = {"x": "f4", "y": "f4", "z": "f4", "nx": "f4", "ny": "f4", "nz": "f4"} | dict.fromkeys(
    ("red", "green", "blue"), "u1"
)


@contextmanager
def _coco(folder: Path) -> Iterator[SceneWriter]:
    images: list[msgspec.Raw] = []  # as text, which takes a fifth of the memory
    annotations: list[msgspec.Raw] = []

    def write(frame: Frame, scene: Scene) -> None:
        number, (width, height) = len(images) + 1, scene.size
        name = _save_picture(folder / "images" / f"{_stem(frame)}.jpg", frame)
        images.append(_raw({"id": number, "file_name": name, "width": width, "height": height}))
        for found in scene.objects:
            box = _corner_and_size(found)
            annotation = {
                "id": len(annotations) + 1,
                "image_id": number,
                "category_id": CLASSES.index(found.label) + 1,
                "bbox": box,
                "area": round(box[2] * box[3], 1),
                "iscrowd": 0,
                "score": round(found.score, 3),
                "track_id": found.id,
            }
            annotations.append(_raw(annotation))

    yield write
    document = {
        "info": {"description": "Model-labelled by Roadsight"},
        "categories": [{"id": number, "name": name} for number, name in enumerate(CLASSES, 1)],
        "images": images,
        "annotations": annotations,
    }
    (folder / "annotations.json").write_bytes(msgspec.json.encode(document))


@contextmanager
def _yolo(folder: Path) -> Iterator[SceneWriter]:
    def write(frame: Frame, scene: Scene) -> None:
        _save_picture(folder / "images" / f"{_stem(frame)}.jpg", frame)
        lines = []
        for found in scene.objects:
            low, high = np.reshape(found.box, (2, 2)) / scene.size
            shares = " ".join(f"{each:.6f}" for each in (*(low + high) / 2, *(high - low)))
            lines.append(f"{CLASSES.index(found.label)} {shares}")
        _save_lines(folder / "labels" / f"{_stem(frame)}.txt", lines)

    yield write
    described = {"train": "images", "val": "images", "names": dict(enumerate(CLASSES))}
    (folder / "data.yaml").write_text(yaml.safe_dump(described), "utf-8")


@contextmanager
def _mot(folder: Path) -> Iterator[SceneWriter]:
    times_s: list[float] = []
    size = (0, 0)

    def write(frame: Frame, scene: Scene) -> None:
        nonlocal size
        times_s.append(frame.due_s)
        size, number = scene.size, len(times_s)
        _save_picture(folder / "img1" / f"{number:06}.jpg", frame)
        for found in (each for each in scene.objects if each.id and each.distance_m):
            x, y, width, height = _corner_and_size(found)  # the format counts pixels from 1
            box = f"{x + 1:.1f},{y + 1:.1f},{width},{height}"
            print(f"{number},{found.id},{box},{found.score:.3f},-1,-1,-1", file=tracks)

    with (folder / "tracks.txt").open("w", encoding="utf-8") as tracks:
        yield write
    rate = (len(times_s) - 1) / (times_s[-1] - times_s[0] or 1)
    described = (
        f"name=roadsight imDir=img1 frameRate={rate:.0f} seqLength={len(times_s)} imExt=.jpg"
    )
    lines = ["[Sequence]", *described.split(), f"imWidth={size[0]}", f"imHeight={size[1]}"]
    _save_lines(folder / "seqinfo.ini", lines)


@contextmanager
def _kitti(folder: Path) -> Iterator[SceneWriter]:
    def write(frame: Frame, scene: Scene) -> None:
        stem, lens = _stem(frame), scene.lens
        _save_picture(folder / "image_2" / f"{stem}.png", frame)
        lines = (_kitti_line(found, scene) for found in scene.objects)
        _save_lines(folder / "label_2" / f"{stem}.txt", [*filter(None, lines)])
        projection = " ".join(map(str, lens.projection.flat))
        calibration = [f"P{camera}: {projection}" for camera in range(4)]
        calibration += ["R0_rect: 1 0 0 0 1 0 0 0 1", "Tr_velo_to_cam: 0 -1 0 0 0 0 -1 0 1 0 0 0"]
        _save_lines(folder / "calib" / f"{stem}.txt", calibration)

    yield write


def _kitti_line(found: SceneObject, scene: Scene) -> str | None:
    if (solid := solid_of(found)) is None:
        return None
    right_m, _, ahead_m = place = base_in_camera(solid, found, scene)
    rotation = math.remainder(math.radians(solid.heading_deg - 90), math.tau)  # 0 faces right
    alpha = math.remainder(rotation - math.atan2(right_m, ahead_m), math.tau)
    numbers = (alpha, *found.box, *solid.size_m[::-1], *place, rotation, found.score)
    return f"{KITTI_TYPES.get(found.label, 'Misc')} -1 -1 " + " ".join(f"{n:.2f}" for n in numbers)


@contextmanager
def _ply(folder: Path) -> Iterator[SceneWriter]:
    properties = (
        f"property {'float' if t == 'f4' else 'uchar'} {n}" for n, t in PLY_VERTEX.items()
    )
    ending = "\n".join([*properties, "end_header\n"])

    def write(frame: Frame, scene: Scene) -> None:
        is_kept = (scene.depth_m > 0) & (scene.depth_m < PLY_FARTHEST_M)
        colours = frame.picture.to_array(is_kept.shape[::-1], "rgb")
        columns = np.dstack([scene.points_m, scene.normals, colours])[is_kept].T
        vertices = np.rec.fromarrays(list(columns), [(n, f"<{t}") for n, t in PLY_VERTEX.items()])
        header = f"ply\nformat binary_little_endian 1.0\nelement vertex {len(vertices)}\n{ending}"
        (folder / f"{_stem(frame)}.ply").write_bytes(header.encode() + vertices.tobytes())

    yield write


WRITERS: dict[Format, Callable[[Path], AbstractContextManager[SceneWriter]]] = {
    "coco": _coco,
    "yolo": _yolo,
    "mot": _mot,
    "kitti": _kitti,
    "ply": _ply,
}


def _stem(frame: Frame) -> str:
    """Numbered, since two stills may differ only in their suffix."""
    return f"{frame.index:06}" + (f"-{as_text(Path(frame.name).stem)}" if frame.name else "")


def _corner_and_size(found: SceneObject) -> list[float]:
    x0, y0, x1, y1 = found.box
    return [round(each, 1) for each in (x0, y0, x1 - x0, y1 - y0)]


def _raw(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))


def _save_picture(path: Path, frame: Frame) -> str:
    path.parent.mkdir(exist_ok=True)
    cv2.imencode(path.suffix, frame.picture.to_array(frame.picture.size, "bgr"))[1].tofile(path)
    return path.name


def _save_lines(path: Path, lines: list[str]) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8")
