"""Looks for a board in a source's frames, for the wizard and `calibrate` alike."""

from collections.abc import Iterator

import cv2

from calibration.arrays import Image
from calibration.board import BoardView
from calibration.collector import ViewCollector
from perception import Frame
from recordings import Source

LOOK_EVERY_S = 0.2  # of a video: a board held still does not change faster


def capture_views(
    source: Source, collector: ViewCollector
) -> Iterator[tuple[Frame, Image, BoardView | None]]:
    """Each frame that was looked at, with its picture and the board in it."""
    next_look_s = 0.0
    for frame in source.frames():
        if frame.time_s is not None:
            if frame.time_s < next_look_s:
                continue
            next_look_s = frame.time_s + LOOK_EVERY_S - 1e-3
        image = frame.picture.to_array(frame.picture.size, "bgr")
        grey = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
        name = frame.name or f"{frame.time_s:.1f} s"
        yield frame, image, collector.add(grey, name, is_video=frame.time_s is not None)
        if source.is_live and collector.advice is None:
            return
