"""How work on other threads gets back to the one that owns the widgets."""

import functools
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal


class GuiThread(QObject):
    _posted = Signal(object)

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)

    def post(self, call: Callable[[], object]) -> None:
        """Any thread may call it."""
        self._posted.emit(call)

    def _run(self, call: Callable[[], object]) -> None:
        call()


@functools.cache
def gui_thread() -> GuiThread:
    return GuiThread()
