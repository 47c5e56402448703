"""Looks for a board in a source's frames, for the wizard and `calibrate` alike."""

import contextlib
import struct
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from calibration.arrays import Image
from calibration.board import BoardView
from calibration.collector import ViewCollector
from perception import Frame
from recordings import Source
from recordings.sources.stills import Stills

LOOK_EVERY_S = 0.2  # of a video: a board held still does not change faster
# By EXIF orientation, what undoes it: anticlockwise quarter turns, and then a mirror or none.
_UNDOING = {
    2: (0, True),
    3: (2, False),
    4: (2, True),
    5: (3, True),
    6: (1, False),
    7: (1, True),
    8: (3, False),
}


def capture_views(
    source: Source, collector: ViewCollector
) -> Iterator[tuple[Frame, Image, BoardView | None]]:
    """Each frame that was looked at, with its picture and the board in it."""
    next_look_s, orientations = 0.0, _mixed_orientations(source)
    for frame in source.frames():
        if frame.time_s is not None:
            if frame.time_s < next_look_s:
                continue
            next_look_s = frame.time_s + LOOK_EVERY_S - 1e-3
        image = frame.picture.to_array(frame.picture.size, "bgr")
        image = _as_on_the_sensor(image, orientations.get(frame.name))
        grey = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
        name = frame.name or f"{frame.time_s:.1f} s"
        yield frame, image, collector.add(grey, name, is_video=frame.time_s is not None)
        if source.is_live and collector.advice is None:
            return


def _mixed_orientations(source: Source) -> dict[str | None, int]:
    """Each photo's EXIF orientation by its name, unless all have the same.

    A phone held flat over a board picks an orientation at random. The lens does not turn with it.
    """
    photos = source.files if isinstance(source, Stills) else ()
    orientations: dict[str | None, int] = {
        path.name: orientation for path in photos if (orientation := _orientation(path))
    }
    return orientations if len(set(orientations.values())) > 1 else {}


def _orientation(photo: Path) -> int | None:
    import imagesize  # here, since it adds 50 ms to every start

    with contextlib.suppress(OSError, ValueError, struct.error), photo.open("rb") as file:
        header = imagesize.get_info(file)
        if header.width > 0:
            return max(header.rotation, 1)
    return None  # reading the picture reports the damage


def _as_on_the_sensor(image: Image, orientation: int | None) -> Image:
    turns, is_mirrored = _UNDOING.get(orientation or 1, (0, False))
    turned = np.rot90(image, turns)
    return np.ascontiguousarray(turned[:, ::-1] if is_mirrored else turned)
