"""A training picture with its targets."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from calibration.arrays import Array, Size
from perception.networks.grid import MAP_STRIDE
from training.data.labelled_set import Tags
from training.data.objects import IGNORE, Objects

KIND_STRIDE = 2 * MAP_STRIDE
MOSTLY_HIDDEN, WHOLLY_HIDDEN = 0.55, 0.95


@dataclass
class Crop:
    """It starts with only its objects labelled."""

    image: Array  # (H, W, 3) RGB
    objects: Objects[Array]
    labelled_classes: Array  # (classes,) bool
    tags: Tags = field(default_factory=Tags)

    def __post_init__(self) -> None:
        height, width = self.image.shape[:2]
        self.size: Size = (width, height)
        self.map_size: Size = (width // MAP_STRIDE, height // MAP_STRIDE)
        # Each is (H/4, W/4, 2): a target and its weight, which is 0 where unlabelled.
        self.lanes, self.drivable, self.log_depth = np.zeros(
            (3, *self.map_size[::-1], 2), np.float32
        )
        self.lane_kinds = np.full((height // KIND_STRIDE, width // KIND_STRIDE), IGNORE, np.int8)

    def cover(self, colours: Array, opacity: Array, log_depth: float | None = None) -> None:
        """Put something in front of the scene, and take from the targets what it hides.

        `opacity` is (H, W) float32. `log_depth` is the thing's own, if that is known.
        """
        x, y, width, height = cv2.boundingRect((opacity > 0.01).view(np.uint8))
        if not width:
            return
        area = np.s_[y : y + height, x : x + width]
        self.image[area] = cv2.blendLinear(
            colours[area], self.image[area], opacity[area], 1 - opacity[area]
        )
        is_hidden = cv2.resize(opacity, self.map_size) > 0.6
        self.drivable[is_hidden] = (0, 1)
        self.lanes[is_hidden] = 0
        self.log_depth[is_hidden] = (0, 0) if log_depth is None else (log_depth, 1)
        self.lane_kinds[is_hidden[::2, ::2]] = IGNORE
        cells = (self.objects.boxes / MAP_STRIDE).astype(int).tolist()
        shares = np.array([is_hidden[y0 : y1 + 1, x0 : x1 + 1].mean() for x0, y0, x1, y1 in cells])
        classes = np.where(shares > MOSTLY_HIDDEN, IGNORE, self.objects.classes)
        self.objects = self.objects._replace(classes=classes).rows(shares < WHOLLY_HIDDEN)

    def clear_of_road(self) -> None:
        """It shows a room, a field or nothing."""
        self.lanes[:] = self.drivable[:] = (0, 1)
        self.tags = Tags(road_in_view=False)
