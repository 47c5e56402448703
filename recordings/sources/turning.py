"""Turns pictures by right angles."""

from collections.abc import Iterator
from dataclasses import replace

import cv2

from calibration.arrays import Image, Size
from perception.frame import Channels, Frame, Picture
from recordings.sources.base import Source

CLOCKWISE = {90: cv2.ROTATE_90_CLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_COUNTERCLOCKWISE}


def turned(picture: Picture, clockwise_deg: int) -> Picture:
    return _TurnedPicture(picture, clockwise_deg) if clockwise_deg else picture


class _TurnedPicture:
    """Turned after scaling, which is the cheaper order."""

    def __init__(self, picture: Picture, clockwise_deg: int) -> None:
        self._picture, self._clockwise_deg = picture, clockwise_deg
        self.size = self._swapped(picture.size)

    def to_array(self, size: Size, channels: Channels) -> Image:
        image = self._picture.to_array(self._swapped(size), channels)
        return cv2.rotate(image, CLOCKWISE[self._clockwise_deg])

    def _swapped(self, size: Size) -> Size:
        return size if self._clockwise_deg == 180 else (size[1], size[0])


class TurnedSource(Source):
    """For a camera or a network address; files are turned as they are read."""

    def __init__(self, source: Source, clockwise_deg: int) -> None:
        self._source, self._clockwise_deg = source, clockwise_deg
        self.name, self.identity = source.name, source.identity
        self.damage, self.notices = source.damage, source.notices

    @property
    def is_live(self) -> bool:  # type: ignore[override]
        return self._source.is_live

    @property
    def duration_s(self) -> float | None:  # type: ignore[override]
        return self._source.duration_s

    @property
    def is_connected(self) -> bool:  # type: ignore[override]
        return self._source.is_connected

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        for frame in self._source.frames(start_s):
            yield replace(frame, picture=turned(frame.picture, self._clockwise_deg))

    def interrupt(self) -> None:
        self._source.interrupt()
