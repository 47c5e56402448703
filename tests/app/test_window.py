import time

import numpy as np

from perception import Perceiver


def record(window):
    frames = []
    window.player.shown.connect(lambda shown: frames.append(shown.frame.index))
    return frames


def lane_is_green(window):
    picture = window.picture.grab().toImage()
    colour = picture.pixelColor(picture.width() // 2, picture.height() * 3 // 4)
    return colour.green() > max(colour.red(), colour.blue()) + 20


def test_a_dropped_video_plays_every_frame_with_its_overlay_and_figures(window, wait_until, clip):
    from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
    from PySide6.QtGui import QDropEvent

    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(clip)])
    window.dropEvent(
        QDropEvent(QPointF(9, 9), Qt.CopyAction, dragged, Qt.LeftButton, Qt.NoModifier)
    )
    frames = record(window)
    wait_until(lambda: not window.is_playing)
    assert frames == list(range(12))
    assert window.windowTitle() == "drive.mp4 - Roadsight"
    assert "INT8" in window.engine.text()
    assert lane_is_green(window)
    assert (np.diff([float(figure.text()) for figure in window.latency.figures[1:]]) >= 0).all()

    window.layer_switches[1].setChecked(False)
    assert not lane_is_green(window)


def test_pausing_holds_the_picture_and_loses_no_frame(window, wait_until):
    window.open("demo")
    frames = record(window)
    wait_until(lambda: len(frames) > 2)
    window.transport.play.trigger()
    held, until = len(frames), time.monotonic() + 0.4
    wait_until(lambda: time.monotonic() > until)
    assert len(frames) <= held + 2  # those already on their way
    window.transport.play.trigger()
    wait_until(lambda: len(frames) > held + 5)
    assert frames == list(range(len(frames)))


def test_a_bad_file_is_named_in_the_window_which_carries_on(window, wait_until, tmp_path, clip):
    (tmp_path / "<b>notes.mp4").write_text("Buy milk.")
    window.open(tmp_path / "<b>notes.mp4")
    wait_until(window.error.isVisible)
    assert "<b>notes.mp4: it is not a video" in window.error.text()
    window.open(clip)
    wait_until(lambda: not window.is_playing)
    assert not window.error.isVisible()


def test_a_worker_s_error_is_shown(window, wait_until, clip, monkeypatch):
    monkeypatch.setattr(Perceiver, "infer", lambda *_: 1 / 0)
    window.open(clip)
    wait_until(window.error.isVisible)
    assert "ZeroDivisionError" in window.error.text()
