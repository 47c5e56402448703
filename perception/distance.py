"""Each road user's distance: its size, its footing and the depth map, fused by uncertainty."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from calibration.arrays import Array
from calibration.estimate import Estimate
from perception.detection import Detections
from perception.labels import CLASSES, USUAL_HEIGHT_M
from perception.level_view import LevelView

EDGE_MARGIN = 0.012  # of the picture's height; a box this near an edge is cut off by it
BOX_EDGE_NOISE_PX = 0.8
OVERHANG_M = 0.5
DEPTH_MAP_DEVIATION = 0.2
ROAD_SLOPE_DEVIATION_RAD = 0.006  # the road under an object is not quite the plane under the car
# By class: how far its height may be from the network's guess, as a share; and its usual width.
_SIZE_DEVIATION = {"car": 0.08, "person": 0.08, "bus": 0.15, "truck": 0.2}
_WIDTH_M = {"car": 1.8, "bus": 2.55, "truck": 2.4}
SIZE_DEVIATIONS = np.array([_SIZE_DEVIATION.get(name, 0.18) for name in CLASSES])
WIDTHS_M = np.array([_WIDTH_M.get(name, np.nan) for name in CLASSES])
IS_ROAD_USER = np.array([name in USUAL_HEIGHT_M for name in CLASSES])


@dataclass(frozen=True)
class LevelBoxes:
    """Detections in the level view, and which of their edges can be believed."""

    detections: Detections
    left: Array
    top: Array
    right: Array
    bottom: Array
    shows_top: Array
    shows_bottom: Array
    shows_sides: Array

    @classmethod
    def of(cls, detections: Detections, view: LevelView, bonnet_row: float) -> "LevelBoxes":
        x0, y0, x1, y1 = detections.boxes.T
        x, y = (x0 + x1) / 2, (y0 + y1) / 2
        edges = view.from_pixels(np.array([(x0, y), (x, y0), (x1, y), (x, y1)]).transpose(0, 2, 1))
        width, height = view.lens.size
        margin = EDGE_MARGIN * height
        return cls(
            detections,
            left=edges[0, :, 0],
            top=edges[1, :, 1],
            right=edges[2, :, 0],
            bottom=edges[3, :, 1],
            shows_top=y0 > margin,
            shows_bottom=y1 < bonnet_row - margin,
            shows_sides=(x0 > margin) & (x1 < width - margin),
        )

    @property
    def rows(self) -> Array:
        return np.maximum(self.bottom - self.top, 1.0)

    @property
    def overhangs_m(self) -> Array:
        """A box ends where the wheels stand, which is behind the bumper."""
        return OVERHANG_M * np.isfinite(WIDTHS_M[self.detections.classes])

    @cached_property
    def size_deviations(self) -> Array:
        """Of the log of anything worked out from a box's height; infinite where that is cut off."""
        classes = self.detections.classes
        deviations = np.hypot(SIZE_DEVIATIONS[classes], 1.4 * BOX_EDGE_NOISE_PX / self.rows)
        is_whole = self.shows_top & self.shows_bottom & IS_ROAD_USER[classes]
        return np.where(is_whole, deviations * np.where(self.shows_sides, 1, 2), np.inf)


def distances_m(
    boxes: LevelBoxes, view: LevelView, horizon: Estimate, log_height: Estimate, depth_m: Array
) -> Array:
    """(N,) along the camera's axis; NaN for signs and lights, which give no cue to trust."""
    detections, focal = boxes.detections, view.focal
    by_size = focal * detections.heights_m / boxes.rows

    drops = np.maximum(boxes.bottom - horizon.value, 1e-3)
    by_footing = np.hypot(focal, horizon.value) * np.exp(log_height.value) / drops
    by_footing = np.maximum(by_footing - boxes.overhangs_m, 0.5)
    drop_noise = np.linalg.norm(
        [horizon.deviation, BOX_EDGE_NOISE_PX, ROAD_SLOPE_DEVIATION_RAD * focal]
    )
    footing_deviations = np.hypot(drop_noise / drops, np.hypot(log_height.deviation, 0.05))
    stands_on_road = boxes.shows_bottom & (detections.classes != CLASSES.index("cyclist"))

    # Width is only needed, and only means the rear's width, for a vehicle close ahead.
    by_width = focal * WIDTHS_M[detections.classes] / np.maximum(boxes.right - boxes.left, 1.0)
    is_ahead = (boxes.left < 0) & (boxes.right > 0) & boxes.shows_sides & np.isfinite(by_width)

    cues = np.array(
        [
            by_size,
            by_footing,
            np.nan_to_num(by_width, nan=1.0),
            _depth_at(detections, view, depth_m),
        ]
    )
    deviations = np.array(
        [
            boxes.size_deviations,
            np.where(stands_on_road, footing_deviations, np.inf),
            np.where(is_ahead & np.isinf(boxes.size_deviations), 0.08, np.inf),
            np.full(len(detections), DEPTH_MAP_DEVIATION),
        ]
    )
    fused = np.exp(np.average(np.log(cues), 0, deviations**-2.0))
    # A box that is cut off is at least as tall as it looks, so no further than its size says.
    fused = np.where(np.isinf(deviations[0]), np.minimum(fused, by_size), fused)
    return np.where(IS_ROAD_USER[detections.classes], fused, np.nan)


def _depth_at(detections: Detections, view: LevelView, depth_m: Array) -> Array:
    """The median of five cells in the lower middle of each box."""
    across, down = np.array([0.5, 0.35, 0.65, 0.5, 0.5]), np.array([0.6, 0.6, 0.6, 0.45, 0.75])
    x0, y0, x1, y1 = (detections.boxes / (view.lens.size * 2) * (depth_m.shape[::-1] * 2)).T[
        ..., None
    ]
    cells = depth_m[(y0 + down * (y1 - y0)).astype(int), (x0 + across * (x1 - x0)).astype(int)]
    return np.sort(cells, 1)[:, 2]
