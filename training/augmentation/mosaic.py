"""Packs tiles cut around objects into one crop.

Most of an ordinary crop is road and sky. For the same work, a mosaic shows several times as many
people, lights and signs.
"""

import numpy as np

from calibration.arrays import Size
from training.augmentation.crop import Crop
from training.data.objects import joined

TILES_DOWN = 2


def tile_size(size: Size, across: int) -> Size:
    return size[0] // across, size[1] // TILES_DOWN


def mosaic(tiles: list[Crop]) -> Crop:
    """Only objects are labelled: a tile shows too little of the road to tell lanes or depth."""
    (width, height), across = tiles[0].size, len(tiles) // TILES_DOWN
    image = np.empty((TILES_DOWN * height, across * width, 3), np.uint8)
    objects = []
    for tile, (row, column) in zip(tiles, np.ndindex(TILES_DOWN, across), strict=True):
        x, y = column * width, row * height
        image[y : y + height, x : x + width] = tile.image
        objects.append(
            tile.objects._replace(boxes=tile.objects.boxes + np.array([x, y, x, y], np.float32))
        )
    return Crop(image, joined(objects), np.all([tile.labelled_classes for tile in tiles], 0))
