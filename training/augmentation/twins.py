"""A smaller copy of a crop, in which the network should draw the same boxes.

People draw a far car's box a tenth too tall or too short, so labels alone leave a box, and with it
a distance, free to change with the zoom. Two views of one object share their label's error.
"""

import cv2
import numpy as np

from training.augmentation.appearance import vary_appearance
from training.augmentation.crop import Crop
from training.augmentation.views import MIN_BOX_HEIGHT_PX
from training.data.objects import IGNORE

SCALES = (0.65, 0.9)


def twin(crop: Crop, rng: np.random.Generator) -> Crop:
    """It has the same objects in the same order, and no other labels."""
    size = crop.size
    width, height = np.round(np.multiply(size, rng.uniform(*SCALES))).astype(int).tolist()
    x, y = rng.integers(np.subtract(size, (width, height)))
    image = np.zeros_like(crop.image)
    image[y : y + height, x : x + width] = cv2.resize(
        crop.image, (width, height), interpolation=cv2.INTER_AREA
    )
    boxes = crop.objects.boxes * np.tile(np.divide((width, height), size), 2) + (x, y, x, y)
    objects = crop.objects._replace(
        boxes=boxes.astype(np.float32),
        classes=np.where(
            boxes[:, 3] - boxes[:, 1] < MIN_BOX_HEIGHT_PX, IGNORE, crop.objects.classes
        ),
    )
    return Crop(vary_appearance(image, rng), objects, crop.labelled_classes)
