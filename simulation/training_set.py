"""Writes rendered frames as a labelled set that training can read."""

import math
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from rich.progress import track

from calibration.arrays import Array
from perception.labels import LANE_KINDS
from simulation.drive import Drive
from simulation.renderer import Renderer
from simulation.scenarios import random_drive, with_close_lead, with_traffic_all_ways
from simulation.truth import TrueObject, Truth
from training.data.labels import Label, encode_depth, write_labels, write_map
from training.data.lane_masks import draw_lines

RENDERED_SIZE, STORED_SIZE = (960, 540), (640, 360)  # shrinking smooths the edges
FRAMES_PER_DRIVE, STEP_S = 6, 1.1
FIRST_SEED = 10_000  # tests and the demo use small seeds, and are never trained on
MOSTLY_HIDDEN = 0.75
SHARE = 0.5  # of the crops that a real set of this size would get


def write_training_set(folder: Path, drives: int) -> None:
    (folder / "images").mkdir(parents=True, exist_ok=True)
    labels = []
    for seed in track(range(FIRST_SEED, FIRST_SEED + drives), "Rendering"):
        drive = random_drive(seed, RENDERED_SIZE, traffic=1 + seed % 6, people=6 * (seed % 2))
        drive = with_traffic_all_ways(drive, 4 * (seed % 3), STEP_S * FRAMES_PER_DRIVE)
        if seed % 5 == 0:
            drive = with_close_lead(drive, STEP_S * FRAMES_PER_DRIVE)
        renderer = Renderer(drive)
        lens = drive.lens.scaled_to(STORED_SIZE)
        for index in range(FRAMES_PER_DRIVE):
            time_s = STEP_S * index
            image, truth = renderer.render(time_s)
            label = {
                "image": f"images/{seed}_{index}.jpg",
                "width": lens.size[0],
                "height": lens.size[1],
                "intrinsics": [lens.fx, lens.fy, lens.cx, lens.cy],
                "drive": seed,
                "simulated": True,
                "share": SHARE,
                "weather": "clear",
                "timeofday": "daytime",
                "lanes": [_stored(line) for line in truth.boundaries],
                "boxes": [_box(found, drive, time_s) for found in truth.objects],
            }
            stored = cv2.resize(image, STORED_SIZE, interpolation=cv2.INTER_AREA)
            cv2.imwrite(str(folder / str(label["image"])), stored, [cv2.IMWRITE_JPEG_QUALITY, 80])
            _write_maps(folder, label, truth)
            labels.append(label)
    write_labels(folder, labels)


def _write_maps(folder: Path, label: Label, truth: Truth) -> None:
    maps = {"road": truth.drivable.astype(np.uint8), "depth": encode_depth(truth.depth_m)}
    for field, picture in maps.items():
        stored = cv2.resize(picture, STORED_SIZE, interpolation=cv2.INTER_NEAREST_EXACT)
        write_map(folder, label, field, stored)
    left, *inner, right = map(np.array, label["lanes"])
    kinds = np.zeros(STORED_SIZE[::-1], np.uint8)
    for kind, lines in (("solid", [left, right]), ("dashed", inner)):
        kinds[draw_lines(lines, STORED_SIZE) > 0] = 1 + LANE_KINDS.index(kind)
    write_map(folder, label, "lane_kinds", kinds)


def _box(found: TrueObject, drive: Drive, time_s: float) -> Label:
    actor = drive.actors[found.actor]
    width, height, length = np.ptp(actor.shape(time_s).faces.reshape(-1, 3), axis=0).tolist()
    return {
        "class": found.label if found.hidden < MOSTLY_HIDDEN else "ignore",
        "box": _stored(found.box),
        "distance_m": round(found.distance_m, 2),
        "truncated": round(found.truncated, 2),
        "heading_deg": round(math.degrees(found.heading_rad), 1),
        "size_m": np.round([length, width, height], 2).tolist(),
    }


def _stored(pixels: Array) -> Any:
    return np.round(pixels * STORED_SIZE[0] / RENDERED_SIZE[0], 1).tolist()
