"""A live source: the newest frame wins, and a lost connection is retried until it returns."""

import math
import threading
import time
from abc import abstractmethod
from collections.abc import Generator, Iterator
from contextlib import closing

from perception import Frame
from perception.channel import Channel
from perception.frame import Picture
from recordings.errors import SourceError
from recordings.sources.base import Source

SILENT_AFTER_S = 2.0  # longer than any gap in a healthy stream
RETRY_EVERY_S = 0.5
RELEASE_WITHIN_S = 5.0  # a webcam takes up to a second or two to stop
LEAST_STEP_S = 1e-3

Pictures = Generator[tuple[float | None, Picture]]


class FinalError(SourceError):
    """Connecting again would not help."""


class NotYetError(SourceError):
    """Worth another try, though the source has never worked."""


class LiveSource(Source):
    is_live = True
    is_device = False  # which only one reader can hold at a time

    def __init__(self) -> None:
        self._reader: _Reader | None = None

    @abstractmethod
    def connect(self) -> Pictures:
        """Pictures, with the sender's own timestamps if it has any.

        Raises SourceError on a loss, and returns only at the source's true end.
        """

    @property
    def is_connected(self) -> bool:  # type: ignore[override]
        last_frame_s = self._reader.last_frame_s if self._reader else -math.inf
        return time.perf_counter() - last_frame_s < SILENT_AFTER_S

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        """Frames are numbered as they arrive, so a gap in the numbers counts those dropped."""
        self._reader = reader = _Reader(self)
        reader.start()
        try:
            yield from reader.newest
        finally:
            reader.newest.close(discard=True)
        if reader.error:
            raise reader.error

    def interrupt(self) -> None:
        if self._reader:
            self._reader.newest.close(discard=True)


class _Reader(threading.Thread):
    """Runs until `newest` is closed. A daemon, since a driver or a socket may block for seconds."""

    def __init__(self, source: LiveSource) -> None:
        super().__init__(name="live-reader", daemon=True)
        self.newest = Channel[Frame](1, drop_oldest=True)
        self.error: Exception | None = None
        self.last_frame_s = -math.inf
        self._source, self._count = source, 0
        self._started_s, self._time_s = 0.0, -1.0
        self._earlier = [each for each in threading.enumerate() if isinstance(each, _Reader)]

    def run(self) -> None:
        try:
            self._wait_for_release()
            while self.newest.is_open and not self._read_until_lost():
                self.last_frame_s = -math.inf
                self.newest.wait_until_closed(RETRY_EVERY_S)
        except Exception as error:
            self.error = error
        finally:
            self.newest.close()

    def _wait_for_release(self) -> None:
        """A reader that was told to stop holds its device until its last read returns."""
        while self._earlier:
            other = self._earlier.pop()
            if self._source.is_device and other._source.is_device and not other.newest.is_open:
                other.join(RELEASE_WITHIN_S)

    def _read_until_lost(self) -> bool:
        """True if there is no more to read, or nobody to read it."""
        try:
            with closing(self._source.connect()) as pictures:
                for frame in self._timed(pictures):
                    if not self.newest.put(frame):
                        break
        except NotYetError:
            return False
        except SourceError as error:
            # One that never worked is more likely mistyped than lost.
            if isinstance(error, FinalError) or not self._count:
                raise
            return False
        return True

    def _timed(self, pictures: Pictures) -> Iterator[Frame]:
        """Times follow the sender's clock while that is steady, and ours across a jump."""
        origin_s = None  # the sender's clock against ours
        for stamp_s, picture in pictures:
            self.last_frame_s = now_s = time.perf_counter()
            self._started_s = self._started_s or now_s
            time_s = max(now_s - self._started_s, self._time_s + LEAST_STEP_S)
            if stamp_s is not None:
                if (
                    origin_s is None
                    or not 0 < stamp_s - origin_s - self._time_s < 2 * SILENT_AFTER_S
                ):
                    origin_s = stamp_s - time_s
                time_s = max(stamp_s - origin_s, self._time_s + LEAST_STEP_S)
            self._time_s = time_s
            self._count += 1
            yield Frame(picture, self._count - 1, time_s, captured_s=now_s)
