"""The network's input in grey at halving sizes, for the stages that compare two frames' pixels."""

from functools import cached_property

import cv2
import numpy as np

from calibration.arrays import Array, Image

LEVELS = 4


class Pyramid:
    """Built when first read, so that a frame which nobody compares costs nothing."""

    def __init__(self, image: Image) -> None:
        """`image` is RGB. Its sides are multiples of 32, so they halve exactly."""
        self._image = image
        height, width = image.shape[:2]
        self.size = (width, height)
        self.tops = 2 * height - (2 * height >> np.arange(LEVELS))  # of each level in the stack

    def __getitem__(self, level: int) -> Image:
        """Its pixel (x, y) is centred on the image's pixel (x, y) times 2 to the level."""
        return self._part(self.stack, level)

    @cached_property
    def stack(self) -> Image:
        """Each level below the last, so that one remap reads from any of them."""
        stack = np.zeros((2 * self.size[1], self.size[0]), np.uint8)
        cv2.cvtColor(self._image, cv2.COLOR_RGB2GRAY, self._part(stack, 0))
        for level in range(1, LEVELS):
            cv2.pyrDown(self._part(stack, level - 1), self._part(stack, level))
        return stack

    def _part(self, stack: Array, level: int) -> Array:
        (width, height), top = self.size, self.tops[level]
        return stack[top : top + (height >> level), : width >> level]
