"""What every source of frames offers."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from calibration import Camera
from calibration.arrays import Array, Size
from perception import Frame
from recordings.errors import SourceError
from recordings.sources.gps.track import GpsTrack

MAX_PHOTO_PIXELS = 120_000_000  # above a 108-megapixel phone photo
MAX_VIDEO_PIXELS = 8192 * 4608  # above 8K
MIN_PICTURE_SIDE = 16
SOUND_RATE = 48_000
SAME_TIME_S = 1e-6  # times closer than this are one frame's


@dataclass(frozen=True)
class Damage:
    """A part of a source that could not be read: a stretch of time, or a picture in a folder."""

    cause: str  # ready to follow a colon
    from_s: float | None = None
    to_s: float | None = None  # None if it runs to an end that is not known
    name: str | None = None  # of the file, in a source that has several

    def __str__(self) -> str:
        if self.from_s is None:
            return f"{self.name or 'Part of the source'} is left out: {self.cause}."
        until = "on" if self.to_s is None else f"to {self.to_s:.2f} s"
        subject = self.name or "The video"
        return f"{subject} is missing from {self.from_s:.2f} s {until}: {self.cause}."


class Sound(NamedTuple):
    time_s: float
    samples: Array  # (2, N) float32, at `SOUND_RATE`


class Source(ABC):
    name: str  # safe to show and store
    identity: str  # the same whenever this camera or file is opened
    files: tuple[Path, ...] = ()  # the pictures that it reads, which no output may replace
    side_files: tuple[Path, ...] = ()  # likewise, but with no pictures
    camera = Camera()  # as far as the source itself describes it
    gps: GpsTrack | None = None
    frame_count: int | None = None  # as the file claims; good for a progress bar only
    duration_s: float | None = None
    focal_35mm: float | None = None  # if it is known for all its frames
    has_sound = False
    is_sequence = True  # or its frames are unrelated stills
    is_live = False
    is_connected = True

    @property
    def camera_identity(self) -> str | None:
        """The same for all that one camera films, and for nothing else. None if that is unknown."""
        return self.identity if self.is_live else None

    @cached_property
    def rear(self) -> Source | None:
        """What a rear or cabin camera filmed meanwhile, on the same timeline."""
        return None

    @cached_property
    def damage(self) -> list[Damage]:
        """What could not be read, each part once. Complete when `frames` has run to the end."""
        return []

    @cached_property
    def notices(self) -> list[str]:
        """Sentences for the user, on choices that were made in opening it."""
        return []

    @abstractmethod
    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        """From the frame that is showing at `start_s`. A live source starts from now."""

    def sound(self, start_s: float) -> Iterator[Sound]:
        """From `start_s` or just before."""
        return iter(())

    def interrupt(self) -> None:  # noqa: B027
        """End a `frames` iteration that is waiting for a frame. Any thread may call it."""


class PictureError(SourceError):
    """One picture cannot be used; others of the same source may be."""


def check_picture_size(source: Path | str, size: Size, max_pixels: int) -> None:
    width, height = size
    if width * height > max_pixels:
        raise PictureError(source, f"{width}x{height} is over {max_pixels / 1e6:.0f} megapixels")
    if min(size) < MIN_PICTURE_SIDE:
        raise PictureError(source, f"{width}x{height} is under {MIN_PICTURE_SIDE} pixels a side")
