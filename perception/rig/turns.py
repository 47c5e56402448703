"""Notices a turn in a run of small grey pictures, and follows corners through it."""

from collections import deque
from collections.abc import Generator

import cv2
import numpy as np

from calibration.arrays import Array, Image, Size

PICTURES, LONGEST_STEP_S = 25, 0.25  # about two and a half seconds
LEAST_SWEEP = 0.1  # of the picture's longer side, over those pictures
MOST_CORNERS, FEWEST_CORNERS, WEAKEST_CORNER, APART_SHARE = 220, 30, 0.005, 0.03
WINDOW, MARGIN_PX, RETURNS_WITHIN_PX = (11, 11), 6, 0.3
# Of most corners' speed. Slower is the bonnet, a caption, or a car that turns with this one.
SLOWEST_SHARE = 0.2


class TurnWatcher:
    def __init__(self) -> None:
        self._pictures: deque[Image] = deque(maxlen=PICTURES)
        self._shifts: deque[float] = deque(maxlen=PICTURES - 1)
        self._skyline: Array | None = None
        self._time_s = 0.0

    def update(self, grey: Image, time_s: float) -> list[Image] | None:
        """The pictures of a turn, once it has stopped tightening."""
        skyline = cv2.resize(grey[: 2 * len(grey) // 3], (96, 32), interpolation=cv2.INTER_AREA)
        before, self._skyline = self._skyline, skyline.astype(np.float32)
        elapsed_s, self._time_s = time_s - self._time_s, time_s
        turn = None
        if before is None or not 0 < elapsed_s < LONGEST_STEP_S:
            turn = self.end()
        elif self._pictures:
            (shift, _), _ = cv2.phaseCorrelate(before.copy(), self._skyline.copy(), _TAPER)
            shift *= grey.shape[1] / max(grey.shape) / 96
            if self._has_turn and abs(shift) <= abs(self._shifts[0]):
                turn = self.end()
            else:
                self._shifts.append(shift)
        self._pictures.append(grey.copy())
        return turn

    def end(self) -> list[Image] | None:
        """The pictures break off here."""
        turn = list(self._pictures) if self._has_turn else None
        self._pictures.clear()
        self._shifts.clear()
        return turn

    @property
    def _has_turn(self) -> bool:
        return len(self._pictures) == PICTURES and abs(sum(self._shifts)) > LEAST_SWEEP


_TAPER = cv2.createHanningWindow((96, 32), cv2.CV_32F)


def follow_through(pictures: list[Image], size: Size) -> Generator[None, None, Array | None]:
    """Tracks for `calibration.bundle`, both ways from the middle picture. Yields after each.

    `size` has the pictures' true shape.
    """
    middle, shape = len(pictures) // 2, np.array(pictures[0].shape[::-1])
    apart = APART_SHARE * pictures[0].size ** 0.5
    corners = cv2.goodFeaturesToTrack(pictures[middle], MOST_CORNERS, WEAKEST_CORNER, apart)
    if corners is None:
        return None
    tracks = np.full((len(pictures), len(corners), 2), np.nan, np.float32)
    tracks[middle] = corners.reshape(-1, 2)
    for index in (*range(middle + 1, len(pictures)), *reversed(range(middle))):
        last = index - 1 if index > middle else index + 1
        if (alive := np.isfinite(tracks[last, :, 0])).any():
            tracks[index, alive] = _followed(pictures[last], pictures[index], tracks[last, alive])
        yield

    steps = np.isfinite(tracks[..., 0]).sum(0) - 1
    speeds = (np.nanmax(tracks[..., 0], 0) - np.nanmin(tracks[..., 0], 0)) / np.maximum(steps, 1)
    is_kept = steps >= len(pictures) // 2
    if is_kept.any():
        is_kept &= speeds > SLOWEST_SHARE * np.quantile(speeds[is_kept], 0.75)
    if is_kept.sum() < FEWEST_CORNERS:
        return None
    return ((tracks[::2, is_kept] + 0.5) / shape - 0.5) * np.multiply(size, 2 / max(size))


def _followed(before: Image, now: Image, corners: Array) -> Array:
    """NaN for those that leave the picture, or that do not lead back to where they were."""
    there, found, _ = cv2.calcOpticalFlowPyrLK(before, now, corners, corners.copy(), winSize=WINDOW)
    back, again, _ = cv2.calcOpticalFlowPyrLK(now, before, there, there.copy(), winSize=WINDOW)
    is_good = ((found * again).ravel() > 0) & (np.hypot(*(back - corners).T) < RETURNS_WITHIN_PX)
    is_good &= ((there > MARGIN_PX) & (there < np.subtract(now.shape[::-1], MARGIN_PX))).all(1)
    return np.where(is_good[:, None], there, np.nan)
