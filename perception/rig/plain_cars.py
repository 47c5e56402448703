"""Picks the cars of a picture whose viewing angles say something of the lens."""

import numpy as np

from calibration.parallel_vehicles import Vehicles
from perception.labels import CLASSES, TIMES_OF_DAY
from perception.networks.observation import Observation
from perception.thresholds import SURE_SCORE

SHORTEST_PX = 20  # in the network's input
EDGE_MARGIN = 0.01  # of the picture
FURTHEST_ASIDE_M = 10.0  # beyond, it is in a car park or a side street
SURE_AXIS = 0.8  # the length of the network's vector


def plain_cars(observation: Observation) -> Vehicles:
    found, size = observation.detections, np.array(observation.area.size)
    is_night = TIMES_OF_DAY[observation.outputs.timeofday_logits.argmax()] == "night"
    if is_night or "viewing_angle" not in found.attributes:  # in the dark a flank cannot be seen
        return Vehicles(*np.empty((4, 0)))
    boxes, unit = found.boxes, size.max() / 2
    columns, heights = (boxes[:, 0] + boxes[:, 2] - size[0]) / 2, boxes[:, 3] - boxes[:, 1]
    heights_px = heights * len(observation.image) / size[1]
    axis_cos, axis_sin = found.attributes["viewing_angle"][:, 2:].T
    is_plain = (
        (found.classes == CLASSES.index("car"))
        & (found.scores > SURE_SCORE)
        & (heights_px >= SHORTEST_PX)
        & ~found.is_hidden  # without its flank, a car seems to be seen from behind
        & (np.minimum(boxes[:, :2], size - boxes[:, 2:]) > EDGE_MARGIN * size).all(1)
        & (np.abs(columns) * found.heights_m < FURTHEST_ASIDE_M * heights)
        & (np.hypot(axis_cos, axis_sin) > SURE_AXIS)
    )
    seen = (columns / unit, heights / unit, np.arctan2(axis_sin, axis_cos) / 2, heights_px)
    return Vehicles(*(each[is_plain] for each in seen))
