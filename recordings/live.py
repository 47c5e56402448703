"""A live source: the newest frame wins, and a lost connection is retried until it returns."""

import threading
import time
from abc import abstractmethod
from collections.abc import Generator, Iterator
from contextlib import closing

from perception import Frame
from perception.channel import Channel
from perception.frame import Picture
from recordings.errors import SourceError
from recordings.source import Source

SILENT_AFTER_S = 2.0  # longer than any gap in a healthy stream
RETRY_EVERY_S = 0.5


class LiveSource(Source):
    is_live = True

    def __init__(self) -> None:
        self._newest: Channel[Frame] | None = None
        self._last_frame_s = -float("inf")

    @abstractmethod
    def connect(self) -> Generator[tuple[float | None, Picture]]:
        """Pictures, with the sender's own timestamps if it has any.

        Raises SourceError on a loss.
        """

    @property
    def is_connected(self) -> bool:  # type: ignore[override]
        return time.perf_counter() - self._last_frame_s < SILENT_AFTER_S

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        """Frames are numbered as they arrive, so a gap in the numbers counts those dropped."""
        self._newest = newest = Channel[Frame](1, drop_oldest=True)
        stopped, errors = threading.Event(), list[Exception]()
        # A daemon that is never joined: a driver or a socket may block it for seconds.
        threading.Thread(
            target=self._read, args=(newest, stopped, errors), name="live-reader", daemon=True
        ).start()
        try:
            yield from newest
        finally:
            stopped.set()
        if errors:
            raise errors[0]

    def interrupt(self) -> None:
        if self._newest:
            self._newest.close(discard=True)

    def _read(
        self, newest: Channel[Frame], stopped: threading.Event, errors: list[Exception]
    ) -> None:
        index, started_s, last_s = 0, 0.0, -1.0
        try:
            while not stopped.is_set():
                try:
                    with closing(self.connect()) as pictures:
                        origin_s = None  # the sender's clock against ours
                        for stamp_s, picture in pictures:
                            self._last_frame_s = now_s = time.perf_counter()
                            started_s = started_s or now_s
                            time_s = now_s - started_s
                            if stamp_s is not None:
                                if (
                                    origin_s is None
                                    or not 0 < stamp_s - origin_s - last_s < 2 * SILENT_AFTER_S
                                ):
                                    origin_s = stamp_s - max(time_s, last_s + 1e-3)
                                time_s = stamp_s - origin_s
                            last_s = max(time_s, last_s + 1e-3)
                            if stopped.is_set() or not newest.put(
                                Frame(picture, index, last_s, captured_s=now_s)
                            ):
                                return
                            index += 1
                except SourceError:
                    if not index:
                        raise  # it never worked, so more likely it is mistyped than lost
                self._last_frame_s = -float("inf")
                stopped.wait(RETRY_EVERY_S)
        except Exception as error:
            errors.append(error)
        finally:
            newest.close()
