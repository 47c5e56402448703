"""A bounded queue between two threads that either side can end."""

import math
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from typing import Any

WAKE_EVERY_S = 0.2  # on Windows, Ctrl+C does not end a wait on a lock: it is seen between two waits


class Channel[Item]:
    """Unlike `queue.Queue`, it can drop its oldest item, and wake a `Worker` that reads it."""

    def __init__(self, capacity: int, *, drop_oldest: bool = False) -> None:
        self._items: deque[Item] = deque(maxlen=capacity)
        self._capacity = math.inf if drop_oldest else capacity  # a full deque drops its oldest
        self._changed = threading.Condition()
        self._is_open = True

    @property
    def is_open(self) -> bool:
        return self._is_open

    def wait_until_closed(self, timeout_s: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._is_open, timeout_s)

    def put(self, item: Item) -> bool:
        """Wait for room. False if the channel is closed, and the item was not taken."""
        with self._changed:
            self._wait_for(lambda: len(self._items) < self._capacity)
            if self._is_open:
                self._items.append(item)
                self._changed.notify_all()
            return self._is_open

    def close(self, *, discard: bool = False) -> None:
        """Take no more. The reader still gets what is queued, unless it is discarded."""
        with self._changed:
            self._is_open = False
            if discard:
                self._items.clear()
            self._changed.notify_all()

    def __iter__(self) -> Iterator[Item]:
        while True:
            if isinstance(thread := threading.current_thread(), Worker):
                thread.will_read(self)
            with self._changed:
                self._wait_for(lambda: self._items)
                if not self._items:
                    return
                item = self._items.popleft()
                self._changed.notify_all()
            yield item

    def _wait_for(self, is_ready: Callable[[], object]) -> None:
        while self._is_open and not is_ready():
            self._changed.wait(WAKE_EVERY_S)


class ReadAhead[Item]:
    """Iterates on a daemon thread, so that a wait in a library's code can be given up."""

    def __init__(self, items: Generator[Item], length: int = 2) -> None:
        self._items, self._channel = items, Channel[Item](length)
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._read, name="read-ahead", daemon=True)

    def __iter__(self) -> Iterator[Item]:
        self._thread.start()
        try:
            yield from self._channel
        finally:
            self.stop()
        if self._error:
            raise self._error

    def stop(self) -> None:
        """Any thread may call it."""
        self._channel.close(discard=True)

    def finish(self) -> None:
        """Stop, and wait for the item that is being read."""
        self.stop()
        self._thread.join()

    def _read(self) -> None:
        try:
            with closing(self._items):
                all(map(self._channel.put, self._items))
        except Exception as error:
            self._error = error
        finally:
            self._channel.close()


class Worker(threading.Thread):
    """A thread that can be woken from the Channel that it reads, through any iterators between."""

    def __init__(self, work: Callable[[], None], name: str, *, daemon: bool = False) -> None:
        super().__init__(target=work, name=name, daemon=daemon)
        self._channel: Channel[Any] | None = None
        self._is_interrupted = False

    # Each of these two writes before it reads, so whichever comes second closes the channel.
    def will_read(self, channel: Channel[Any]) -> None:
        self._channel = channel
        if self._is_interrupted:
            channel.close(discard=True)

    def interrupt(self) -> None:
        self._is_interrupted = True
        if self._channel:
            self._channel.close(discard=True)
