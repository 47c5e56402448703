"""What the road users in view say of the horizon and of the camera's height."""

import math

import numpy as np

from calibration.arrays import Array
from calibration.estimate import Estimate
from calibration.self_calibration import MountReadings
from perception.objects.boxes import LevelBoxes
from perception.rig.snapshot import Rig
from perception.thresholds import SURE_SCORE

MOST_OBJECTS = 6
LOOSEST_LOG_HEIGHT = 0.3


def horizon_in_objects(boxes: LevelBoxes, rig: Rig) -> list[Estimate]:
    """The horizon crosses every standing object at the camera's height."""
    drops = boxes.rows * rig.height_m / boxes.detections.heights_m
    deviations = np.hypot(drops * np.hypot(boxes.size_deviations, rig.log_height.deviation), 5)
    return _best(boxes, boxes.bottom - drops, deviations)


def mount_in_objects(boxes: LevelBoxes, rig: Rig, horizon: Estimate) -> MountReadings:
    focal, drops = rig.view.focal, np.maximum(boxes.bottom - horizon.value, 1e-3)
    deviations = np.hypot(1.5 * boxes.size_deviations, math.hypot(horizon.deviation, 3) / drops)
    footings_m = focal * boxes.detections.heights_m / boxes.rows + boxes.overhangs_m
    log_heights = np.log(footings_m * drops / math.hypot(focal, horizon.value))
    best = _best(boxes, log_heights, deviations)
    return MountReadings(
        height_by_objects=tuple(each for each in best if each.deviation < LOOSEST_LOG_HEIGHT)
    )


def _best(boxes: LevelBoxes, values: Array, deviations: Array) -> list[Estimate]:
    usable = np.flatnonzero(np.isfinite(deviations) & (boxes.detections.scores > SURE_SCORE))
    best = usable[np.argsort(deviations[usable])[:MOST_OBJECTS]]
    return list(map(Estimate, values[best].tolist(), deviations[best].tolist(), strict=True))
