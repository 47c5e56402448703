"""The first page: how to learn the lens."""

import os
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QRadioButton, QVBoxLayout

from app.window.dialogs import choose_file
from app.window.widgets import button, configured, label, stack
from app.window.wizard.draft import Draft
from app.window.wizard.driving import learn_lens
from app.window.wizard.page import Page, PageId
from calibration import Camera, CameraError, Mount
from calibration.quantities import parse_angle_deg
from recordings.store.camera_library import open_camera


class LensPage(Page):
    def __init__(self, draft: Draft) -> None:
        super().__init__(
            draft,
            "Lens",
            "Every distance depends on the lens's focal length. How should Roadsight find it?",
        )
        self.by_drive = QRadioButton(
            "Learn from this drive: the easiest. It needs a turn, or cars that are passed"
        )
        self.by_board = QRadioButton(
            "Film a printed board: the most exact, and it measures distortion too"
        )
        self.by_file = QRadioButton(
            "Import a calibration from ROS, OpenCV, Autoware, Kalibr or KITTI, or a saved camera"
        )
        self.by_fov = QRadioButton("Type the horizontal field of view from the camera's data sheet")
        self.as_it_is = QRadioButton("Keep the lens as it is, and set only the mount")
        self.by_drive.setEnabled(draft.drive is not None)
        easiest = self.by_drive if draft.drive else self.by_board
        (self.as_it_is if draft.camera.knows_focal_length else easiest).setChecked(True)
        self._original = draft.camera
        self._learned: Camera | None = None
        self._imported: Camera | None = None
        self.file = configured(QLineEdit(), minimumWidth=420)
        self.file.textChanged.connect(lambda: self.by_file.setChecked(True))
        fov_deg = draft.camera.fov_deg
        self.fov = configured(QLineEdit(f"{fov_deg:g}" if fov_deg else ""), maximumWidth=90)
        self.fov.textEdited.connect(lambda: self.by_fov.setChecked(True))
        browse = button(
            "Browse...",
            lambda: self.file.setText(
                str(
                    choose_file(self, "Calibrations (*.yaml *.yml *.xml *.txt)") or self.file.text()
                )
            ),
        )
        file_row = stack(QHBoxLayout(), self.file, browse, None)
        fov_row = stack(QHBoxLayout(), self.fov, label("degrees"), None)
        for row in (file_row, fov_row):
            row.setContentsMargins(24, 0, 0, 0)
        stack(
            QVBoxLayout(self),
            self.intro,
            self.by_drive,
            self.by_board,
            self.by_file,
            file_row,
            self.by_fov,
            fov_row,
            self.as_it_is,
            self.progress,
            self.problem,
            pane := self.road_pane(),
            grow=pane,
        ).setSpacing(12)

    def nextId(self) -> int:
        return PageId.BOARD if self.by_board.isChecked() else PageId.MOUNT

    def isComplete(self) -> bool:
        return self.task is None

    def validatePage(self) -> bool:
        camera, lens_from = self.draft.camera, self._original
        try:
            if self.by_drive.isChecked():
                if self._learned is None:
                    self._learn()
                    return False
                lens_from = self._learned
            elif self.by_fov.isChecked():
                lens_from = Camera(fov_deg=parse_angle_deg(self.fov.text()))
            elif self.by_file.isChecked():
                lens_from = self._import()
                if lens_from != self._imported:  # coming this way again undoes no later typing
                    camera, self._imported = _with_mount_of(lens_from, camera), lens_from
        except CameraError as error:
            self.problem.setText(str(error))
            return False
        self.problem.clear()
        self.draft.camera = replace(
            camera,
            lens=lens_from.lens,
            fov_deg=lens_from.fov_deg,
            size_is_nominal=lens_from.size_is_nominal,
            focal_error=lens_from.focal_error,
        )
        return True

    def _learn(self) -> None:
        def go_on(learned: Camera) -> None:
            self._learned = learned
            if self.by_drive.isChecked():
                self.wizard().next()

        drive, options = self.draft.drive or "", self.draft.options
        self.start_work(lambda task: learn_lens(task, drive, options), go_on)
        self.completeChanged.emit()

    def _import(self) -> Camera:
        name = self.file.text().strip().strip('"')  # Windows copies a path in quotes
        if not name:
            raise CameraError("Choose a calibration file, or type the name of a saved camera.")
        camera = open_camera(Path(os.path.expanduser(name)))
        self.draft.road_lens(camera)
        return camera


def _with_mount_of(imported: Camera, camera: Camera) -> Camera:
    """Most files describe only a lens, and then the mount and the lane width stay as they are."""
    if imported.mount != Mount():
        camera = replace(camera, mount=imported.mount, learned=imported.learned)
    return replace(camera, lane_width_m=imported.lane_width_m or camera.lane_width_m)
