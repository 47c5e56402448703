"""Images as a source: unrelated stills, or a sequence at a given rate."""

import contextlib
import os
import re
import struct
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from calibration.arrays import Image
from perception import Frame
from perception.frame import STILL_SHOWN_S, ArrayPicture
from recordings.errors import SourceError, cause_of
from recordings.source import MAX_PHOTO_PIXELS, SAME_TIME_S, Source, check_picture_size

IMAGE_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jfif", ".png", ".webp", ".bmp", ".tif", ".tiff", ".ppm", ".pgm", ".avif"}
)
MAX_PHOTO_BYTES = 512 * 2**20


class Stills(Source):
    def __init__(self, path: Path, files: list[Path], fps: float | None) -> None:
        self.name, self.identity = Path(os.path.abspath(path)).name, os.path.realpath(path)
        self.files, self.frame_count = tuple(files), len(files)
        self._fps, self._gap_s = fps, 1 / fps if fps else STILL_SHOWN_S
        self.duration_s = len(files) * self._gap_s

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        first = min(max(int((start_s + SAME_TIME_S) / self._gap_s), 0), len(self.files) - 1)
        for index, path in enumerate(self.files[first:], first):
            time_s = index / self._fps if self._fps else None
            yield Frame(ArrayPicture(read_image(path)), index, time_s, path.name)


def images_in(folder: Path) -> list[Path]:
    """In natural order, so that 2.jpg comes before 10.jpg. Hidden files are left out."""
    images = [
        path
        for path in folder.iterdir()
        if path.suffix.lower() in IMAGE_SUFFIXES
        and not path.name.startswith(".")
        and path.is_file()
    ]
    if not images:
        raise SourceError(folder, "the folder has no images")
    return sorted(images, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(24), path.name))


def read_image(path: Path) -> Image:
    """BGR, turned upright by its EXIF orientation."""
    try:
        if path.stat().st_size > MAX_PHOTO_BYTES:
            raise SourceError(path, f"it is over {MAX_PHOTO_BYTES // 2**20} MB")
        _check_declared_size(path)
        # cv2.imread cannot open a path with accents on Windows.
        content = np.fromfile(path, np.uint8)
        image = cv2.imdecode(content, cv2.IMREAD_COLOR) if content.size else None
    except OSError as error:
        raise SourceError(path, cause_of(error)) from error
    except cv2.error:
        image = None
    if image is None:
        raise SourceError(path, "it is not an image, or it is damaged")
    check_picture_size(path, (image.shape[1], image.shape[0]), MAX_PHOTO_PIXELS)
    return np.asarray(image, np.uint8)


def _check_declared_size(path: Path) -> None:
    """From the header alone: a small file can unpack to gigabytes."""
    import imagesize  # here, since it adds 50 ms to every start

    with contextlib.suppress(ValueError, struct.error), path.open("rb") as file:
        size = imagesize.get(file)
        if min(size) > 0:
            check_picture_size(path, (int(size[0]), int(size[1])), MAX_PHOTO_PIXELS)
