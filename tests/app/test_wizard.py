import re
import shutil
import time
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest

from app.options import PipelineOptions
from calibration import Camera, Lens, Mount, read_camera
from calibration.board import Chessboard
from calibration.files import camera_yaml
from perception.frame import ArrayPicture, Frame
from recordings.sources.live import LiveSource
from recordings.store.camera_library import save_camera
from tests.boards import good_photos
from tests.support import fisheye, poles_through

RECORDING = Path(__file__).parents[1] / "fixtures" / "version-1" / "demo.roadsight"
WIDE = Lens.from_fov((640, 360), 80)


@pytest.fixture
def ui(window):
    """Types, clicks and drags as a user does."""
    from PySide6.QtCore import QPoint, Qt
    from PySide6.QtTest import QTest

    class User:
        def press(self, name):
            QTest.mouseClick(
                window.commands.wizard.button(
                    getattr(window.commands.wizard.WizardButton, f"{name}Button")
                ),
                Qt.LeftButton,
            )

        def type(self, field, text):
            field.selectAll()
            QTest.keyClicks(field, text)

        def drag(self, editor, handle, right, down):
            start = editor.point_of(handle).toPoint()
            QTest.mousePress(editor, Qt.LeftButton, pos=start)
            QTest.mouseMove(editor, start + QPoint(right, down))
            QTest.mouseRelease(editor, Qt.LeftButton, pos=start + QPoint(right, down))

    return User()


def lead_distance(window, wait_until):
    wait_until(lambda: window.player.picture.current)
    return window.panels.lead.distance.text()


def test_from_photos_to_a_saved_camera_that_changes_the_distances(
    window, wait_until, ui, clip, tmp_path, monkeypatch
):
    for index, photo in enumerate(good_photos(Chessboard(9, 6), WIDE)):
        cv2.imwrite(str(tmp_path / f"{index}.png"), photo)
    window.commands.open(clip)
    before = lead_distance(window, wait_until)
    window.menus.calibrate.trigger()
    wizard = window.commands.wizard

    wizard.lens_page.by_board.click()
    ui.press("Next")
    assert not wizard.button(wizard.WizardButton.NextButton).isEnabled()
    monkeypatch.setattr("app.window.dialogs.choose_folder", lambda *_: tmp_path)
    next(
        each
        for each in wizard.board_page.findChildren(type(window.messages.error.button))
        if each.text() == "Photos..."
    ).click()
    wait_until(wizard.board_page.isComplete)
    ui.press("Next")
    assert "80 degrees across" in wizard.fit_page.summary.text()
    ui.press("Next")

    page = wizard.mount_page
    ui.type(page.form.fields["height_m"], "-1,2")
    assert ("height must be from" in page.problem.text(), page.isComplete()) == (True, False)
    ui.type(page.form.fields["height_m"], "135 cm")
    ui.drag(page.editor, "far", 0, -14)
    pitch = page.form.fields["pitch_deg"].text()
    assert 1 < float(pitch[:-1]) < 3
    for name in ("Back", "Back", "Back", "Next", "Next", "Next"):
        ui.press(name)
    assert wizard.currentPage() is page
    assert (page.form.fields["height_m"].text(), page.form.fields["pitch_deg"].text()) == (
        "135 cm",
        pitch,
    )
    ui.press("Next")
    ui.type(wizard.save_page.name, "Dashcam")
    ui.press("Finish")

    saved = read_camera(wizard.saved_path)
    assert (saved.lens.fx, saved.mount.height_m) == pytest.approx((WIDE.fx, 1.35), rel=0.015)
    after = lead_distance(window, wait_until)
    nearest, furthest = map(float, before[:-2].split("-"))  # a range, while the lens was assumed
    assert window.panels.status.scene.text()[:7] == "Dashcam"
    assert float(after[:-2]) / ((nearest + furthest) / 2) == pytest.approx(
        WIDE.fx / Lens.from_fov((640, 360), 60).fx, rel=0.15
    )


def test_a_typed_lens_and_a_few_seconds_of_driving_give_the_mount(window, wait_until, ui):
    window.session.open("demo", paused=True)
    wait_until(lambda: window.player.picture.current)
    window.menus.calibrate.trigger()
    wizard, page = window.commands.wizard, window.commands.wizard.mount_page
    ui.type(wizard.lens_page.fov, "60,0 deg")
    ui.press("Next")
    ui.type(page.form.fields["lane_width_m"], "3,6")
    page.find_button.click()
    wait_until(page.progress.isVisible)
    page.progress.button.click()  # cancel
    assert (page.task, page.form.fields["pitch_deg"].text()) == (None, "")
    page.find_button.click()
    wait_until(page.isComplete, 90)
    mount = wizard.draft.camera.mount
    assert (mount.pitch_deg, mount.yaw_deg) == pytest.approx((1.5, 0), abs=0.3)
    assert mount.height_m == pytest.approx(1.35, rel=0.05)
    ui.type(page.form.fields["lane_width_m"], "3 m")
    narrower_m = wizard.draft.camera.mount.height_m
    assert narrower_m == pytest.approx(1.35 * 3 / 3.6, rel=0.05)
    ui.drag(page.editor, "lane right", 60, 0)  # a lane that looks wider is seen from lower down
    assert wizard.draft.camera.mount.height_m < 0.95 * narrower_m

    ui.type(page.form.fields["height_m"], "4ft 5in")
    ui.press("Next")
    ui.type(wizard.save_page.name, "Found")
    ui.press("Finish")
    saved = read_camera(wizard.saved_path)
    assert ("pitch_deg" in saved.learned, "height_m" in saved.learned) == (True, False)
    wait_until(lambda: "self-calibrated" in window.panels.status.scene.text())


def test_learning_from_the_drive_saves_the_lens_with_its_error(window, wait_until, ui, tmp_path):
    def learn_from(name, grey):
        cv2.imwrite(str(tmp_path / name), grey)
        window.commands.open(tmp_path / name)
        wait_until(lambda: window.player.picture.current)
        window.menus.calibrate.trigger()
        ui.press("Next")
        wait_until(window.commands.wizard.lens_page.isComplete)
        return window.commands.wizard

    wizard = learn_from("plain.png", np.full((360, 640), 90, np.uint8))
    assert "choose another way" in wizard.lens_page.problem.text()
    ui.press("Cancel")

    true = fisheye((640, 360), 120)
    wizard = learn_from("poles.png", poles_through(true, 0))
    assert wizard.currentPage() is wizard.mount_page
    ui.press("Next")
    ui.type(wizard.save_page.name, "Learned")
    ui.press("Finish")
    saved = read_camera(wizard.saved_path)
    assert abs(saved.lens.fx / true.fx - 1) < 0.1 < saved.focal_error
    wait_until(lambda: window.session.current and window.session.analysis.camera.name)
    assert window.session.current.scene.lens_summary.from_ == "learned"


def test_a_picked_camera_holds_for_the_folder_until_it_is_put_back(
    window, wait_until, clip, tmp_path
):
    def camera_of(path=None, pick=None):
        if pick:
            window.menus.cameras.aboutToShow.emit()
            next(each for each in window.menus.cameras.actions() if pick in each.text()).trigger()
        else:
            window.commands.open(path)
        wait_until(lambda: window.session.current)
        return window.session.analysis.camera.name

    save_camera(Camera(WIDE, name="Van 1/2"), WIDE.size, None)
    first, second = (shutil.copy(clip, tmp_path / name) for name in ("a.mp4", "b.mp4"))
    assert camera_of(first) == ""
    assert camera_of(pick="Van") == camera_of(second) == "Van 1/2"
    assert camera_of(clip) == ""
    camera_of(first)
    assert camera_of(pick="None") == camera_of(second) == ""


def test_an_imported_camera_is_saved_whole(window, wait_until, ui, clip, tmp_path):
    camera = Camera(WIDE, Mount(height_m=1.5, pitch_deg=2.0), lane_width_m=3.25, name="Van")
    (tmp_path / "van.yaml").write_text(camera_yaml(camera, WIDE.size))
    window.session.options = replace(window.session.options, camera_height="1.1")
    window.commands.open(clip)
    wait_until(lambda: window.player.picture.current)
    window.menus.calibrate.trigger()
    wizard = window.commands.wizard
    wizard.lens_page.file.setText(f'"{tmp_path / "van.yaml"}"')
    ui.press("Next")
    ui.type(wizard.mount_page.form.fields["yaw_deg"], "-0,5")
    for name in ("Back", "Next", "Next"):
        ui.press(name)
    ui.type(wizard.save_page.name, "Van")
    ui.press("Finish")
    saved = read_camera(wizard.saved_path)
    assert (saved.lens.fx, saved.lane_width_m) == (WIDE.fx, 3.25)
    assert saved.mount == replace(camera.mount, yaw_deg=-0.5)


def test_cancel_leaves_the_place_and_the_warnings_as_they_were(window, wait_until, ui):
    window.commands.open(RECORDING)
    wait_until(lambda: not window.session.is_playing)
    time_s = window.player.picture.current.frame.time_s
    window.menus.calibrate.trigger()
    ui.press("Cancel")
    assert (window.player.picture.current.frame.time_s, window.session.is_playing) == (
        time_s,
        False,
    )
    assert (time_s > 0, window.panels.warnings.list.count()) == (True, 1)


def test_the_printed_board_has_its_true_size(qt, tmp_path):
    import zlib

    from app.window.wizard.board_pdf import write_board_pdf

    square_mm = write_board_pdf(Chessboard(9, 6), tmp_path / "board.pdf")
    streams = re.findall(
        rb"stream\r?\n(x.*?)endstream", (tmp_path / "board.pdf").read_bytes(), re.DOTALL
    )
    page = next(text for text in map(zlib.decompress, streams) if b" Do" in text)
    scales = re.findall(rb"([\d.]+) 0 0 \S+ \S+ \S+ cm", page[: page.index(b" Do")])
    width_pt = (
        float(scales[0]) * float(scales[-2]) * float(scales[-1])
        if len(scales) > 2
        else float(scales[0]) * float(scales[-1])
    )
    assert width_pt / 72 * 25.4 == pytest.approx(10 * square_mm, abs=0.1)


def test_a_live_camera_is_let_go_for_the_wizard_and_carries_on_after_cancel(
    window, wait_until, ui, demo_images, monkeypatch
):
    class Webcam(LiveSource):
        name = identity = "webcam"
        is_held = False

        def connect(self):
            self.is_held = True
            try:
                while True:
                    time.sleep(0.02)
                    yield None, ArrayPicture(demo_images[0])
            finally:
                self.is_held = False

    webcam = Webcam()
    monkeypatch.setattr(PipelineOptions, "open", lambda *_: webcam)
    window.commands.open("0")
    wait_until(
        lambda: window.player.picture.current and window.player.picture.current.frame.time_s > 0.2
    )
    window.menus.calibrate.trigger()
    wait_until(lambda: not webcam.is_held)
    before = window.player.picture.current
    ui.press("Cancel")
    wait_until(lambda: window.player.picture.current not in (None, before))
    assert window.player.picture.current.frame.time_s > before.frame.time_s


def test_a_lens_is_applied_inside_black_bars(demo_images):
    from app.window.wizard.draft import Draft

    draft = Draft(Camera(), PipelineOptions())
    barred = cv2.copyMakeBorder(demo_images[0], 0, 0, 160, 160, cv2.BORDER_CONSTANT)
    draft.use_frame(Frame(ArrayPicture(barred)))
    for camera in (Camera(WIDE), Camera(fov_deg=80)):
        lens = draft.road_lens(camera)
        assert (lens.fx, lens.cx) == pytest.approx((WIDE.fx, 480), rel=0.01)
