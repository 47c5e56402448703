"""Keeps a panel from being redrawn more often than anyone can follow."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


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
