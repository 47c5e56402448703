"""From one frame's boxes and distances to the Scene's objects, steadied by their tracks."""

import math
from collections.abc import Container, Iterator

import numpy as np

from calibration.arrays import Size
from perception.course import Courses
from perception.labels import CLASSES
from perception.objects.attributes import as_fields
from perception.objects.boxes import LevelBoxes
from perception.objects.distance import Ranges
from perception.objects.growth import GrowthMeter
from perception.objects.kinematics import course_of, scene_fields
from perception.objects.ranging import Sighting
from perception.objects.track import Place, Track
from perception.objects.tracker import Tracker
from perception.pyramid import Pyramid
from perception.scene import Motion, SceneObject

COAST_S = 0.15  # a track that is missed this briefly stays in view, so that boxes do not flicker
COAST_AFTER_S = 0.3  # but only one that has been seen for this long


class Traffic:
    def __init__(self, ids: Iterator[int], size: Size) -> None:
        self._tracker, self._size = Tracker(ids), size
        self._growth = GrowthMeter(size)

    def update(
        self,
        pyramid: Pyramid,
        boxes: LevelBoxes,
        ranges: Ranges,
        own: Motion | None,
        elapsed_s: float,
        step_s: float | None,
    ) -> tuple[SceneObject, ...]:
        """`step_s` is from a `Cadence`."""
        turning = math.radians(own.yaw_rate_dps or 0.0) if own else 0.0
        owners = self._tracker.update(boxes.detections, elapsed_s, turning)
        growth = self._growth.update(pyramid, boxes, owners, step_s) if step_s else {}
        measures = (ranges.distances_m, boxes.overhangs_m)
        sightings = np.column_stack([*measures, *boxes.sides_that_scale]).tolist()
        places = np.column_stack(
            [ranges.bearings, ranges.spans, ranges.error_shares, boxes.shows_sides]
        ).tolist()
        is_hidden = boxes.detections.is_hidden.tolist()
        for index, track in owners.items():
            if math.isfinite(ranges.distances_m[index]):
                sighting = Sighting._make([*sightings[index], growth.get(index), is_hidden[index]])
                track.locate(sighting, Place._make(places[index]))

        # Only weak detections have no track. They are for those who ask, with a low threshold.
        objects = [*self._tracks_in_view(own), *untracked(boxes, ranges, left_out=owners)]
        return tuple(sorted(objects, key=lambda each: -each.score))

    @property
    def courses(self) -> Courses:
        """Without the tracks that are too doubtful, and too new, to be the lead or a threat."""
        return {
            track.id: course
            for track in self._tracker.tracks
            if track.is_confirmed and (course := course_of(track))
        }

    def _tracks_in_view(self, own: Motion | None) -> Iterator[SceneObject]:
        tracks = self._tracker.tracks
        boxes = np.reshape([track.box for track in tracks], (-1, 4)).clip(0, self._size * 2)
        for track, (x0, y0, x1, y1) in zip(tracks, boxes.tolist(), strict=True):
            coast_s = COAST_S if track.is_confirmed and track.seen_for_s > COAST_AFTER_S else 0.0
            if track.unseen_s <= coast_s and x1 > x0 and y1 > y0:
                yield _tracked(track, (x0, y0, x1, y1), own)


def untracked(
    boxes: LevelBoxes, ranges: Ranges, left_out: Container[int] = ()
) -> tuple[SceneObject, ...]:
    which = np.array([i for i in range(len(boxes.detections)) if i not in left_out], int)
    rows = zip(boxes.detections[which], *(each[which].tolist() for each in ranges), strict=True)
    return tuple(
        SceneObject(
            label=CLASSES[seen.class_index],
            score=seen.score,
            box=tuple(seen.box.tolist()),
            distance_m=_known(distance_m),
            lateral_m=_known(bearing * distance_m),
            distance_error_m=_known(error_share * distance_m),
            **as_fields(CLASSES[seen.class_index], seen.attributes),
        )
        for seen, distance_m, bearing, _, error_share in rows
    )


def _known(value: float) -> float | None:
    return None if math.isnan(value) else value


def _tracked(
    track: Track, box: tuple[float, float, float, float], own: Motion | None
) -> SceneObject:
    fields = scene_fields(track, own)
    return SceneObject(CLASSES[track.class_index], track.score, box, id=track.id, **fields)
