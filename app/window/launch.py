"""Starts Qt."""

import signal
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from app.options import PipelineOptions
from app.signals import STOP_SIGNALS
from app.window.icons import app_icon
from app.window.main_window import MainWindow
from app.window.theme import apply_theme
from recordings import Source

SIGNAL_POLL_MS = 200


def launch(options: PipelineOptions, location: str | None, source: Source | None) -> None:
    """`source` is the `location`, already opened, unless it holds several drives."""
    application = QApplication(["roadsight"])
    apply_theme(application)
    application.setWindowIcon(app_icon())
    window = MainWindow(options)
    if location and source:
        window.session.begin(location, source)
    window.show()
    if location and not source:
        QTimer.singleShot(0, lambda: window.commands.open(Path(location), *options.more_files))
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
    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, lambda number, _: caught.append(number))
    timer = QTimer(application, interval=SIGNAL_POLL_MS)
    timer.timeout.connect(lambda: caught and application.exit())  # ends any dialog's loop too
    timer.start()
