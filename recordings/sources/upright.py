"""Finds out whether a video was filmed by a camera that hangs upside down."""

import cv2
import numpy as np

from calibration.arrays import Image
from perception import Perceiver, Scene, SceneObject
from perception.labels import VEHICLES
from recordings.sources.base import Source
from recordings.sources.video.presentation import DecodedPicture

LOOKS = 6  # spread over the video, since a drive may start in a garage
LOOK_EVERY_S = 0.5  # where the length is not known
LOOK_SIDE = 640
SKY_MARGIN = 30  # levels of blue; a road is rarely this much brighter than what is above it
LEAST_ROAD_SHARE = 0.02  # of the picture
LEAST_VEHICLE_SCORE = 0.5
LEAST_EVIDENCE = 1.25  # on average over the looks: a lane, or more than one vehicle
LEAST_RATIO = 3.0  # of the evidence when turned to the evidence as it is
PLAINLY_UPRIGHT = 2.5  # evidence in one look that settles it


def is_upside_down(video: Source) -> bool:
    """True only if it shows a road when turned, and next to none as it is."""
    step_s = video.duration_s / LOOKS if video.duration_s else LOOK_EVERY_S
    first = _look(video, 0.0)
    if _has_sky_on_top(first):
        return False
    as_it_is = when_turned = 0.0
    # On the CPU, since a GPU's engine may take minutes to build.
    with Perceiver(engine="openvino") as perceiver:
        for index in range(LOOKS):
            image = _look(video, index * step_s) if index else first
            evidence = _evidence_of_road(perceiver.update(image))
            if evidence >= PLAINLY_UPRIGHT:
                return False
            as_it_is += evidence
            when_turned += _evidence_of_road(perceiver.update(cv2.rotate(image, cv2.ROTATE_180)))
    return when_turned >= max(LEAST_EVIDENCE * LOOKS, LEAST_RATIO * as_it_is)


def _look(video: Source, time_s: float) -> Image:
    picture = next(video.frames(time_s)).picture
    if isinstance(picture, DecodedPicture):
        picture.maps_hdr = False
    width, height = (max(round(side * LOOK_SIDE / max(picture.size)), 1) for side in picture.size)
    return picture.to_array((width, height), "bgr")


def _has_sky_on_top(image: Image) -> bool:
    """Spares most videos by day the cost of the network."""
    top, _, bottom = (band.mean() for band in np.array_split(image[..., 0], 3))
    return bool(top > bottom + SKY_MARGIN)


def _evidence_of_road(scene: Scene) -> float:
    """Lane lines, and vehicles that stand on the road, if that lies in the lower half.

    Road alone is no evidence: the network takes a plain sky or wall for it, if it lies low.
    """
    road = scene.drivable > 127
    upper, lower = (half.sum() / road.size for half in np.array_split(road, 2))
    if lower - upper < LEAST_ROAD_SHARE:
        return 0.0
    lines = {lane.position: lane.confidence for lane in scene.lanes if not lane.inferred}
    lanes = sum(lines.values()) if lines.keys() >= {-1, 1} else 0.0  # any edge may pass for one
    return lanes + sum(each.score for each in scene.objects if _is_vehicle_on_road(each, scene))


def _is_vehicle_on_road(found: SceneObject, scene: Scene) -> bool:
    if found.label not in VEHICLES or found.score < LEAST_VEHICLE_SCORE:
        return False
    left, top, right, bottom = found.box
    reach = (bottom - top) / 2
    scale = np.tile(np.divide(scene.drivable.shape[::-1], scene.size), 2)
    around_wheels = scale * (left - reach, bottom, right + reach, bottom + reach)
    x0, y0, x1, y1 = around_wheels.clip(0).astype(int)
    return bool((scene.drivable[y0 : y1 + 1, x0 : x1 + 1] > 127).any())
