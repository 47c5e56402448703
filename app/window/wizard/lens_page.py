"""The first page: how to learn the lens."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QRadioButton, QVBoxLayout

from app.window.dialogs import choose_file, number_field
from app.window.widgets import button, configured, label, stack
from app.window.wizard.draft import Draft
from app.window.wizard.page import Page, PageId
from calibration import CameraError, Mount
from calibration.camera import ASSUMED_FOV_DEG, FOV_RANGE_DEG
from recordings.camera_library import open_camera


class LensPage(Page):
    def __init__(self, draft: Draft) -> None:
        super().__init__(
            draft,
            "Lens",
            "Every distance depends on the lens's focal length. How should Roadsight find it?",
        )
        self.by_board = QRadioButton(
            "Film a printed board: the most exact, and it measures distortion too"
        )
        self.by_file = QRadioButton(
            "Import a calibration from ROS, OpenCV, Kalibr or KITTI, or a saved camera by its name"
        )
        self.by_fov = QRadioButton("Type the horizontal field of view from the camera's data sheet")
        self.as_it_is = QRadioButton("Keep the lens as it is, and set only the mount")
        (self.as_it_is if draft.camera.knows_focal_length else self.by_board).setChecked(True)
        self._original = draft.camera
        self.file = configured(QLineEdit(), minimumWidth=420)
        self.file.textChanged.connect(lambda: self.by_file.setChecked(True))
        self.fov = number_field(draft.camera.fov_deg or ASSUMED_FOV_DEG, FOV_RANGE_DEG, 1)
        self.fov.setDecimals(1)
        self.fov.valueChanged.connect(lambda: self.by_fov.setChecked(True))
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
            self.by_board,
            self.by_file,
            file_row,
            self.by_fov,
            fov_row,
            self.as_it_is,
            self.problem,
            None,
        ).setSpacing(16)

    def nextId(self) -> int:
        return PageId.BOARD if self.by_board.isChecked() else PageId.MOUNT

    def validatePage(self) -> bool:
        camera, lens_from = self.draft.camera, self._original
        try:
            if self.by_fov.isChecked():
                lens_from = replace(
                    camera, lens=None, fov_deg=self.fov.value(), size_is_nominal=False
                )
            elif self.by_file.isChecked():
                lens_from = open_camera(Path(self.file.text().strip()))
                if self.draft.road_frame:
                    lens_from.lens_for(self.draft.road_frame.picture.size)
        except CameraError as error:
            self.problem.setText(str(error))
            return False
        self.problem.clear()
        mount = lens_from.mount if camera.mount == Mount() else camera.mount
        self.draft.camera = replace(
            lens_from, mount=mount, name=camera.name, lane_width_m=camera.lane_width_m
        )
        return True
