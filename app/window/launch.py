"""Starts Qt."""

import signal

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from app.options import PipelineOptions
from app.window.icons import app_icon
from app.window.main_window import MainWindow
from app.window.theme import apply_theme

SIGNAL_POLL_MS = 200


def launch(source: str | None, options: PipelineOptions) -> None:
    application = QApplication(["roadsight"])
    apply_theme(application)
    application.setWindowIcon(app_icon())
    window = MainWindow(options)
    if source:
        window.open(source)
    window.show()

    # Python sees Ctrl+C only while it runs, so wake it now and then.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: window.close())
    waker = QTimer(application, interval=SIGNAL_POLL_MS)
    waker.timeout.connect(lambda: None)
    waker.start()
    application.exec()
