"""A source's warnings and events as the user browses them: filtered, and each with a picture."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import get_args

from psygnal import Signal

from app.overlay.canvas import fit_within
from app.session.task import Post
from app.session.warning_log import WarningEvent, WarningLog
from calibration.arrays import Image
from perception import Frame
from perception.scene import Alert, EventName, WarningName
from recordings import Source, SourceError

THUMBNAIL_SIZE, MOST_THUMBNAILS = (128, 72), 1000
FILTERS: dict[str, tuple[Alert, ...]] = {
    "Everything": (*get_args(WarningName), *get_args(EventName)),
    "Collisions": ("forward_collision", "pedestrian"),
    "Lane departures": ("lane_departure_left", "lane_departure_right"),
    "Driving events": get_args(EventName),
}


class EventList:
    added = Signal(WarningEvent)  # one that the filter lets through
    illustrated = Signal(WarningEvent)
    replaced = Signal()

    def __init__(self, post: Post) -> None:
        self._post, self._names = post, FILTERS["Everything"]
        self._seeker: ThreadPoolExecutor | None = None
        self.clear()

    def clear(self) -> None:
        if self._seeker:
            self._seeker.shutdown(cancel_futures=True)
        self._log, self._seeker = WarningLog(), None
        self.thumbnails: dict[WarningEvent, Image] = {}  # BGR
        self.replaced.emit()

    @property
    def shown(self) -> list[WarningEvent]:
        return [event for event in self._log.events if event.name in self._names]

    def filter(self, title: str) -> None:
        self._names = FILTERS[title]
        self.replaced.emit()

    def beside(self, time_s: float, direction: int) -> WarningEvent | None:
        """The next that starts after this time, or the last before it."""
        beyond = (e for e in self.shown[::direction] if direction * (e.start_s - time_s) > 0.01)
        return next(beyond, None)

    def add(
        self, time_s: float, names: Iterable[Alert], seen: Frame | Source
    ) -> list[WarningEvent]:
        """Those that begin here. Given a source, it seeks their pictures in the background."""
        begun = [event for name in names if (event := self._log.add(name, time_s))]
        for event in begun:
            if event.name in self._names:
                self.added.emit(event)
            if len(self._log.events) > MOST_THUMBNAILS:
                continue
            if isinstance(seen, Frame):
                self._illustrate(event, _thumbnail(seen))
            else:
                self._seeker = self._seeker or ThreadPoolExecutor(1, "roadsight-thumbnails")
                self._seeker.submit(self._seek, event, seen)
        return begun

    def _seek(self, event: WarningEvent, source: Source) -> None:
        with suppress(SourceError, StopIteration):
            image = _thumbnail(next(source.frames(event.start_s)))
            self._post(lambda: self._illustrate(event, image))

    def _illustrate(self, event: WarningEvent, image: Image) -> None:
        if event in self._log.events:  # or another source has been opened since
            self.thumbnails[event] = image
            self.illustrated.emit(event)


def _thumbnail(frame: Frame) -> Image:
    return frame.picture.to_array(fit_within(frame.picture.size, THUMBNAIL_SIZE), "bgr")
