"""Images as a source: unrelated stills, or a sequence at a given rate."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from calibration.arrays import Image
from perception import Frame
from perception.frame import ArrayPicture
from recordings.errors import SourceError, cause_of
from recordings.source import check_picture_size

IMAGE_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jfif", ".png", ".webp", ".bmp", ".tif", ".tiff", ".ppm", ".pgm", ".avif"}
)
STILL_SHOWN_S = 1.0  # how long the window and an annotated video stay on each unrelated still


class Stills:
    def __init__(self, path: Path, files: list[Path], fps: float | None) -> None:
        self.name = Path(os.path.abspath(path)).name
        self.identity, self.is_live = os.path.realpath(path), False
        self.files = files
        self.frame_count: int | None = len(files)
        self.duration_s = len(files) / fps if fps else None
        self._fps = fps

    def frames(self) -> Iterator[Frame]:
        for index, path in enumerate(self.files):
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
        # cv2.imread cannot open a path with accents on Windows.
        content = np.fromfile(path, np.uint8)
        image = cv2.imdecode(content, cv2.IMREAD_COLOR) if content.size else None
    except OSError as error:
        raise SourceError(path, cause_of(error)) from error
    except cv2.error:
        image = None
    if image is None:
        raise SourceError(path, "it is not an image, or it is damaged")
    check_picture_size(path, (image.shape[1], image.shape[0]))
    return np.asarray(image, np.uint8)
