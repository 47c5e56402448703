"""Looks at what lies along and between boundaries: paint, road or vehicles."""

from dataclasses import dataclass

import cv2
import numpy as np

from calibration.arrays import Array
from perception.lanes.shape import RoadShape
from perception.networks.maths import sigmoid
from perception.networks.observation import OUTSIDE, VEHICLE, Observation
from perception.rig.level_view import LevelView

MIN_SAMPLES = 3
PAINT_CONTRAST = 1.13  # paint is this much brighter than the road on both sides of it
SAME_SURFACE_WITHIN = 0.2  # and those sides are alike, where a kerb's are not
BLACK_LEVEL = 10.0  # keeps noise in the dark from looking like contrast
FAINTEST_LINE = 0.015  # mean probability along it
MIN_PAINTED_SHARE = 0.15  # a dashed line is mostly gaps

# Drops below the horizon, as shares of the focal length: about 4 to 30 camera heights away.
_DROPS = np.geomspace(0.035, 0.26, 24)
# Across a line, in widths of a line: road, five places where the paint may be, road.
_ACROSS = np.array([-2.4, -1.2, -0.6, 0.0, 0.6, 1.2, 2.4])
_LINE_WIDTH = 0.11  # camera heights


@dataclass(frozen=True)
class Surface:
    shape: RoadShape
    view: LevelView
    observation: Observation

    def is_painted(self, offsets: Array) -> Array:
        """(N,) bool. The lane map also marks kerbs and the feet of barriers, which are not."""
        drops = _DROPS * self.view.focal
        centres = self.shape.u(offsets[:, None], drops)
        widths = np.maximum(_LINE_WIDTH * drops, 1.5 * np.hypot(1, offsets[:, None]))
        shares = self._shares(centres[..., None] + widths[..., None] * _ACROSS, drops[:, None])
        image = self.observation.image
        places = (shares * image.shape[1::-1] - 0.5).astype(np.float32).reshape(-1, len(_ACROSS), 2)
        colours = cv2.remap(image, places[..., 0], places[..., 1], cv2.INTER_LINEAR) + BLACK_LEVEL
        left, right = colours[:, 0], colours[:, -1]
        # White and yellow paint are both bright in red.
        is_brighter = colours[:, 1:-1, 0].max(1) > PAINT_CONTRAST * np.maximum(left, right)[:, 0]
        is_paint = is_brighter & (np.abs(np.log(left / right)).max(1) < SAME_SURFACE_WITHIN)
        is_visible = self._look_up(shares[:, :, len(_ACROSS) // 2]) < VEHICLE
        painted = (is_paint.reshape(is_visible.shape) & is_visible).sum(1)
        return painted >= np.maximum(MIN_PAINTED_SHARE * is_visible.sum(1), 2)

    def share(self, left: float, right: float, *kinds: int) -> float:
        """How much of the visible strip between two offsets is of these kinds."""
        drops = _DROPS[::3, None] * self.view.focal
        offsets = left + (right - left) * np.array([0.25, 0.5, 0.75])
        counts = np.bincount(
            self._look_up(self._shares(self.shape.u(offsets, drops), drops)).ravel(), minlength=4
        )
        return float(counts[list(kinds)].sum() / max(counts[:OUTSIDE].sum(), MIN_SAMPLES))

    def faint_line_near(self, offset: float, reach: float) -> float | None:
        """Where the lane map peaks, even too weakly for keypoints; None if nowhere."""
        offsets, drops = offset + np.linspace(-reach, reach, 21), _DROPS * self.view.focal
        logits = self.observation.outputs.lane_logits
        places = (
            self._shares(self.shape.u(offsets[:, None], drops), drops) * logits.shape[::-1] - 0.5
        ).astype(np.float32)
        along = cv2.remap(
            logits, places[..., 0], places[..., 1], cv2.INTER_LINEAR, borderValue=(-9,)
        )
        strengths = sigmoid(along) @ _DROPS / _DROPS.sum()  # near rows tell offsets apart best
        best = int(strengths.argmax())
        is_peak = strengths[best] > max(FAINTEST_LINE, 2 * float(np.median(strengths)))
        return float(offsets[best]) if is_peak and 0 < best < len(offsets) - 1 else None

    def is_blocked_beyond(self, offsets: Array, drop: float) -> bool:
        """Whether a vehicle covers any of these boundaries just beyond `drop`."""
        drops = drop * np.array([0.9, 0.7])
        return bool(
            (
                self._look_up(self._shares(self.shape.u(offsets[:, None], drops), drops)) == VEHICLE
            ).any()
        )

    def _shares(self, u: Array, drops: Array) -> Array:
        """(..., 2) places as shares of the picture's width and height."""
        points = np.stack([u, 0 * u + drops + self.shape.horizon_v], -1)
        return self.view.to_pixels(points) / self.view.lens.size

    def _look_up(self, shares: Array) -> Array:
        rows, columns = self.observation.ground.shape
        x = (shares[..., 0] * (columns - 2) + 1).clip(0, columns - 1).astype(int)
        y = (shares[..., 1] * (rows - 2) + 1).clip(0, rows - 1).astype(int)
        return self.observation.ground[y, x]
