"""Lets a command finish its files when it is told to stop, or when its terminal closes."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from recordings import Source

STOP_SIGNALS = tuple(
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
    if hasattr(signal, name)
)


class Stopped(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number


@contextmanager
def stopping_tidily(source: Source | None = None) -> Iterator[None]:
    """Inside the block, each of the signals acts as Ctrl+C does."""
    is_stopping = False

    def stop(number: int, _: object) -> None:
        nonlocal is_stopping
        is_repeat, is_stopping = is_stopping, True
        if is_repeat and number != signal.SIGINT:
            return  # a closing terminal and `timeout` both send theirs twice
        if source and source.is_connected and source.is_live and not is_repeat:
            source.interrupt()  # an exception could arrive halfway through writing a frame
        else:
            raise Stopped(number)

    is_main = threading.current_thread() is threading.main_thread()
    before = {
        number: signal.signal(number, stop)
        for number in STOP_SIGNALS
        if is_main and signal.getsignal(number) is not signal.SIG_IGN  # as under `nohup`
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
