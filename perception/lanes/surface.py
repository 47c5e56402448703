"""Looks at what lies along and between boundaries: paint, road or vehicles."""

from dataclasses import dataclass

import cv2
import numpy as np

from calibration.arrays import Array
from perception.lanes.shape import RoadShape
from perception.networks.maths import sigmoid, softmax
from perception.networks.observation import OUTSIDE, VEHICLE, Observation
from perception.rig.level_view import LevelView

MIN_SAMPLES = 3
FAINTEST_LINE, DOUBTFUL_MARK = 0.015, 0.2  # mean probabilities along a line

# Drops below the horizon, as shares of the focal length: about 4 to 30 camera heights away.
_DROPS = np.geomspace(0.035, 0.26, 24)


@dataclass(frozen=True)
class Surface:
    shape: RoadShape
    view: LevelView
    observation: Observation

    def kinds(self, offsets: Array) -> Array:
        """(N, lane kinds): the network's word along each boundary. A faint one sums to under 1."""
        drops, outputs = _DROPS * self.view.focal, self.observation.outputs
        shares = self._shares(offsets[:, None], drops)
        in_sight = _DROPS * (self._look_up(shares) < VEHICLE)
        weights = in_sight * sigmoid(_sample(outputs.lane_logits, shares))
        evidence = (weights + DOUBTFUL_MARK * in_sight).sum(1, keepdims=True) + 1e-4
        chances = softmax(_sample(cv2.merge(list(outputs.lane_kind_logits)), shares))
        return (weights[..., None] * chances).sum(1) / evidence

    def share(self, left: float, right: float, *kinds: int) -> float:
        """How much of the visible strip between two offsets is of these kinds."""
        drops = _DROPS[::3, None] * self.view.focal
        offsets = left + (right - left) * np.array([0.25, 0.5, 0.75])
        counts = np.bincount(self._look_up(self._shares(offsets, drops)).ravel(), minlength=4)
        return int(counts[list(kinds)].sum()) / max(int(counts[:OUTSIDE].sum()), MIN_SAMPLES)

    def faint_line_near(self, offset: float, reach: float) -> float | None:
        """Where the lane map peaks, even too weakly for keypoints; None if nowhere."""
        offsets, drops = offset + np.linspace(-reach, reach, 21), _DROPS * self.view.focal
        shares = self._shares(offsets[:, None], drops)
        along = _sample(self.observation.outputs.lane_logits, shares)
        strengths = sigmoid(along) @ _DROPS / _DROPS.sum()  # near rows tell offsets apart best
        best = int(strengths.argmax())
        is_peak = strengths[best] > max(FAINTEST_LINE, 2 * float(np.median(strengths)))
        return float(offsets[best]) if is_peak and 0 < best < len(offsets) - 1 else None

    def is_blocked_beyond(self, offsets: Array, drop: float) -> bool:
        """Whether a vehicle covers any of these boundaries just beyond `drop`."""
        drops = drop * np.array([0.9, 0.7])
        return bool((self._look_up(self._shares(offsets[:, None], drops)) == VEHICLE).any())

    def _shares(self, offsets: Array, drops: Array) -> Array:
        """(..., 2) places as shares of the picture's width and height."""
        u = self.shape.u(offsets, drops, self.view.focal)
        points = np.stack([u, 0 * u + drops + self.shape.horizon_v], -1)
        return self.view.to_pixels(points) / self.view.lens.size

    def _look_up(self, shares: Array) -> Array:
        rows, columns = self.observation.ground.shape
        x = (shares[..., 0] * (columns - 2) + 1).clip(0, columns - 1).astype(int)
        y = (shares[..., 1] * (rows - 2) + 1).clip(0, rows - 1).astype(int)
        return self.observation.ground[y, x]


def _sample(logits: Array, shares: Array) -> Array:
    places = (shares * logits.shape[1::-1] - 0.5).astype(np.float32)
    return cv2.remap(
        logits, places[..., 0], places[..., 1], cv2.INTER_LINEAR, borderValue=(-9,) * 3
    )
