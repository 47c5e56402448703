"""Work on a thread of its own that reports progress and can be cancelled."""

import threading
import traceback
from collections.abc import Callable
from concurrent.futures import CancelledError
from functools import partial
from typing import Any

from psygnal import Signal

from app.errors import USER_ERRORS, message_of
from perception.reporting import Reporter

STOP_WITHIN_S = 0.7  # a download or an engine's build may not answer; quitting does not wait for it
PROGRESS_STEPS = 200

Post = Callable[[Callable[[], object]], None]  # from any thread, runs a call on the owner's


class Task(Reporter):
    """Its signals arrive on its owner's thread, and none after `cancel`."""

    progressed = Signal(str, float)
    noticed = Signal(str)
    succeeded = Signal(object)
    failed = Signal(str)

    def __init__(self, work: Callable[[Task], Any], post: Post) -> None:
        self._post = post
        self.is_cancelled = False
        self._interrupts: list[Callable[[], None]] = []
        self._last_progress: tuple[str, int] | None = None
        self._thread = threading.Thread(
            target=self._run, args=[work], name="roadsight-task", daemon=True
        )

    def start(self) -> None:
        self._thread.start()

    def cancel(self) -> None:
        self.is_cancelled = True
        for interrupt in self._interrupts:
            interrupt()
        self._thread.join(STOP_WITHIN_S)

    def join(self) -> None:
        self._thread.join()

    def on_cancel(self, interrupt: Callable[[], None]) -> None:
        """For work that may be waiting, and so not asking whether it should go on."""
        self._interrupts.append(interrupt)

    def post(self, function: Callable[..., object], *arguments: object) -> None:
        """Call `function` on the owner's thread."""
        if not self.is_cancelled:
            self._post(partial(self._deliver, partial(function, *arguments)))

    def notice(self, sentence: str) -> None:
        self.post(self.noticed.emit, sentence)

    def progress(self, task: str, share: float) -> bool:
        before, self._last_progress = self._last_progress, (task, int(share * PROGRESS_STEPS))
        if before != self._last_progress:
            self.post(self.progressed.emit, task, share)
        return not self.is_cancelled

    def _run(self, work: Callable[[Task], Any]) -> None:
        try:
            self.post(self.succeeded.emit, work(self))
        except CancelledError:
            return
        except USER_ERRORS as error:
            self.post(self.failed.emit, message_of(error))
        except Exception as error:
            traceback.print_exc()
            self.post(self.failed.emit, f"Processing stopped: {type(error).__name__}: {error}")

    def _deliver(self, call: Callable[[], object]) -> None:
        if not self.is_cancelled:
            call()
