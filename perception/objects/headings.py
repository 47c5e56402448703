"""Which way each road user faces."""

from dataclasses import replace

import numpy as np

from calibration.arrays import Array
from perception.labels import CLASSES, IS_VEHICLE, USUAL_SIZE_M
from perception.objects.boxes import LevelBoxes

# Most road users go our way. The network's vectors shorten where it is unsure, so there this wins.
ALONG_THE_ROAD = 0.5
SIDE_ON = 1.5  # times as strong, where a box is too long for that
LENGTHS_M, WIDTHS_M, _ = np.transpose([USUAL_SIZE_M.get(name, (2, 1, 1)) for name in CLASSES])


def with_headings(boxes: LevelBoxes, focal: float) -> LevelBoxes:
    """The network gives the side from which an object is seen; with the bearing, that is a heading.

    That stays the same as a parked car is passed, so it is what a track averages.
    """
    attributes = dict(boxes.detections.attributes)
    if (seen_from := attributes.pop("viewing_angle", None)) is None:
        return boxes
    bearings = np.arctan2(boxes.left + boxes.right, 2 * focal)
    turned = (seen_from[:, ::2] + 1j * seen_from[:, 1::2]) * np.exp(np.outer(bearings, (1j, 2j)))
    side_on = _side_on_shares(boxes, focal)[:, None]
    turned += ALONG_THE_ROAD * (1 - side_on * (1, 1 + SIDE_ON)) * (turned != 0)
    attributes["heading_deg"] = turned.view(float)
    return replace(boxes, detections=replace(boxes.detections, attributes=attributes))


def _side_on_shares(boxes: LevelBoxes, focal: float) -> Array:
    """0 for a box that a vehicle along the road would fill, and 1 for one as long as its side."""
    classes, metres_per_px = boxes.detections.classes, boxes.detections.heights_m / boxes.rows
    lengths_m, widths_m = LENGTHS_M[classes], WIDTHS_M[classes]
    flanks_m = lengths_m * np.abs(boxes.left + boxes.right) / (2 * focal)
    excess_m = (boxes.right - boxes.left) * metres_per_px - 1.2 * widths_m - flanks_m
    is_judged = IS_VEHICLE[classes] & boxes.shows_top & boxes.shows_bottom
    return is_judged * (1.5 * excess_m / (lengths_m - widths_m)).clip(0, 1)
