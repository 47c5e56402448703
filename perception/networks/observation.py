"""What the networks are given of one picture, and what they make of it before any geometry."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from calibration.arrays import Array, Image
from perception.active_area import ActiveArea, CroppedPicture
from perception.networks.detections import Detections
from perception.networks.outputs import NetworkOutputs
from perception.pyramid import Pyramid

ROAD, VEHICLE, OUTSIDE = 1, 2, 3  # in `Observation.ground`, where 0 is off the road


@dataclass(frozen=True)
class NetworkInput:
    picture: CroppedPicture  # a user's model scales this to its own size
    image: Image  # the same for our network: RGB, of a size from `grid.input_size`


@dataclass(frozen=True)
class Observation:
    area: ActiveArea  # what the maps cover, and whose pixels the detections are in
    image: Image  # the network's input
    outputs: NetworkOutputs
    detections: Detections  # best first
    other_depth: Array | None = None  # a user's depth model's map, as that model gives it

    @cached_property
    def pyramid(self) -> Pyramid:
        return Pyramid(self.image)

    @cached_property
    def ground(self) -> Array:
        """The drivable map with vehicles cut in, and a border of OUTSIDE."""
        kinds = (self.outputs.drivable_logits > 0).view(np.uint8)
        self.fill_boxes(kinds, self.detections.is_solid, VEHICLE)
        return cv2.copyMakeBorder(kinds, 1, 1, 1, 1, cv2.BORDER_CONSTANT, value=OUTSIDE)

    def fill_boxes(self, cells: Array, which: Array, value: int) -> None:
        """Mark some detections on a map that covers the picture."""
        for box in self.boxes_on(cells, which):
            cells[box] = value

    def boxes_on(
        self, cells: Array, which: Array | slice = slice(None)
    ) -> list[tuple[slice, slice]]:
        """As indices into a map that covers the picture."""
        boxes = self.detections.boxes[which] / (self.area.size * 2) * (cells.shape[::-1] * 2)
        return [np.s_[y0:y1, x0:x1] for x0, y0, x1, y1 in boxes.round().astype(int).tolist()]
