"""What a failing camera or a damaged file gives in place of a picture."""

import cv2
import numpy as np

from calibration.arrays import Size
from perception.labels import CLASSES
from training.augmentation.crop import Crop
from training.data.objects import objects_of

BLOCK_PX = 16  # a codec's macroblock


def blank(size: Size, rng: np.random.Generator) -> Crop:
    """Plain, shaded, striped, chequered or noisy, in any colour."""
    colour = rng.uniform(0, 255, 3) if rng.random() < 0.5 else np.full(3, rng.uniform(-20, 275))
    cells = np.exp(rng.uniform(0, np.log(size[::-1]))).astype(int) if rng.random() < 0.7 else (1, 1)
    pattern = rng.normal(0, np.exp(rng.uniform(0, 4.7)), (*cells, rng.choice([1, 3])))
    method = cv2.INTER_NEAREST if rng.random() < 0.5 else cv2.INTER_LINEAR
    image = cv2.resize((colour + pattern).clip(0, 255).astype(np.uint8), size, interpolation=method)
    crop = Crop(image, objects_of({"width": size[0]}), np.ones(len(CLASSES), bool))
    crop.clear_of_road()
    return crop


def garble(crop: Crop, rng: np.random.Generator) -> None:
    """From some row down, the picture is smeared, or falls into blocks."""
    width, height = crop.size
    row = BLOCK_PX * int(rng.integers(2, height // BLOCK_PX))
    if rng.random() < 0.5:
        garbled = np.repeat(crop.image[None, row], height, 0)
    else:
        blocks = rng.permuted(crop.image[::BLOCK_PX, ::BLOCK_PX], axis=int(rng.integers(2)))
        garbled = cv2.resize(blocks, crop.size, interpolation=cv2.INTER_NEAREST)
    opacity = np.zeros((height, width), np.float32)
    opacity[row:] = 1
    crop.cover(garbled, opacity)
