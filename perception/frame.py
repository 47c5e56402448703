"""A picture with its place in a source."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

import cv2
import numpy as np

from calibration.arrays import Image, Size

Channels = Literal["rgb", "bgr"]

STILL_SHOWN_S = 1.0
MOST_BILINEAR_SHRINK = 2.1  # beyond this, bilinear sampling aliases


def needs_smoothing(source: Size, target: Size) -> bool:
    return min(source[0] / target[0], source[1] / target[1]) > MOST_BILINEAR_SHRINK


class Picture(Protocol):
    """Pixels that are converted only when, and at the size that, someone needs them."""

    @property
    def size(self) -> Size:
        """Upright, with square pixels."""

    def to_array(self, size: Size, channels: Channels) -> Image:
        """A new (height, width, 3) array."""


class ArrayPicture:
    """An image as OpenCV gives it: uint8 BGR, BGRA or grey."""

    def __init__(self, image: Image) -> None:
        is_array = isinstance(image, np.ndarray)
        if not (is_array and image.dtype == np.uint8 and image.size and image.ndim in (2, 3)) or (
            image.shape[2:] not in ((), (1,), (3,), (4,))
        ):
            got = f"{image.dtype} of shape {image.shape}" if is_array else type(image).__name__
            raise ValueError(f"An image must be a uint8 array of (height, width, 3), not {got}.")
        self._image = image
        self.size = (image.shape[1], image.shape[0])

    def to_array(self, size: Size, channels: Channels) -> Image:
        image = self._image
        while needs_smoothing(image.shape[1::-1], size):  # halving is the fast way down
            image = cv2.resize(image, (image.shape[1] // 2, image.shape[0] // 2))
        image = cv2.resize(image, size)
        if image.ndim == 2:
            return cv2.cvtColor(image, cv2.COLOR_GRAY2BGR)
        return cv2.cvtColor(image, cv2.COLOR_BGRA2RGB if channels == "rgb" else cv2.COLOR_BGRA2BGR)


class Fix(NamedTuple):
    """What GPS says."""

    speed_mps: float
    latitude_deg: float
    longitude_deg: float


@dataclass(frozen=True)
class Frame:
    """All that comes with a picture.

    A new field is stored with the results. Give one that is private, such as a position, the
    metadata `{"is_stored": False}`.
    """

    picture: Picture
    index: int = 0
    time_s: float | None = None  # None for a still, which has nothing to do with its neighbours
    name: str | None = None  # a still's file name
    captured_s: float | None = None  # when a live frame arrived, by `time.perf_counter`
    focal_35mm: float | None = None  # the equivalent focal length in mm, if the file states it
    file: str | None = None  # which of a drive's it is from
    clock: str | None = None  # a drive's time of day, in ISO 8601
    fix: Fix | None = field(default=None, metadata={"is_stored": False})
    inset: Picture | None = field(default=None, metadata={"is_stored": False})  # a rear camera's

    @property
    def due_s(self) -> float:
        """Its place on a timeline, where stills follow each other too."""
        return self.index * STILL_SHOWN_S if self.time_s is None else self.time_s
