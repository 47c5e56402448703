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
from recordings.sources.base import (
    MAX_PHOTO_PIXELS,
    SAME_TIME_S,
    Damage,
    PictureError,
    Source,
    check_picture_size,
)
from recordings.sources.exif import focal_35mm_of
from recordings.sources.turning import turned

IMAGE_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jfif", ".png", ".webp", ".bmp", ".tif", ".tiff", ".ppm", ".pgm", ".avif"}
    | {".heic", ".heif", ".hif"}
)
HEIF_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"mif1")
MAX_PHOTO_BYTES = 512 * 2**20


class Stills(Source):
    def __init__(self, path: Path, files: list[Path], fps: float | None, turn_deg: int = 0) -> None:
        self._path, self._turn_deg = path, turn_deg
        self.name, self.identity = Path(os.path.abspath(path)).name, os.path.realpath(path)
        self.files, self.frame_count = tuple(files), len(files)
        self._fps, self._gap_s = fps, 1 / fps if fps else STILL_SHOWN_S
        self.duration_s, self.is_sequence = len(files) * self._gap_s, fps is not None

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        first = min(max(int((start_s + SAME_TIME_S) / self._gap_s), 0), len(self.files) - 1)
        is_empty = True
        for index in range(first, len(self.files)):
            if frame := self._frame(index):
                is_empty = False
                yield frame
        if is_empty:  # the last picture that can be read is still showing
            frame = next(filter(None, map(self._frame, reversed(range(first)))), None)
            if frame is None:
                raise SourceError(self._path, "none of its images can be read")
            yield frame

    def _frame(self, index: int) -> Frame | None:
        path = self.files[index]
        try:
            picture = turned(ArrayPicture(read_image(path)), self._turn_deg)
        except PictureError as error:
            if path == self._path:
                raise
            if (damage := Damage(error.cause, name=path.name)) not in self.damage:
                self.damage.append(damage)
            return None
        time_s = index / self._fps if self._fps else None
        return Frame(picture, index, time_s, path.name, focal_35mm=focal_35mm_of(path))


def images_in(folder: Path) -> list[Path]:
    """In natural order, so that 2.jpg comes before 10.jpg. Hidden files are left out."""
    images = [
        path
        for path in folder.iterdir()
        if path.suffix.lower() in IMAGE_SUFFIXES
        and not path.name.startswith(".")
        and (path.is_file() or not path.exists())  # a broken link is a picture that is missing
    ]
    if not images:
        raise SourceError(folder, "the folder has no images or videos")
    return sorted(images, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(24), path.name))


def read_image(path: Path) -> Image:
    """BGR, turned upright as the file says."""
    try:
        if path.stat().st_size > MAX_PHOTO_BYTES:
            raise PictureError(path, f"it is over {MAX_PHOTO_BYTES // 2**20} MB")
        image = _read_heif(path) if _is_heif(path) else _read_with_opencv(path)
    except OSError as error:
        raise PictureError(path, cause_of(error)) from error
    if image is None:
        raise PictureError(path, "it is not an image, or it is damaged")
    check_picture_size(path, (image.shape[1], image.shape[0]), MAX_PHOTO_PIXELS)
    return np.asarray(image, np.uint8)


def _is_heif(path: Path) -> bool:
    """By its content: phones and messengers give a HEIC the suffix .jpg, and the other way."""
    with path.open("rb") as file:
        header = file.read(32)
    is_avif = b"avif" in header  # which shares the generic brands, and which OpenCV reads
    return header[4:8] == b"ftyp" and header[8:12] in HEIF_BRANDS and not is_avif


def _read_heif(path: Path) -> Image | None:
    """Neither OpenCV nor PyAV puts its tiles together."""
    import pillow_heif  # here, since it loads Pillow

    try:
        photo = pillow_heif.open_heif(path)
        check_picture_size(path, photo.size, MAX_PHOTO_PIXELS)
        return np.asarray(photo.to_pillow().convert("RGB"))[..., ::-1].copy()
    except ValueError, EOFError, SyntaxError, RuntimeError:
        return None


def _read_with_opencv(path: Path) -> Image | None:
    _check_declared_size(path)
    content = np.fromfile(path, np.uint8)  # cv2.imread cannot open a path with accents on Windows
    try:
        return cv2.imdecode(content, cv2.IMREAD_COLOR) if content.size else None
    except cv2.error:
        return None


def _check_declared_size(path: Path) -> None:
    """From the header alone: a small file can unpack to gigabytes."""
    import imagesize  # here, since it adds 50 ms to every start

    with contextlib.suppress(ValueError, struct.error), path.open("rb") as file:
        size = imagesize.get(file)
        if min(size) > 0:
            check_picture_size(path, (int(size[0]), int(size[1])), MAX_PHOTO_PIXELS)
