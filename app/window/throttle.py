"""Keeps a panel from being redrawn more often than anyone can follow."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from app.session.state import Session

PANELS_EVERY_MS = 80  # drawn for every frame, they would cost more than the picture does
PLOTS_EVERY_MS = 200  # figures that change faster cannot be read


class Throttle(QObject):
    """Runs a call at once if none ran lately. Otherwise the newest runs when the wait is over."""

    def __init__(self, parent: QObject, interval_ms: int) -> None:
        super().__init__(parent)
        self._waiting: Callable[[], None] | None = None
        self._timer = QTimer(self, interval=interval_ms, singleShot=True)
        self._timer.timeout.connect(self._run_waiting)

    def call(self, function: Callable[[], None], *, at_once: bool = False) -> None:
        self._waiting = function
        if at_once or not self._timer.isActive():
            self._run_waiting()

    def _run_waiting(self) -> None:
        function, self._waiting = self._waiting, None
        if function:
            self._timer.start()
            function()


def follow(
    session: Session, parent: QObject, refresh: Callable[[], None], every_ms: int = PANELS_EVERY_MS
) -> None:
    """Call `refresh` whenever the session presents something, but only now and then as it plays."""
    throttle = Throttle(parent, every_ms)

    def on_presented() -> None:
        is_flowing = session.current and session.is_playing and session.position.frames_shown > 1
        throttle.call(refresh, at_once=not is_flowing)

    session.presented.connect(on_presented)
