"""What every source of frames offers."""

from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from calibration.arrays import Size
from perception import Frame
from recordings.errors import SourceError

MAX_PICTURE_PIXELS = 120_000_000  # above a 108-megapixel phone photo, and far above 8K video
MIN_PICTURE_SIDE = 16


class Source(Protocol):
    name: str
    identity: str  # the same whenever this camera or file is opened
    is_live: bool
    files: list[Path]  # everything that it reads, which no output may replace
    frame_count: int | None  # as the file claims; good for a progress bar only
    duration_s: float | None

    def frames(self) -> Iterator[Frame]:
        """From the start, each time it is called."""


def check_picture_size(path: Path, size: Size) -> None:
    width, height = size
    if width * height > MAX_PICTURE_PIXELS:
        raise SourceError(
            path, f"{width}x{height} is over {MAX_PICTURE_PIXELS // 10**6} megapixels"
        )
    if min(size) < MIN_PICTURE_SIDE:
        raise SourceError(path, f"{width}x{height} is under {MIN_PICTURE_SIDE} pixels a side")
