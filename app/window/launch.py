"""Starts Qt."""

import signal

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from app.options import PipelineOptions
from app.window.icons import app_icon
from app.window.main_window import MainWindow
from app.window.theme import apply_theme

SIGNAL_POLL_MS = 200
QUIT_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # no system has them all


def launch(source: str | None, options: PipelineOptions) -> None:
    application = QApplication(["roadsight"])
    apply_theme(application)
    application.setWindowIcon(app_icon())
    window = MainWindow(options)
    if source:
        window.open(source)
    window.show()
    _exit_on_signals(application)
    application.exec()
    if window.isVisible():
        window.close()


def _exit_on_signals(application: QApplication) -> None:
    """A handler runs between any two lines of Python, even inside a paint, so it only takes note.

    The timer acts on the note. It also wakes Python, which sees no signal while Qt sits idle.
    The handlers stay, so that a second signal cannot cut short a recording's last frames.
    """
    caught: list[int] = []
    numbers = [getattr(signal, name) for name in QUIT_SIGNALS if hasattr(signal, name)]
    for number in numbers:
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, lambda number, _: caught.append(number))
    timer = QTimer(application, interval=SIGNAL_POLL_MS)
    timer.timeout.connect(lambda: caught and application.exit())  # ends any dialog's loop too
    timer.start()
