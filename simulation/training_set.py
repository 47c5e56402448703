"""Writes rendered frames as a labelled set that training can read."""

import json
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from rich.progress import track

from calibration.arrays import Array
from simulation.renderer import Renderer
from simulation.scenarios import random_drive
from simulation.truth import Truth
from training.dataset import DEPTH_STEPS_PER_LOG_METRE

RENDERED_SIZE, STORED_SIZE = (960, 540), (640, 360)  # shrinking smooths the edges
FRAMES_PER_DRIVE = 6
FIRST_SEED = 10_000  # tests and the demo use small seeds, and are never trained on
MOSTLY_HIDDEN = 0.75


def write_training_set(folder: Path, drives: int) -> None:
    for kind in ("images", "road", "depth"):
        (folder / kind).mkdir(parents=True, exist_ok=True)
    labels = []
    for seed in track(range(FIRST_SEED, FIRST_SEED + drives), "Rendering"):
        drive = random_drive(seed, RENDERED_SIZE, traffic=1 + seed % 6, people=6 * (seed % 2))
        renderer = Renderer(drive)
        lens = drive.lens.scaled_to(STORED_SIZE)
        for index in range(FRAMES_PER_DRIVE):
            image, truth = renderer.render(1.1 * index)
            name = f"{seed}_{index}"
            files = {
                "image": f"images/{name}.jpg",
                "road": f"road/{name}.png",
                "depth": f"depth/{name}.png",
            }
            depth_code = (
                (DEPTH_STEPS_PER_LOG_METRE * np.log(truth.depth_m.clip(1.1, 160)))
                .round()
                .astype(np.uint8)
            )
            for file, picture, interpolation in (
                (files["image"], image, cv2.INTER_AREA),
                (files["road"], truth.drivable.astype(np.uint8), cv2.INTER_NEAREST_EXACT),
                (files["depth"], depth_code, cv2.INTER_NEAREST_EXACT),
            ):
                stored = cv2.resize(picture, STORED_SIZE, interpolation=interpolation)
                cv2.imwrite(str(folder / file), stored)
            camera = {
                "width": lens.size[0],
                "height": lens.size[1],
                "intrinsics": [lens.fx, lens.fy, lens.cx, lens.cy],
            }
            labels.append(files | camera | {"drive": seed, "simulated": True} | _labels(truth))
    (folder / "labels.jsonl").write_text("".join(json.dumps(label) + "\n" for label in labels))


def _labels(truth: Truth) -> dict[str, Any]:
    def stored(pixels: Array) -> Any:
        return np.round(pixels * STORED_SIZE[0] / RENDERED_SIZE[0], 1).tolist()

    return {
        "weather": "clear",
        "lanes": [stored(line) for line in truth.boundaries],
        "boxes": [
            {
                "class": found.label if found.hidden < MOSTLY_HIDDEN else "ignore",
                "box": stored(found.box),
                "distance_m": round(found.distance_m, 2),
                "truncated": round(found.truncated, 2),
            }
            for found in truth.objects
        ],
    }
