"""Packs tiles cut around small objects into one crop.

Most of an ordinary crop is road and sky. For the same work, a mosaic shows several times as many
people, lights and signs.
"""

import numpy as np

from calibration.arrays import Size
from perception.labels import CLASSES
from training.crops import Crop, objects_only
from training.objects import joined

TILES_ACROSS, TILES_DOWN = 3, 2


def tile_size(size: Size) -> Size:
    return size[0] // TILES_ACROSS, size[1] // TILES_DOWN


def mosaic(tiles: list[Crop]) -> Crop:
    """Only objects are labelled: a tile shows too little of the road to tell lanes or depth."""
    height, width = tiles[0].image.shape[:2]
    size = (TILES_ACROSS * width, TILES_DOWN * height)
    image = np.empty((*size[::-1], 3), np.uint8)
    objects = []
    for tile, (row, column) in zip(tiles, np.ndindex(TILES_DOWN, TILES_ACROSS), strict=True):
        x, y = column * width, row * height
        image[y : y + height, x : x + width] = tile.image
        objects.append(
            tile.objects._replace(boxes=tile.objects.boxes + np.array([x, y, x, y], np.float32))
        )
    return objects_only(image, joined(objects), np.ones(len(CLASSES), bool))
