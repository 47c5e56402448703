"""Notices a cut from one scene to another, after which nothing tracked holds."""

import cv2
import numpy as np

from calibration.arrays import Array, Image

THUMBNAIL = (24, 14)
MIN_CHANGE = 14.0  # mean grey levels
MAX_CORRELATION = 0.6  # a tunnel's mouth or a wiper changes much, but leaves the layout


class CutDetector:
    def __init__(self) -> None:
        self._last: Array | None = None

    def is_cut(self, image: Image) -> bool:
        sparse = cv2.resize(
            image, (4 * THUMBNAIL[0], 4 * THUMBNAIL[1]), interpolation=cv2.INTER_NEAREST
        )
        now = cv2.resize(sparse, THUMBNAIL, interpolation=cv2.INTER_AREA).ravel().astype(np.float32)
        before, self._last = self._last, now
        if before is None or np.abs(now - before).mean() < MIN_CHANGE:
            return False
        now, before = now - now.mean(), before - before.mean()
        return bool(now @ before <= MAX_CORRELATION * np.linalg.norm(now) * np.linalg.norm(before))
