"""Maps another detector's classes onto ours."""

import re

import numpy as np

from calibration.arrays import Array
from perception.labels import CLASSES

# For an export that names no classes but has COCO's 80. The others are not ours.
_COCO = {
    0: "person",
    1: "bicycle",
    2: "car",
    3: "motorcycle",
    5: "bus",
    7: "truck",
    9: "traffic light",
    11: "stop sign",
    **dict.fromkeys(range(15, 24), "animal"),  # cat to giraffe
}
COCO_NAMES = [_COCO.get(index, "") for index in range(80)]

_SYNONYMS = {
    "car": ("van", "suv", "taxi", "vehicle", "automobile"),
    "truck": ("lorry", "trailer", "pickup"),
    "person": ("pedestrian", "people", "person_sitting"),
    "cyclist": ("rider", "biker", "bicyclist", "motorcyclist"),
    "bicycle": ("bike",),
    "motorcycle": ("motor", "motorbike", "scooter", "moped"),
    "traffic_light": ("trafficlight", "traffic_signal"),
    "traffic_sign": ("trafficsign", "stop_sign", "road_sign", "sign"),
    "animal": ("cat", "dog", "horse", "sheep", "goat", "cow", "cattle", "deer", "bear"),
}
_OURS = {
    name: index for index, ours in enumerate(CLASSES) for name in (ours, *_SYNONYMS.get(ours, ()))
}


def map_classes(names: list[str]) -> Array:
    """For each name, its index in CLASSES, or -1."""
    return np.array(
        [_OURS.get(re.sub(r"[\s_-]+", "_", name.strip().lower()), -1) for name in names]
    )
