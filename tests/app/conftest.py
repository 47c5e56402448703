import gc
import sys
import time

import pytest

from app.options import PipelineOptions
from app.window.system import missing_packages


@pytest.fixture(scope="session")
def qt():
    if missing := missing_packages():
        pytest.skip(f"Qt needs the system packages {' '.join(missing)}")
    from PySide6.QtWidgets import QApplication

    from app.window.theme import apply_theme

    application = QApplication([])
    apply_theme(application)
    return application


@pytest.fixture
def wait_until(qt):
    def wait(condition, timeout_s=30):
        deadline = time.monotonic() + timeout_s
        while not condition():
            assert time.monotonic() < deadline, "timed out"
            qt.processEvents()
            time.sleep(0.002)

    return wait


@pytest.fixture
def window(qt, monkeypatch):
    from app.window.main_window import MainWindow

    slot_errors = []  # Qt prints an exception in a slot and carries on
    monkeypatch.setattr(sys, "excepthook", lambda *info: slot_errors.append(info[1]))
    monkeypatch.setattr("app.window.main_window.chime", lambda: None)
    window = MainWindow(PipelineOptions())
    window.show()
    yield window
    window.close()
    qt.processEvents()
    gc.collect()
    assert slot_errors == []
