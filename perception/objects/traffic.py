"""From one frame's boxes and distances to the Scene's objects, steadied by their tracks."""

import math
from collections.abc import Container, Iterator
from statistics import NormalDist
from typing import Any

import numpy as np

from calibration.arrays import Size
from perception.course import Course, Courses
from perception.labels import CLASSES, USUAL_SIZE_M
from perception.objects.attributes import as_fields
from perception.objects.bearing import Bearing
from perception.objects.boxes import LevelBoxes
from perception.objects.distance import Ranges
from perception.objects.growth import GrowthMeter
from perception.objects.ranging import Range, Sighting
from perception.objects.track import BESIDE_FROM_M, Place, Track
from perception.objects.tracker import Tracker
from perception.pyramid import Pyramid
from perception.scene import Motion, SceneObject

COAST_S = 0.15  # a track that is missed this briefly stays in view, so that boxes do not flicker
COAST_AFTER_S = 0.3  # but only one that has been seen for this long
OWN_SPEED_NOISE, MOVING_SPREAD_MPS = 0.08, 60.0  # a share; the range of the speeds of what moves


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
            track.id: Course(
                track.bearing.rate,
                track.bearing.rate_deviation,
                track.range.closing_deviation_mps,
                _span_m(track) if track.range.ttc_s is not None else track.span_m,
            )
            for track in self._tracker.tracks
            if track.is_confirmed and track.range and track.bearing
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


def _span_m(track: Track) -> float:
    """The box of a vehicle to one side also spans its flank."""
    fields = as_fields(CLASSES[track.class_index], track.attributes)
    if fields.get("heading_deg") is None:
        return min(track.span_m, USUAL_SIZE_M[CLASSES[track.class_index]][1])
    (length_m, width_m, _), heading = fields["size_m"], math.radians(fields["heading_deg"])
    return min(track.span_m, math.hypot(math.sin(heading) * length_m, math.cos(heading) * width_m))


def _tracked(
    track: Track, box: tuple[float, float, float, float], own: Motion | None
) -> SceneObject:
    label = CLASSES[track.class_index]
    return SceneObject(
        label,
        track.score,
        box,
        id=track.id,
        **_kinematics(track, own),
        **as_fields(label, track.attributes),
    )


def _closing_mps(gap: Range, bearing: Bearing, own: Motion | None) -> float | None:
    """Many road users stand, so a doubtful speed near the car's own most likely is that."""
    if gap.closing_mps is None or not own or own.speed_mps is None:
        return gap.closing_mps
    if abs(bearing.value) * gap.distance_m < BESIDE_FROM_M:
        return gap.closing_mps
    noise_mps = math.hypot(gap.closing_deviation_mps, OWN_SPEED_NOISE * own.speed_mps)
    if_standing = NormalDist(own.speed_mps, noise_mps).pdf(gap.closing_mps)
    stands = if_standing / (if_standing + 1 / MOVING_SPREAD_MPS)
    pull = stands * (gap.closing_deviation_mps / noise_mps) ** 2
    return gap.closing_mps + pull * (own.speed_mps - gap.closing_mps)


def _kinematics(track: Track, own: Motion | None) -> dict[str, Any]:
    gap, bearing = track.range, track.bearing
    if not (gap and bearing):
        return {"distance_m": None, "lateral_m": None}
    distance_m, closing_mps = gap.distance_m, _closing_mps(gap, bearing, own)
    lateral_m, lateral_mps, speed_mps = bearing.value * distance_m, None, None
    if closing_mps is not None:
        turning = math.radians(own.yaw_rate_dps or 0.0) if own else 0.0
        along_mps = -closing_mps - turning * lateral_m
        across_mps = bearing.rate * distance_m + bearing.value * along_mps
        lateral_mps = across_mps - turning * distance_m
        if own and own.speed_mps is not None and track.seen_for_s > COAST_AFTER_S:
            speed_mps = math.hypot(own.speed_mps + along_mps, across_mps)
    return {
        "distance_m": distance_m,
        "distance_error_m": track.error_share * distance_m,
        "lateral_m": lateral_m,
        "closing_mps": closing_mps,
        "lateral_mps": lateral_mps,
        "ttc_s": gap.ttc_s,
        "speed_mps": speed_mps,
    }
