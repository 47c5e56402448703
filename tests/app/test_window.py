import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from app.options import PipelineOptions, Thresholds
from perception import Perceiver
from recordings import SourceError, open_source
from recordings.schema.lines import frame_record
from recordings.sources.base import Damage
from tests.onnx_models import save_detector
from tests.support import read_results, run_python

RECORDING = Path(__file__).parents[1] / "fixtures" / "version-1" / "demo.roadsight"


def watch(window):
    """The list fills with what is shown."""
    shown = []
    window.session.played.connect(shown.append)
    return shown


def lane_is_green(window):
    picture = window.player.picture.current.image
    colour = picture.pixelColor(picture.width() // 2, picture.height() * 7 // 8)
    return colour.green() > max(colour.red(), colour.blue()) + 20


@pytest.fixture
def played(window, wait_until, clip):
    """What was shown of the clip, which now rests at its end."""
    window.commands.open(clip)
    shown = watch(window)
    wait_until(lambda: not window.session.is_playing)
    return shown


def test_a_dropped_video_plays_every_frame_with_its_overlay_and_figures(window, wait_until, clip):
    from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
    from PySide6.QtGui import QDropEvent

    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(clip)])
    window.dropEvent(
        QDropEvent(QPointF(9, 9), Qt.CopyAction, dragged, Qt.LeftButton, Qt.NoModifier)
    )
    shown = watch(window)
    wait_until(lambda: not window.session.is_playing)
    assert [each.frame.index for each in shown] == list(range(12))
    assert window.windowTitle() == "drive.mp4 - Roadsight"
    assert "INT8" in window.panels.status.engine.text()
    assert lane_is_green(window)
    nearest, furthest = map(float, window.panels.lead.distance.text().strip(" m").split("-"))
    assert (nearest + furthest) / 2 == pytest.approx(27.3, rel=0.15)
    assert (
        np.diff([float(figure.text()) for figure in window.panels.latency.figures[1:]]) >= 0
    ).all()
    assert window.minimumSizeHint().width() <= 1280
    assert window.minimumSizeHint().height() <= 660  # 720 less a title bar and a task bar


def test_a_paused_frame_redraws_for_a_layer_a_threshold_or_other_units(window, played):
    window.menus.layers["Lanes"].trigger()
    assert not lane_is_green(window)
    window.menus.imperial.trigger()
    window.player.picture.pointed.emit((0.5, 0.99))
    assert float(window.panels.depth.reading.strip("≈ ft")) == pytest.approx(3.9 / 0.3048, rel=0.2)
    before = window.player.picture.current.image
    window.session.set_thresholds(Thresholds(0.99))
    assert (window.player.picture.current.image != before, window.panels.lead.distance.text()) == (
        True,
        "-",
    )


def test_pausing_holds_the_picture_and_loses_no_frame(window, wait_until):
    window.commands.open("demo")
    shown = watch(window)
    wait_until(lambda: len(shown) > 2)
    window.menus.play.trigger()
    held, until = len(shown), time.monotonic() + 0.4
    wait_until(lambda: time.monotonic() > until)
    assert len(shown) <= held + 2  # those already on their way
    window.menus.play.trigger()
    wait_until(lambda: len(shown) > held + 5)
    assert [each.frame.index for each in shown] == list(range(len(shown)))


def test_steps_and_seeks_show_the_same_results_again_without_the_network(
    window, wait_until, played, monkeypatch
):
    monkeypatch.delattr(Perceiver, "infer")
    first_time = list(played)
    for command, number in (
        (window.menus.back.trigger, 10),
        (lambda: window.session.seek(0.13), 3),
        (window.menus.forward.trigger, 4),
    ):
        played.clear()
        command()
        wait_until(lambda: played)
        then = first_time[number]
        assert frame_record(then.frame, played[0].scene) == frame_record(then.frame, then.scene)


def test_it_loops_and_leaves_frames_out_at_four_times(window, wait_until, played):
    played.clear()
    window.player.transport.speed.setCurrentText("4x")
    window.menus.loop.trigger()
    window.menus.play.trigger()
    wait_until(lambda: sum(each.frame.time_s == 0 for each in played) == 2)
    assert 4 <= len(played) <= 7


def test_one_key_records_and_the_recording_replays_or_is_analysed_afresh(
    window, wait_until, clip, private_home
):
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    window.session.open(clip, paused=True)
    wait_until(lambda: window.player.picture.current and window.isActiveWindow())
    for key in (Qt.Key_R, Qt.Key_Space):
        QTest.keyClick(window, key)
    wait_until(lambda: not window.session.is_playing)
    for key in (Qt.Key_R, Qt.Key_S):
        QTest.keyClick(window, key)
    assert len(list(private_home.glob("Pictures/Roadsight/*.png"))) == 1
    (folder,) = private_home.glob("Videos/Roadsight/*")
    window.commands.open_recent(window.settings.recent[0])
    shown = watch(window)
    wait_until(lambda: not window.session.is_playing)
    assert (
        len(shown),
        window.panels.status.engine.text(),
        folder.name in window.windowTitle(),
    ) == (
        11,
        "stored results",
        True,
    )
    window.menus.afresh.trigger()
    wait_until(lambda: "INT8" in window.panels.status.engine.text())


def test_a_warning_is_listed_sounded_and_one_click_away(window, wait_until, monkeypatch):
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    chimes = []
    monkeypatch.setattr("app.window.main_window.chime", lambda: chimes.append(1))
    window.commands.open(RECORDING)
    shown = watch(window)
    wait_until(lambda: not window.session.is_playing)
    raised_s = next(each.frame.time_s for each in shown if each.scene.warnings)
    warnings = window.panels.warnings.list
    assert (warnings.count(), "Collision ahead" in warnings.item(0).text(), chimes) == (
        1,
        True,
        [1],
    )
    QTest.mouseClick(
        warnings.viewport(), Qt.LeftButton, pos=warnings.visualItemRect(warnings.item(0)).center()
    )
    wait_until(lambda: window.player.picture.current.frame.time_s == raised_s)
    assert window.player.picture.current.scene.warnings == ("forward_collision",)

    window.menus.mute.trigger()
    window.commands.open(RECORDING)
    wait_until(lambda: not window.session.is_playing)
    assert (chimes, warnings.count()) == ([1], 1)


def test_an_export_finishes_or_is_cancelled_without_a_trace(window, wait_until, played, tmp_path):
    window.exports.export(tmp_path / "r.jsonl")
    wait_until(lambda: "Exported" in window.messages.notice.text())
    assert len(read_results(tmp_path / "r.jsonl")[1]) == 12
    window.session.open("demo", paused=True)
    window.exports.export(tmp_path / "demo.mp4")
    wait_until(lambda: "Exporting" in window.messages.notice.text())
    window.messages.notice.button.click()
    wait_until(lambda: [path.name for path in tmp_path.iterdir()] == ["r.jsonl"])


def test_another_detector_can_be_chosen(window, wait_until, played, tmp_path, monkeypatch):
    model = save_detector(tmp_path / "mine.onnx", np.zeros((1, 300, 6)))
    monkeypatch.setattr(
        "app.window.dialogs.choose_models", lambda _, options: replace(options, detector=str(model))
    )
    window.menus.models.trigger()
    wait_until(lambda: window.player.picture.current)
    assert "mine.onnx: openvino FP32" in window.panels.status.engine.text()
    assert (
        window.player.picture.current.scene.objects,
        window.player.picture.current.frame.time_s,
    ) == ((), 0.44)


def test_docks_and_switches_are_remembered(window, wait_until, played, clip):
    window.panels.docks[2].close()
    window.menus.imperial.trigger()
    window.menus.full_screen.trigger()
    assert not any(dock.isVisible() for dock in window.panels.docks)
    window.close()
    again = type(window)(window.session.options)
    again.show()
    again.commands.open(clip)
    wait_until(lambda: again.player.picture.current)
    assert [dock.isVisible() for dock in again.panels.docks] == [
        True,
        True,
        False,
        *[True] * 3,
        *[False] * 4,
    ]
    assert again.panels.lead.distance.text().endswith("ft")
    again.close()


def test_a_bad_file_is_named_in_the_window_which_carries_on(window, wait_until, tmp_path, clip):
    (tmp_path / "<b>notes.mp4").write_text("Buy milk.")
    window.commands.open(tmp_path / "<b>notes.mp4")
    wait_until(window.messages.error.isVisible)
    assert "<b>notes.mp4: it is not a video" in window.messages.error.text()
    window.commands.open(clip)
    wait_until(lambda: window.player.picture.current)
    assert not window.messages.error.isVisible()


def test_a_worker_s_error_is_shown(window, wait_until, clip, monkeypatch):
    monkeypatch.setattr(Perceiver, "infer", lambda *_: 1 / 0)
    window.commands.open(clip)
    wait_until(window.messages.error.isVisible)
    assert "ZeroDivisionError" in window.messages.error.text()


def test_a_typed_threshold_beats_the_remembered_one_even_at_its_default(window):
    window.settings.put("min_score", 0.8)
    window.settings.put("sensitivity", 1.4)
    again = type(window)(PipelineOptions(min_score=0.35))
    assert again.session.thresholds == (0.35, 1.4)
    again.close()


@pytest.mark.parametrize(("text", "score"), [("0,6", 0.6), ("45%", 0.45), ("high", 0.35)])
def test_a_threshold_is_read_as_it_is_typed(window, text, score):
    from PySide6.QtTest import QTest

    from app.window.widgets import NumberField

    window.menus.thresholds.trigger()
    field = window.findChild(NumberField)
    field.selectAll()
    QTest.keyClicks(field, text)
    field.interpretText()
    assert window.session.style.min_score == score


def test_a_file_with_no_rate_can_be_given_one_which_the_next_file_does_not_inherit(
    window, wait_until, clip, monkeypatch
):
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication, QDialogButtonBox, QLineEdit

    asked = []

    def open_raw(options, source):
        asked.append(options.fps)
        if options.fps is None:
            raise SourceError(source, "it states no frame rate; give one with --fps")
        return open_source(clip)

    def answer():
        dialog = QApplication.activeModalWidget()
        for text in ("fast", "29,97"):
            dialog.findChild(QLineEdit).setText(text)
            dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.Ok).click()

    monkeypatch.setattr(PipelineOptions, "open", open_raw)
    window.commands.open("a.h264")
    wait_until(window.messages.error.remedy_button.isVisible)
    QTimer.singleShot(0, answer)
    window.messages.error.remedy_button.click()
    wait_until(lambda: window.player.picture.current)
    window.commands.open("b.h264")
    wait_until(window.messages.error.isVisible)
    assert asked == [None, 29.97, None]


def test_notices_and_damage_are_shown_until_another_source_opens(
    window, wait_until, clip, monkeypatch
):
    source = open_source(clip)
    source.notices.append("It has another video track.")
    monkeypatch.setattr(PipelineOptions, "open", lambda *_: source)
    window.commands.open(clip)
    wait_until(window.messages.findings.isVisible)
    source.damage.append(Damage("it is cut short", 0.3))
    wait_until(lambda: "cut short" in window.messages.findings.text())
    assert "another video track" in window.messages.findings.text()
    window.session.close()
    assert not window.messages.findings.isVisible()


SIGNALLED_WHILE_PAINTING = """
import signal
from app.cli import main
from app.signals import STOP_SIGNALS
from app.window.player.picture import PictureView

paint, painted = PictureView.paintEvent, set()

def paint_and_signal(view, event):
    if view.current and view.current.frame.index not in painted:
        painted.add(view.current.frame.index)
        if len(painted) == 1:
            view.window().menus.record.trigger()
        for number in STOP_SIGNALS if len(painted) == 5 else ():
            signal.raise_signal(number)
    paint(view, event)

PictureView.paintEvent = paint_and_signal
main(["demo"])
"""


def test_a_signal_closes_the_window_and_leaves_the_recording_whole(qt, private_home):
    done = run_python("-c", SIGNALLED_WHILE_PAINTING)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False)
    (folder,) = private_home.glob("Videos/Roadsight/*")
    _, results = read_results(folder / "results.jsonl")
    assert len(list(open_source(folder / "video.mp4").frames())) == len(results) >= 3


def test_a_drive_is_chosen_from_a_card_and_an_excerpt_is_marked_and_exported(
    window, wait_until, clip, tmp_path, monkeypatch
):
    (tmp_path / "card").mkdir()
    for name in ("20240507_080512_NF.mp4", "20240507_173000_NF.mp4"):
        (tmp_path / "card" / name).write_bytes(clip.read_bytes())
    monkeypatch.setattr("app.window.dialogs.choose_drive", lambda _, routes: len(routes))
    session = window.session
    window.commands.open(tmp_path / "card")
    wait_until(lambda: session.current and not session.is_playing)
    assert session.current.frame.clock.startswith("2024-05-07T17:30")
    for time_s, is_start in ((0.2, True), (0.32, False)):
        session.seek(time_s)
        wait_until(lambda at_s=time_s: session.position.time_s == pytest.approx(at_s))
        session.mark(is_start)
    window.exports.export(tmp_path / "excerpt.mp4")
    wait_until((tmp_path / "excerpt.mp4").exists)
    assert len(list(open_source(tmp_path / "excerpt.mp4").frames())) == 4
