"""One object over time."""

import copy
import math
from typing import NamedTuple

import numpy as np

from calibration.arrays import Array
from calibration.estimate import smoothing_gain
from calibration.kalman import KalmanFilter, Wander
from perception.labels import CLASSES
from perception.networks.detections import Detection
from perception.objects.attributes import averaged, kept_for
from perception.objects.bearing import NOISE_M, Bearing
from perception.objects.ranging import Range, Sighting

# In sizes of the box: its edges' noise, how fast it may be moving, and how fast that may change.
BOX_NOISE, BOX_RATE_DEVIATION, BOX_WANDER = 0.03, 2.0, Wander(rate=1.0, is_gradual=True)
SCORE_RISE_S, SCORE_FALL_S = 0.08, 2.5  # a slow fall keeps a box from flickering at the threshold
CLASS_MEMORY_S, HEIGHT_MEMORY_S = 2.0, 1.5
BESIDE_FROM_M = 2.0
MAX_GROWTH = 0.1  # in a frame; any more is a box changing shape


class Place(NamedTuple):
    """One detection's part of `Ranges`."""

    bearing: float
    span: float
    error_share: float
    shows_sides: bool


class Track:
    def __init__(self, track_id: int, first: Detection) -> None:
        self.id, self.is_confirmed = track_id, False
        self.score, self.class_index = first.score, first.class_index
        self.attributes = kept_for(CLASSES[first.class_index], first.attributes)
        self.height_m = first.height_m  # as the network reads it off the object
        self.hits, self.seen_for_s, self.unseen_s = 1, 0.0, 0.0
        self.range: Range | None = None
        self.error_share = math.inf  # of its distance. Errors persist, so tracking removes little
        self.bearing: Bearing | None = None
        self.span_m = 0.0  # of its box
        self.shows_sides = False
        self._box = KalmanFilter(first.box.astype(float), BOX_NOISE, BOX_RATE_DEVIATION)
        self._class_votes = [0.0] * len(CLASSES)
        self._class_votes[first.class_index] = first.score

    @property
    def box(self) -> Array:
        return self._box.value

    def predict(self, elapsed_s: float, turning: float = 0.0) -> None:
        """`turning` is the car's own, in radians a second."""
        self.unseen_s += elapsed_s
        self._predict_box(elapsed_s)
        if self.range and self.bearing:
            closing_mps = self.range.likeliest_closing_mps
            self.bearing.predict(elapsed_s, self.range.distance_m, closing_mps, turning)
            self.range.predict(elapsed_s)

    def _predict_box(self, elapsed_s: float) -> None:
        """At a steady speed on the road, a box gathers speed in the picture as it grows."""
        _, top, _, bottom = self.box.tolist()
        _, top_rate, _, bottom_rate = self._box.rate.tolist()
        growth = elapsed_s * (bottom_rate - top_rate) / max(bottom - top, 1.0)
        quickening = 1 / (1 - min(max(growth, -MAX_GROWTH), MAX_GROWTH))
        # Once gives the mean rate over the step; twice, the rate at its end.
        self._box.rate = self._box.rate * quickening
        self._box.predict(elapsed_s, BOX_WANDER)
        self._box.rate = self._box.rate * quickening

    def move_as(self, other: Track) -> None:
        """Start from what is known of the other's motion."""
        self.range, self.bearing = copy.deepcopy((other.range, other.bearing))
        self.span_m, self.error_share, self.is_confirmed = (
            other.span_m,
            other.error_share,
            other.is_confirmed,
        )
        if self.range:
            self.range.forget_box()

    def shake(self, shift: Array) -> None:
        """The whole picture moved, which says nothing about this object's own motion."""
        self._box.value = self._box.value + np.tile(shift, 2)

    def update(self, seen: Detection) -> None:
        score, class_index = seen.score, seen.class_index
        self._box.update(seen.box, BOX_NOISE, gate=None)
        self.attributes = averaged(self.attributes, seen.attributes, self.unseen_s)
        gain = smoothing_gain(self.unseen_s, HEIGHT_MEMORY_S)
        self.height_m += gain * (seen.height_m - self.height_m)
        gain = smoothing_gain(self.unseen_s, SCORE_RISE_S if score > self.score else SCORE_FALL_S)
        self.score += gain * (score - self.score)
        kept = math.exp(-self.unseen_s / CLASS_MEMORY_S)
        self._class_votes = votes = [kept * vote for vote in self._class_votes]
        votes[class_index] += score
        if votes[class_index] > 1.3 * votes[self.class_index]:
            self.class_index = class_index
        self.hits = self.hits + 1
        self.seen_for_s = self.seen_for_s + self.unseen_s
        self.unseen_s = 0.0

    def locate(self, sighting: Sighting, place: Place) -> None:
        self.error_share, self.shows_sides = place.error_share, place.shows_sides
        if not (self.range and self.bearing):
            self.range, self.bearing = Range(sighting), Bearing(place.bearing, sighting.distance_m)
            return
        share = self.range.share
        self.range.update(sighting)
        distance_m, lateral_m = self.range.distance_m, place.bearing * sighting.distance_m
        is_leaving = lateral_m * self.bearing.rate > 0 and abs(lateral_m) > BESIDE_FROM_M
        if is_leaving and not place.shows_sides:
            self.bearing.pass_by(
                lateral_m / distance_m, distance_m, self.range.likeliest_closing_mps
            )
        else:
            self.span_m = place.span * distance_m
            noise_m = math.hypot(NOISE_M, BOX_NOISE * self.span_m)
            self.bearing.update(place.bearing, noise_m, distance_m, share)
