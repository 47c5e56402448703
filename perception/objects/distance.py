"""Each road user's distance: its size, its footing and the depth map, fused by uncertainty."""

from typing import NamedTuple

import numpy as np

from calibration.arrays import Array
from calibration.estimate import NINE_IN_TEN, Estimate
from perception.labels import CLASSES, IS_ROAD_USER, USUAL_WIDTH_M
from perception.networks.detections import Detections
from perception.objects.boxes import BOX_EDGE_NOISE_PX, SIZE_DEVIATIONS, LevelBoxes
from perception.objects.riders import mounted_pairs
from perception.rig.level_view import LevelView
from perception.rig.snapshot import Rig

CUES = ("height", "footing", "width", "depth map")
VEHICLE_LENGTH_M = 4.5
DEPTH_MAP_DEVIATION = 0.2
WIDER_BY = 1.15  # than its class's usual width, at most
ROAD_SLOPE_DEVIATION_RAD = 0.006  # the road under an object is not quite the plane under the car
CROSS_SLOPE_DEVIATION_RAD = 0.02  # camber, kerbs, and what is left of the roll
# The cues share the box, and what the network makes of the object's size.
CUE_CORRELATION = 0.5
WIDTHS_M = np.array([USUAL_WIDTH_M.get(name, np.nan) for name in CLASSES])


class Ranges(NamedTuple):
    """(N,) each."""

    distances_m: Array  # along the camera's axis; NaN for signs and lights
    bearings: Array  # of each object's middle: metres right of the car's centre line, over distance
    spans: Array  # of its box, likewise
    error_shares: Array  # of the distance: the truth is within it 9 times in 10


def distance_cues(
    boxes: LevelBoxes, rig: Rig, horizon: Estimate, depth_m: Array
) -> tuple[Array, Array]:
    """(cues, N) metres, and deviations of their logs: infinite for a cue that cannot be used."""
    detections, view, log_height = boxes.detections, rig.view, rig.log_height
    focal = view.focal
    by_size = focal * detections.heights_m / boxes.rows

    drops = np.maximum(boxes.bottom - horizon.value, 1e-3)
    by_footing = np.hypot(focal, horizon.value) * np.exp(log_height.value) / drops
    by_footing = np.maximum(by_footing - boxes.overhangs_m, 0.5)
    ahead_noise = np.linalg.norm(
        [horizon.deviation, BOX_EDGE_NOISE_PX, ROAD_SLOPE_DEVIATION_RAD * focal]
    )
    drop_noise = np.hypot(ahead_noise, CROSS_SLOPE_DEVIATION_RAD * (boxes.left + boxes.right) / 2)
    footing_deviations = np.hypot(drop_noise / drops, np.hypot(log_height.deviation, 0.05))
    stands_on_road = boxes.shows_bottom & (detections.classes != CLASSES.index("cyclist"))

    cues = np.array(
        [
            by_size,
            by_footing,
            np.fmax(_by_width(boxes, focal) - boxes.overhangs_m, 0.5),
            _depth_at(detections, view, depth_m),
        ]
    )
    deviations = np.array(
        [
            boxes.size_deviations,
            np.where(stands_on_road, footing_deviations, np.inf),
            np.where(boxes.shows_rear, 1.3 * SIZE_DEVIATIONS[detections.classes], np.inf),
            np.full(len(detections), DEPTH_MAP_DEVIATION),
        ]
    )
    return cues, deviations


def measure_ranges(boxes: LevelBoxes, rig: Rig, horizon: Estimate, depth_m: Array) -> Ranges:
    detections, focal = boxes.detections, rig.view.focal
    cues, deviations = distance_cues(boxes, rig, horizon, depth_m)
    by_size, by_width = cues[0], _by_width(boxes, focal)
    log_distances, log_deviations = _fused(np.log(cues), deviations)
    riders, machines = mounted_pairs(detections)
    if len(riders):
        both = np.array([riders, machines])
        log_distances[both], log_deviations[both] = _fused(
            log_distances[both], log_deviations[both]
        )
    fused = np.exp(log_distances)
    # A box that is cut off is at least as tall as it looks, so no further than its size says.
    # Likewise as wide, if it is a vehicle that spans the middle of the view.
    at_most = np.where(boxes.left * boxes.right < 0, np.fmin(by_size, WIDER_BY * by_width), by_size)
    fused = np.where(np.isinf(deviations[0]), np.minimum(fused, at_most), fused)
    bearings = _middles_m(boxes, fused, focal) / fused + np.tan(rig.yaw_rad)
    bearings += rig.mount.lateral_m / fused
    return Ranges(
        np.where(IS_ROAD_USER[detections.classes], fused, np.nan),
        bearings,
        (boxes.right - boxes.left) / focal,
        NINE_IN_TEN * np.hypot(log_deviations, rig.lens_doubt.deviation),
    )


def _by_width(boxes: LevelBoxes, focal: float) -> Array:
    return focal * WIDTHS_M[boxes.detections.classes] / np.maximum(boxes.right - boxes.left, 1.0)


def _fused(cues: Array, deviations: Array) -> tuple[Array, Array]:
    """(cues, N) to the weighted mean, and its deviation. Cues that disagree make it less sure."""
    precisions = 1 / deviations
    total = (precisions**2).sum(0)
    weights = precisions**2 / total
    mean = (weights * cues).sum(0)
    if_apart, if_alike = 1 / total, (precisions.sum(0) / total) ** 2
    scatter = ((weights * (cues - mean)) ** 2).sum(0)
    return mean, np.sqrt(if_apart + CUE_CORRELATION * (if_alike - if_apart) + scatter)


def _middles_m(boxes: LevelBoxes, distances_m: Array, focal: float) -> Array:
    """Right of the camera's axis. The box of a vehicle to one side also spans its flank."""
    side = np.where(boxes.left + boxes.right > 0, 1, -1)
    inner, outer = np.sort([side * boxes.left, side * boxes.right], 0) / focal
    widths_m = WIDTHS_M[boxes.detections.classes]
    # The inner edge is a corner somewhere between the vehicle's near end and its far end.
    flank_m = np.where(boxes.shows_sides, outer * distances_m - widths_m, np.inf)
    inner_m = np.clip(
        flank_m,
        inner * distances_m,
        np.maximum(inner * distances_m, inner * (distances_m + VEHICLE_LENGTH_M)),
    )
    outer_m = np.where(
        boxes.shows_sides, outer * distances_m, np.maximum(inner_m + widths_m, outer * distances_m)
    )
    return side * np.where(np.isnan(widths_m), (inner + outer) * distances_m, inner_m + outer_m) / 2


def _depth_at(detections: Detections, view: LevelView, depth_m: Array) -> Array:
    """The median of five cells in the lower middle of each box."""
    across, down = np.array([0.5, 0.35, 0.65, 0.5, 0.5]), np.array([0.6, 0.6, 0.6, 0.45, 0.75])
    x0, y0, x1, y1 = (detections.boxes / (view.lens.size * 2) * (depth_m.shape[::-1] * 2)).T[
        ..., None
    ]
    cells = depth_m[(y0 + down * (y1 - y0)).astype(int), (x0 + across * (x1 - x0)).astype(int)]
    return np.sort(cells, 1)[:, 2]
