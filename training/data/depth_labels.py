"""Dense depth from whatever a frame has: a measured map, a teacher's, and its road users' boxes."""

import functools
import math

import cv2
import numpy as np

from calibration.arrays import Array
from perception.labels import USUAL_HEIGHT_M, VEHICLES
from training.data.labels import DEPTH_STEPS_PER_LOG_METRE, Label, focal_px

STRIDE = 3  # of the map, in the stored picture
# Weights against 1 for a measured map.
TEACHER_WEIGHT, USUAL_HEIGHT_WEIGHT, MEASURED_BOX_WEIGHT = 0.45, 0.7, 1.0
BODY_SHARE = 0.92  # of its 3D box's length and width that a vehicle fills


def depth_target(label: Label, pictures: dict[str, Array]) -> Array | None:
    """(h, w, 2): log metres and weight. The surer source is drawn over the less sure."""
    if not ({"teacher_depth", "depth"} & pictures.keys() or "intrinsics" in label):
        return None
    size = (round(label["width"] / STRIDE), round(label["height"] / STRIDE))
    depth = np.zeros((size[1], size[0], 2), np.float32)
    if "teacher_depth" in pictures:
        depth[..., 0] = cv2.resize(pictures["teacher_depth"], size) / DEPTH_STEPS_PER_LOG_METRE
        depth[..., 1] = TEACHER_WEIGHT
    if not label.get("simulated"):
        _cut_in_road_users(depth, label, pictures.get("road"))
    if "depth" in pictures:
        measured = cv2.resize(pictures["depth"], size, interpolation=cv2.INTER_NEAREST_EXACT)
        known = measured > 0
        depth[known, 0] = measured[known] / DEPTH_STEPS_PER_LOG_METRE
        depth[known, 1] = 1.0
    return depth


def _cut_in_road_users(depth: Array, label: Label, road: Array | None) -> None:
    """Far to near. A teacher alone blurs them into the road."""
    ranged = [(m, box) for box in label.get("boxes", []) if (m := _distance_m(box, label))]
    for distance_m, box in sorted(ranged, key=lambda pair: -pair[0]):
        x0, y0, x1, y1 = (max(round(edge / STRIDE), 0) for edge in box["box"])
        cells = depth[y0:y1, x0:x1]
        body = _rounded_box(*cells.shape[:2])
        if road is not None:
            body = body & (road[1::STRIDE, 1::STRIDE][y0:y1, x0:x1] == 0)
        if "centre_m" in box and box["class"] in VEHICLES:
            fx, _, cx, _ = label["intrinsics"]
            rays = (STRIDE * (x0 + np.arange(cells.shape[1]) + 0.5) - cx) / fx
            depths_m = _flank_depths_m(box, rays)
        else:  # most of a body is a little behind its nearest corner
            depths_m = np.full(cells.shape[1], distance_m + 0.5)
        weight = MEASURED_BOX_WEIGHT if box.get("distance_m") else USUAL_HEIGHT_WEIGHT
        np.copyto(cells[..., 0], np.log(depths_m.clip(1)), where=body)
        cells[body, 1] = weight


def _distance_m(box: Label, label: Label) -> float | None:
    if box.get("distance_m") and box["class"] != "ignore":
        return float(box["distance_m"]) if (box.get("occluded") or 0) < 2 else None
    x0, y0, x1, y1 = box["box"]
    is_whole = min(x0, y0) > 1 and x1 < label["width"] - 2 and y1 < label["height"] - 2
    if box["class"] in ("car", "person") and is_whole and y1 - y0 > 8:
        return float(focal_px(label) * USUAL_HEIGHT_M[box["class"]] / (y1 - y0))
    return None


def _flank_depths_m(box: Label, rays: Array) -> Array:
    """Where each ray (x/z) enters the footprint of a 3D box, or passes nearest to it."""
    heading = math.radians(box["heading_deg"])
    axes = np.array(
        [[math.sin(heading), math.cos(heading)], [math.cos(heading), -math.sin(heading)]]
    )
    centre = axes @ np.array(box["centre_m"])[::2]
    halves = BODY_SHARE * np.array(box["size_m"][:2]) / 2
    directions = np.column_stack([rays, np.ones_like(rays)]) @ axes.T + 1e-9
    near, far = np.sort([(centre - halves) / directions, (centre + halves) / directions], 0)
    return np.minimum(near.max(1), far.min(1)).clip(
        box["distance_m"], box["centre_m"][2] + halves[0]
    )


@functools.lru_cache(maxsize=4096)
def _rounded_box(rows: int, columns: int) -> Array:
    return np.linspace(-1, 1, columns) ** 4 + np.linspace(-1, 1, rows)[:, None] ** 4 < 1
