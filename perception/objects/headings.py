"""Which way each road user faces."""

from dataclasses import replace

import numpy as np

from perception.objects.boxes import LevelBoxes

# Most road users go our way. The network's vectors shorten where it is unsure, so there this wins.
ALONG_THE_ROAD = 0.5


def with_headings(boxes: LevelBoxes, focal: float) -> LevelBoxes:
    """The network gives the side from which an object is seen; with the bearing, that is a heading.

    That stays the same as a parked car is passed, so it is what a track averages.
    """
    attributes = dict(boxes.detections.attributes)
    if (seen_from := attributes.pop("viewing_angle", None)) is None:
        return boxes
    bearings = np.arctan2(boxes.left + boxes.right, 2 * focal)
    turned = (seen_from[:, ::2] + 1j * seen_from[:, 1::2]) * np.exp(np.outer(bearings, (1j, 2j)))
    turned += ALONG_THE_ROAD * (turned != 0)
    attributes["heading_deg"] = turned.view(float)
    return replace(boxes, detections=replace(boxes.detections, attributes=attributes))
