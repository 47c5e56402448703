"""Every figure that a set's labels allow, overall and broken down."""

from pathlib import Path

import cv2
import numpy as np

from perception.labels import VEHICLES
from perception.thresholds import DEFAULT_MIN_SCORE
from recordings.outputs.depth_maps import STEPS_PER_METRE
from training.evaluation import drive_metrics, metrics, track_metrics
from training.evaluation.lane_metrics import lane_f1
from training.evaluation.metrics import Figures, Judged, Matching

GROUPS = {
    "vehicle": VEHICLES,
    "person": {"person", "cyclist"},
    "animal": {"animal"},
    "traffic_light": {"traffic_light"},
    "traffic_sign": {"traffic_sign"},
}
LIGHTING = {"day": {"daytime", "dawn/dusk"}, "night": {"night"}}
DISTANCE_BANDS_M = ((4, 15), (15, 30), (30, 60))


def figures(frames: Judged, folder: Path) -> dict[str, float]:
    """`frames` hold weak objects too; all but AP is measured at the default threshold."""
    shown, first = as_shown(frames), frames[0][0]
    found = dict(_tags(frames))
    if "boxes" in first:
        found |= dict(_detection(frames, shown)) | dict(_distance(shown)) | dict(_cuboids(shown))
    if any("track" in box for label, _ in frames for box in label.get("boxes", [])):
        found["idf1_vehicle"] = track_metrics.identity_f1(shown)
        found["closing_mae_mps"], found["closing_coverage"] = track_metrics.closing_error(shown)
    if "lead_distance_m" in first:
        found["lead_absrel"], found["lead_closing_mae_mps"] = track_metrics.lead_errors(shown)
    if "speed_mps" in first:
        found |= dict(drive_metrics.own_speed(frames))
    if "intrinsics" in first or "focal_px" in first:
        focal_px = first.get("focal_px") or first["intrinsics"][0]
        found |= dict(drive_metrics.lens(frames[-1][1], focal_px))
    if "time_s" in first:
        starts_s = [*drive_metrics.warning_starts_s([scene for _, scene in frames])]
        found["collision_warnings"] = len(starts_s)
    if "lanes" in first:
        found["lane_f1"], found["ego_lane_f1"] = lane_f1(frames)
    if "lidar" in first:
        found["depth_absrel"] = metrics.mean(
            [
                metrics.depth_error(_lidar_m(folder / label["lidar"]), scene.depth_m)
                for label, scene in frames
            ]
        )
    return {name: value for name, value in found.items() if value is not None}


def as_shown(frames: Judged) -> Judged:
    return [(label, scene.above_score(DEFAULT_MIN_SCORE)) for label, scene in frames]


def _detection(frames: Judged, shown: Judged) -> Figures:
    for group, classes in GROUPS.items():
        matchings = [Matching.of(*frame, classes) for frame in frames]
        yield f"ap50_{group}", metrics.average_precision(matchings)
        for lighting, times in LIGHTING.items():
            lit = [
                each
                for each, (label, _) in zip(matchings, frames, strict=True)
                if label.get("timeofday") in times
            ]
            yield f"ap50_{group}, {lighting}", metrics.average_precision(lit)
        precision, recall, _ = metrics.precision_and_recall(
            [Matching.of(*frame, classes) for frame in shown]
        )
        if len(recall):
            yield f"precision_{group}", float(precision[-1])
            yield f"recall_{group}", float(recall[-1])
    yield "tall_vehicle_recall", metrics.tall_vehicle_recall(shown)
    yield "phantom_share", metrics.phantom_share(shown)
    yield "signal_accuracy", metrics.signal_accuracy(shown)


def _cuboids(shown: Judged) -> Figures:
    turns_deg, size_errors = metrics.cuboid_errors(shown)
    yield "axis_error_deg", metrics.mean(np.minimum(turns_deg, 180 - turns_deg))
    yield "facing_right_way", metrics.mean(turns_deg < 90)
    yield "size_absrel", metrics.mean(size_errors)


def _distance(shown: Judged) -> Figures:
    true_m, found_m = metrics.distances(shown)
    errors = np.abs(found_m / true_m - 1)
    is_found = np.isfinite(errors)
    yield "distance_absrel", metrics.mean(errors[is_found])
    for near_m, far_m in DISTANCE_BANDS_M:
        in_band = is_found & (true_m >= near_m) & (true_m < far_m)
        yield f"distance_absrel, {near_m} to {far_m} m", metrics.mean(errors[in_band])
    yield "distance_recall", metrics.mean(is_found)
    stated = [
        (abs(found.distance_m - truth["distance_m"]), found.distance_error_m, found.distance_m)
        for truth, found in metrics.ranged_vehicles(shown)
        if found and found.distance_m and found.distance_error_m
    ]
    if stated:
        true_errors_m, stated_errors_m, distances_m = np.transpose(stated)
        yield "interval_holds", metrics.mean(true_errors_m <= stated_errors_m)
        yield "interval_width", float(np.median(stated_errors_m / distances_m))


def _tags(frames: Judged) -> Figures:
    for tag in ("weather", "timeofday"):
        right = [
            getattr(scene, tag) == label[tag]
            for label, scene in frames
            if label.get(tag, "undefined") != "undefined"
        ]
        yield f"{tag}_accuracy", metrics.mean(right)


def _lidar_m(path: Path) -> np.ndarray:
    steps = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_UNCHANGED)
    return np.asarray(steps) / STEPS_PER_METRE
