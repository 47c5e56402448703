"""Runs the shipped pipeline over labelled sets and reports its accuracy."""

from pathlib import Path

import cv2
import numpy as np
from rich.console import Console
from rich.progress import track
from rich.table import Table

from calibration import Camera, read_camera
from perception import Perceiver
from perception.labels import VEHICLES
from perception.perceiver import DEFAULT_MIN_SCORE
from perception.pipeline import Pipeline
from perception.weights import Weights
from recordings import open_source
from recordings.depth_maps import STEPS_PER_METRE
from recordings.stills import Stills
from training.dataset import LabelledSet
from training.metrics import (
    Judged,
    Matching,
    average_precision,
    depth_error,
    distance_error,
    identity_f1,
    lane_f1,
)

AP_MIN_SCORE = 0.05
LIDAR_CAR_CAMERA_HEIGHT_M = 1.65  # KITTI's, for a camera.yaml that gives no height
GROUPS = {
    "vehicle": VEHICLES,
    "person": {"person", "cyclist"},
    "traffic_light": {"traffic_light"},
    "traffic_sign": {"traffic_sign"},
}


def print_evaluation(folders: list[Path], weights: Weights) -> None:
    table = Table("Set", "Figure", "Value", title=weights.name)
    for folder in folders:
        for name, value in evaluate(LabelledSet(folder), weights).items():
            table.add_row(folder.name, name, f"{value:.3f}")
        table.add_section()
    Console().print(table)


def evaluate(labelled: LabelledSet, weights: Weights) -> dict[str, float]:
    frames, first = _perceive(labelled, weights), labelled.labels[0]
    figures: dict[str, float | None] = {}
    if "boxes" in first:
        for name, classes in GROUPS.items():
            figures[f"ap50_{name}"] = average_precision(
                [Matching.of(*frame, classes) for frame in frames]
            )
        shown = [
            Matching.of(
                label,
                scene.above_score(DEFAULT_MIN_SCORE),
                VEHICLES,
            )
            for label, scene in frames
        ]
        figures["distance_absrel"], figures["distance_recall"] = distance_error(shown) or (
            None,
            None,
        )
    if any("track" in box for box in first.get("boxes", [])):
        figures["idf1_vehicle"] = identity_f1(
            [(label, scene.above_score(DEFAULT_MIN_SCORE)) for label, scene in frames]
        )
    for tag in ("weather", "timeofday"):
        right = [
            getattr(scene, tag) == label[tag]
            for label, scene in frames
            if label.get(tag, "undefined") != "undefined"
        ]
        figures[f"{tag}_accuracy"] = float(np.mean(right)) if right else None
    if "lanes" in first:
        figures["lane_f1"], figures["ego_lane_f1"] = lane_f1(frames)
    if "lidar" in first:
        lidar = (
            cv2.imread(str(labelled.folder / label["lidar"]), cv2.IMREAD_UNCHANGED)
            for label, _ in frames
        )
        errors = [
            depth_error(np.asarray(true) / STEPS_PER_METRE, scene.depth_m)
            for true, (_, scene) in zip(lidar, frames, strict=True)
        ]
        figures["depth_absrel"] = float(np.mean(errors))
    return {name: value for name, value in figures.items() if value is not None}


def _perceive(labelled: LabelledSet, weights: Weights) -> Judged:
    folder, labels = labelled.folder, labelled.labels
    camera = Camera()
    if (folder / "camera.yaml").exists():
        camera = read_camera(folder / "camera.yaml")
        camera = camera.with_height(camera.mount.height_m or LIDAR_CAR_CAMERA_HEIGHT_M)
    if "image" in labels[0]:
        frames = Stills(folder, [folder / label["image"] for label in labels], None).frames()
    else:
        frames = open_source(folder / "video.mp4").frames()
    with Pipeline(frames, Perceiver(camera, AP_MIN_SCORE, weights=weights)) as pipeline:
        scenes = [scene for _, scene in track(pipeline, folder.name, len(labels), transient=True)]
    return list(zip(labels, scenes, strict=True))
