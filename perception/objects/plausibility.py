"""Doubtful detections whose size in metres rules them out."""

import numpy as np

from calibration.arrays import Array
from perception.labels import IS_VEHICLE
from perception.objects.boxes import LevelBoxes
from perception.rig.snapshot import Rig
from perception.thresholds import BEYOND_DOUBT_SCORE

LOWEST_ROOF_M, LOWEST_TOP_M = 1.2, 0.3  # of a vehicle, and of any road user
HEIGHT_KNOWN_WITHIN_M = 10.0
TALLEST_VEHICLE_M = 5.5  # a double-decker is 4.4 m, and a distance may be a quarter out


def are_implausible(boxes: LevelBoxes, distances_m: Array, rig: Rig, horizon_v: float) -> Array:
    """Too low is a guard rail, the bonnet or a handlebar; too tall, a wall or a bank of spray."""
    found, focal, height_m = boxes.detections, rig.view.focal, rig.height_m
    is_vehicle = IS_VEHICLE[found.classes]
    roofs_m = height_m - (boxes.top - horizon_v) * distances_m / focal
    is_cut_vehicle = is_vehicle & ~boxes.shows_bottom
    lowest_m = np.where(is_cut_vehicle, min(LOWEST_ROOF_M, 0.75 * height_m), LOWEST_TOP_M)
    is_too_low = (roofs_m < lowest_m) & (distances_m < HEIGHT_KNOWN_WITHIN_M)
    is_too_tall = is_vehicle & (boxes.rows * distances_m / focal > TALLEST_VEHICLE_M)
    return (found.scores < BEYOND_DOUBT_SCORE) & (is_too_low | is_too_tall)
