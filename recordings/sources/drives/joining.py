"""Decides which files follow on from each other, and where each lies on its drive's timeline."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import cv2
import numpy as np

from calibration.arrays import Array
from perception import Frame
from recordings.errors import SourceError
from recordings.sources.base import SAME_TIME_S
from recordings.sources.drives.parts import Part, front_parts
from recordings.sources.gps.finding import find_gps
from recordings.sources.video.file import VideoFile

# Names tell the time to a second or two. A longer gap is a stop, and another drive.
ABUTS_WITHIN_S, LONGEST_GAP_S = 2.5, 20.0
LONGEST_FILE_S = 610.0  # of one that cannot be read
STAMPS_ABUT_WITHIN_S = 0.5
LEAD_IN_S = 15.0  # long enough to learn the mount
THUMBNAIL, SAME_VIEW_FROM = (64, 36), 0.7  # the correlation of two frames' details


@dataclass
class Route:
    """The parts of one drive, with the time at which each starts."""

    parts: list[Part] = field(default_factory=list)
    starts_s: list[float] = field(default_factory=list)

    @property
    def length_s(self) -> float:
        return self.starts_s[-1] + (self.parts[-1].length_s or 0.0)

    def __str__(self) -> str:
        first, count = self.parts[0], len(self.parts)
        start = f"{first.filmed_at:%Y-%m-%d %H:%M}" if first.filmed_at else first.path.name
        return f"{start}, {max(round(self.length_s / 60), 1)} min, {count} file{'s' * (count > 1)}"


def routes_of(parts: Iterable[Part], track: int | None) -> list[Route]:
    routes: list[Route] = []
    for part in parts:
        step_s = _step_s(routes[-1].parts[-1], part, track) if routes else None
        if step_s is None:
            routes.append(Route([part], [0.0]))
        elif step_s > 0:  # or it is a locked copy of the last
            routes[-1].parts.append(part)
            routes[-1].starts_s.append(routes[-1].starts_s[-1] + step_s)
    return routes


def lead_in(before: Path, video: VideoFile, track: int | None) -> Iterator[Frame]:
    """The end of the file before, at times under 0, if the video follows on from it."""
    route, *_ = routes_of(front_parts([before, *video.files], track), track)
    if [part.path for part in route.parts] == [before, *video.files]:
        with suppress(SourceError):
            earlier, join_s = VideoFile(before, before.name, track=track), route.starts_s[1]
            earlier.turn_deg = video.turn_deg
            find_gps(earlier)
            for frame in earlier.frames(max(join_s - LEAD_IN_S, 0.0)):
                if frame.due_s < join_s - 100 * SAME_TIME_S:
                    yield replace(frame, time_s=frame.due_s - join_s)


def _step_s(before: Part, after: Part, track: int | None) -> float | None:
    """From one's start to the other's; None if they are not of one drive."""
    if before.encoding and after.encoding and before.encoding != after.encoding:
        return None
    if before.filmed_at and after.filmed_at:
        step_s = (after.filmed_at - before.filmed_at).total_seconds()
        if before.length_s is None:
            return step_s if step_s < LONGEST_FILE_S else None
        if not step_s:
            return 0.0 if before.path.name == after.path.name else None
        gap_s = step_s - before.length_s
        return (
            before.length_s
            if abs(gap_s) < ABUTS_WITHIN_S
            else step_s
            if gap_s < LONGEST_GAP_S
            else None
        )
    if before.length_s is None or after.length_s is None:
        return None
    if (
        abs((step_s := after.stamp_s - before.stamp_s) - before.length_s)
        < STAMPS_ABUT_WITHIN_S
        < step_s
    ):
        return step_s
    return before.length_s if _view_carries_on(before, after, track) else None


def _view_carries_on(before: Part, after: Part, track: int | None) -> bool:
    with suppress(SourceError):
        ending, beginning = (VideoFile(part.path, "", track=track) for part in (before, after))
        last, first = deque(ending.frames(before.length_s or 0.0), 1)[0], next(beginning.frames())
        return bool(np.vdot(_details(last), _details(first)) > SAME_VIEW_FROM)
    return False


def _details(frame: Frame) -> Array:
    """Of length 1 at most. Any two roads have a sky above, so that is taken out."""
    image = frame.picture.to_array((4 * THUMBNAIL[0], 4 * THUMBNAIL[1]), "rgb").mean(2)
    small = cv2.resize(image, THUMBNAIL, interpolation=cv2.INTER_AREA)
    details = cv2.GaussianBlur(small, (0, 0), 0.8) - cv2.GaussianBlur(small, (0, 0), 3)
    return details / (np.linalg.norm(details) + 1)
