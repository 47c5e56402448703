"""Gives detections to tracks. As in ByteTrack, weak detections keep a track but start none."""

from collections.abc import Iterator

import lap
import numpy as np

from calibration.arrays import Array
from perception.labels import IS_ROAD_USER, IS_VEHICLE, KIND_OF_CLASS
from perception.networks.detections import Detections, pairwise_iou
from perception.objects.riders import shared_shares
from perception.objects.track import Track
from perception.thresholds import CERTAIN_SCORE, DEFAULT_MIN_SCORE, WEAKEST_SCORE

CONFIRM_AFTER_S = 0.19
TOO_LONG_TO_WAIT_S = 0.5  # between frames, as in a time-lapse or before a first frame
FORGET_AFTER_S = 1.2  # longer than a wiper or a passing car hides something
# Each pass: whether it takes the strong detections or the weak, how much boxes are grown, and the
# least overlap. Growing lets small, fast or shaken boxes meet although they do not touch.
PASSES = ((True, 0.1, 0.4), (False, 0.1, 0.45), (True, 0.6, 0.22))
MAX_ROW_RATIO = 1.7
# Height in metres tells a van from the car that hides it. Both are in logs of it.
SAME_HEIGHT_WITHIN, HEIGHT_COST = 0.25, 2.0
SAME_USER_WITHIN_S, SAME_USER_FROM = 0.3, 0.45
SHAKE_FROM_TRACKS = 3
# Shake moves nearly every box alike. A passing queue moves only its own, and each differently.
SHAKEN_SHARE, SHAKEN_ALIKE_WITHIN = 0.75, 0.5


class Tracker:
    def __init__(self, ids: Iterator[int]) -> None:
        self.tracks: list[Track] = []
        self._ids = ids

    def update(self, found: Detections, elapsed_s: float, turning: float = 0.0) -> dict[int, Track]:
        """Returns the track of each detection that has one, by the detection's index."""
        # An unconfirmed track gets no second chance.
        self.tracks = [
            t
            for t in self.tracks
            if t.unseen_s + elapsed_s < FORGET_AFTER_S and (t.is_confirmed or not t.unseen_s)
        ]
        for track in self.tracks:
            track.predict(elapsed_s, turning)
        owners = self._associate(found)
        if self._remove_shake(found, owners):
            owners = self._associate(found)

        for index, seen in enumerate(found):
            if index in owners:
                owners[index].update(seen)
            elif seen.score >= DEFAULT_MIN_SCORE:
                owners[index] = track = Track(next(self._ids), seen)
                if other := self._seen_otherwise(track):
                    track.move_as(other)
                self.tracks.append(track)
        for track in owners.values():
            # The weaker it is, the longer it must last to be believed.
            doubt = (CERTAIN_SCORE - track.score) / (CERTAIN_SCORE - DEFAULT_MIN_SCORE)
            has_lasted = track.seen_for_s >= doubt * CONFIRM_AFTER_S
            track.is_confirmed |= has_lasted or elapsed_s >= TOO_LONG_TO_WAIT_S
        return owners

    def _seen_otherwise(self, new: Track) -> Track | None:
        """The same road user's track of another kind: their machine, or a tricycle as a lorry."""
        kind = KIND_OF_CLASS[new.class_index]
        others = [
            each
            for each in self.tracks
            if each.range
            and each.unseen_s < SAME_USER_WITHIN_S
            and KIND_OF_CLASS[each.class_index] != kind
        ]
        if not (others and IS_ROAD_USER[new.class_index]):
            return None
        boxes = np.array([each.box for each in others])
        is_vehicle = IS_VEHICLE[[each.class_index for each in others]] | IS_VEHICLE[new.class_index]
        # Someone in front of a car lies within its box too, but fills little of it.
        fits = np.where(
            is_vehicle, pairwise_iou(new.box[None], boxes), shared_shares(new.box[None], boxes)
        )[0]
        return others[fits.argmax()] if fits.max() > SAME_USER_FROM else None

    def _associate(self, found: Detections) -> dict[int, Track]:
        owners: dict[int, Track] = {}
        if not (self.tracks and len(found)):
            return owners
        boxes = np.array([track.box for track in self.tracks])
        kinds = KIND_OF_CLASS[[track.class_index for track in self.tracks]]
        row_ratios = np.maximum(boxes[:, 3:] - boxes[:, 1:2], 1e-3) / (
            found.boxes[:, 3] - found.boxes[:, 1]
        )
        is_possible = (kinds[:, None] == KIND_OF_CLASS[found.classes]) & (
            np.abs(np.log(row_ratios)) < np.log(MAX_ROW_RATIO)
        )
        is_possible &= found.scores >= WEAKEST_SCORE
        # Between two tracks that fit alike, the one seen more lately wins.
        staleness = np.array([[0.15 * track.unseen_s] for track in self.tracks])
        height_ratios = np.array([[track.height_m] for track in self.tracks]) / found.heights_m
        unlikeness = staleness + HEIGHT_COST * (
            np.abs(np.log(height_ratios)) - SAME_HEIGHT_WITHIN
        ).clip(0)
        is_strong, overlaps_by_growth = found.scores >= DEFAULT_MIN_SCORE, {}
        for takes_strong, growth, least_iou in PASSES:
            allowed = is_possible & (is_strong == takes_strong)
            if not allowed.any():
                continue
            if growth not in overlaps_by_growth:
                grown = _grown(np.concatenate([boxes, found.boxes]), growth)
                overlaps_by_growth[growth] = pairwise_iou(grown[: len(boxes)], grown[len(boxes) :])
            overlaps = overlaps_by_growth[growth]
            allowed &= overlaps > least_iou
            if not allowed.any():
                continue
            # Squared, so that one close match outweighs two loose ones.
            costs = np.where(allowed, 1 - overlaps**2 + unlikeness, 9.0)
            columns = lap.lapjv(costs, extend_cost=True, cost_limit=1.0)[1]
            rows = (columns >= 0).nonzero()[0]
            is_possible[rows] = is_possible[:, columns[rows]] = False
            owners |= {int(columns[row]): self.tracks[row] for row in rows.tolist()}
        return owners

    def _remove_shake(self, found: Detections, owners: dict[int, Track]) -> bool:
        """Move every track by what most have in common.

        True if that was enough to change a match.
        """
        settled = {index: track for index, track in owners.items() if track.hits > 2}
        if len(settled) < SHAKE_FROM_TRACKS:
            return False
        boxes = found.boxes[list(settled)]
        errors = boxes - [track.box for track in settled.values()]
        moves = (errors[:, :2] + errors[:, 2:]) / 2
        shift = np.sort(moves, 0)[len(settled) // 2]
        reach = np.abs(shift).max()
        are_alike = np.abs(moves - shift).max(1) < SHAKEN_ALIKE_WITHIN * reach
        if are_alike.mean() < SHAKEN_SHARE or reach < 0.1 * (boxes[:, 3] - boxes[:, 1]).min():
            return False
        for track in self.tracks:
            track.shake(shift)
        return True


def _grown(boxes: Array, share: float) -> Array:
    margins = share * np.maximum(boxes[:, 2:] - boxes[:, :2], 1e-3)
    return np.hstack([boxes[:, :2] - margins, np.maximum(boxes[:, 2:], boxes[:, :2]) + margins])
