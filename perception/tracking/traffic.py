"""From one frame's boxes and distances to the Scene's objects, steadied by their tracks."""

import math
from collections.abc import Iterator

import numpy as np

from calibration.arrays import Size
from perception.distance import LevelBoxes, Ranges
from perception.labels import CLASSES
from perception.scene import SceneObject
from perception.tracking.ranging import Sighting
from perception.tracking.track import Track
from perception.tracking.tracker import STRONG_SCORE, Tracker

COAST_S = 0.15  # a track that is missed this briefly stays in view, so that boxes do not flicker
COAST_AFTER_S = 0.3  # but only one that has been seen for this long


class Traffic:
    def __init__(self, ids: Iterator[int], size: Size) -> None:
        self._tracker, self._size = Tracker(ids), size

    def update(
        self, boxes: LevelBoxes, ranges: Ranges, elapsed_s: float
    ) -> tuple[SceneObject, ...]:
        found = boxes.detections
        owners = self._tracker.update(found, elapsed_s)
        sightings = np.column_stack(
            [ranges.distances_m, ranges.deviations, boxes.overhangs_m, *boxes.sides_that_scale]
        ).tolist()
        for index, track in owners.items():
            if math.isfinite(sightings[index][0]):
                track.locate(Sighting(*sightings[index]), float(ranges.bearings[index]))

        shown = [
            track
            for track in self._tracker.tracks
            if track.id and track.unseen_s <= (COAST_S if track.seen_for_s > COAST_AFTER_S else 0)
        ]
        corners = (
            np.reshape([track.box for track in shown], (-1, 4)).clip(0, self._size * 2).tolist()
        )
        objects = [
            _tracked(track, box)
            for track, box in zip(shown, corners, strict=True)
            if box[2] > box[0] and box[3] > box[1]
        ]
        # Weak detections are for those who ask for them with a low threshold.
        weak = [
            index
            for index in np.flatnonzero(found.scores < STRONG_SCORE).tolist()
            if index not in owners
        ]
        return tuple(
            sorted([*objects, *untracked(boxes, ranges, weak)], key=lambda each: -each.score)
        )


def untracked(
    boxes: LevelBoxes, ranges: Ranges, which: list[int] | slice = slice(None)
) -> tuple[SceneObject, ...]:
    found = boxes.detections
    columns = (
        found.classes,
        found.scores,
        found.boxes,
        ranges.distances_m,
        ranges.bearings * ranges.distances_m,
    )
    return tuple(
        SceneObject(CLASSES[index], score, tuple(box), _known(distance_m), _known(lateral_m))
        for index, score, box, distance_m, lateral_m in zip(
            *(column[which].tolist() for column in columns), strict=True
        )
    )


def _known(value: float) -> float | None:
    return None if math.isnan(value) else value


def _tracked(track: Track, box: list[float]) -> SceneObject:
    gap, lateral = track.range, track.lateral
    x0, y0, x1, y1 = box
    return SceneObject(
        label=CLASSES[track.class_index],
        score=track.score,
        box=(x0, y0, x1, y1),
        distance_m=gap.distance_m if gap else None,
        lateral_m=lateral.value if lateral else None,
        id=track.id,
        closing_mps=gap.closing_mps if gap else None,
        lateral_mps=lateral.rate if lateral and track.seen_for_s > COAST_AFTER_S else None,
        ttc_s=gap.ttc_s if gap else None,
    )
