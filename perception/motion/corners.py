"""Follows corners of the surroundings from one picture to the next."""

import cv2
import numpy as np

from calibration.arrays import Array, Image

MOST_CORNERS = 50
WEAKEST_CORNER = 0.002  # of the strongest, which at night is a lamp
APART_SHARE = 0.06  # of the picture's size: so spread out, no one tree or sticker has many
CAPTION_SHARE = 0.15  # of the height, at the top and the bottom
FOLLOWED_FOR_STEPS = 3  # finding them costs more than following them
WINDOW, LEVELS = (9, 9), 3
STOP = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.02)


class CornerFollower:
    def __init__(self) -> None:
        self._corners: Array = np.empty((0, 2), np.float32)
        self._steps_left = 0

    def update(self, before: Image, now: Image, was_open: Array) -> Array:
        """(2, N, 2): the corners' pixels in each picture. New ones are sought where `was_open`."""
        if not (self._steps_left and len(self._corners)):
            self._corners, self._steps_left = _find(before, was_open), FOLLOWED_FOR_STEPS
        corners, self._steps_left = self._corners, self._steps_left - 1
        if not len(corners):
            return np.empty((2, 0, 2))
        there, status, _ = cv2.calcOpticalFlowPyrLK(
            before, now, corners, corners.copy(), winSize=WINDOW, maxLevel=LEVELS, criteria=STOP
        )
        pairs = np.array([corners, there]).compress(status.ravel() > 0, 1)
        self._corners = pairs[1]
        return pairs


def _find(grey: Image, is_open: Array) -> Array:
    top, apart = round(CAPTION_SHARE * len(grey)), APART_SHARE * grey.size**0.5
    corners = cv2.goodFeaturesToTrack(
        grey[top:-top], MOST_CORNERS, WEAKEST_CORNER, apart, mask=is_open[top:-top].view(np.uint8)
    )
    return np.add(np.reshape(() if corners is None else corners, (-1, 2)), (0, top), dtype="f4")
