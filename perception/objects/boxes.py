"""Detections as the geometry sees them."""

from dataclasses import dataclass, fields
from functools import cached_property

import numpy as np

from calibration.arrays import Array
from perception.labels import CLASSES, IS_ROAD_USER, IS_VEHICLE
from perception.networks.detections import Detections
from perception.rig.snapshot import Rig

EDGE_MARGIN = 0.03  # of the picture's height; a cut-off box stops about this short of the edge
BOX_EDGE_NOISE_PX = 0.8
OVERHANG_M = 0.6
# By class: how far its height may be from the network's guess, as a share.
_SIZE_DEVIATION = {"car": 0.08, "person": 0.08, "bus": 0.15, "truck": 0.2}
SIZE_DEVIATIONS = np.array([_SIZE_DEVIATION.get(name, 0.18) for name in CLASSES])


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
    def of(cls, detections: Detections, rig: Rig) -> LevelBoxes:
        view = rig.view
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
            shows_bottom=y1 < rig.bonnet_row - margin,
            shows_sides=(x0 > margin) & (x1 < width - margin),
        )

    def __getitem__(self, which: Array) -> LevelBoxes:
        return LevelBoxes(*(getattr(self, each.name)[which] for each in fields(self)))

    @cached_property
    def rows(self) -> Array:
        return np.maximum(self.bottom - self.top, 1.0)

    @cached_property
    def shows_rear(self) -> Array:
        """A vehicle straight ahead, whose box is as wide as its rear and no wider."""
        is_ahead = np.abs(self.left + self.right) < 1.3 * (self.right - self.left)
        is_ahead &= self.right - self.left < 2.0 * self.rows  # a longer one is side on
        return is_ahead & self.shows_sides & IS_VEHICLE[self.detections.classes]

    @property
    def sides_that_scale(self) -> tuple[Array, Array]:
        """Each box's height and width, or NaN where that does not go as one over distance."""
        rows = np.where(self.shows_top & self.shows_bottom & self.shows_sides, self.rows, np.nan)
        return rows, np.where(self.shows_rear, self.right - self.left, np.nan)

    @cached_property
    def overhangs_m(self) -> Array:
        """A vehicle's wheels and its widest part, which bound its box, are behind its bumper."""
        return OVERHANG_M * IS_VEHICLE[self.detections.classes]

    @cached_property
    def size_deviations(self) -> Array:
        """Of the log of anything worked out from a box's height; infinite where that is cut off."""
        classes = self.detections.classes
        deviations = np.hypot(SIZE_DEVIATIONS[classes], 1.4 * BOX_EDGE_NOISE_PX / self.rows)
        is_whole = self.shows_top & self.shows_bottom & IS_ROAD_USER[classes]
        return np.where(is_whole, deviations * np.where(self.shows_sides, 1, 2), np.inf)
