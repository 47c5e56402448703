"""Names the camera and saves it."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QVBoxLayout

from app.errors import USER_ERRORS
from app.window.widgets import configured, label, stack
from app.window.wizard.draft import Draft
from app.window.wizard.mount_form import as_text
from app.window.wizard.page import Page
from calibration import CameraError
from recordings.store.camera_library import MAX_NAME_LENGTH, path_of, save_camera


class SavePage(Page):
    def __init__(self, draft: Draft) -> None:
        super().__init__(
            draft,
            "Save",
            "The camera is applied whenever this source is opened. For other sources, or a whole "
            "folder, pick it under Tools > Camera.",
        )
        self.saved_path: Path | None = None
        self.name = configured(
            QLineEdit(draft.camera.name, placeholderText="Dashcam", maxLength=MAX_NAME_LENGTH),
            maximumWidth=320,
        )
        self.replace_it = configured(
            QCheckBox("Replace the saved camera of that name"), visible=False
        )
        self._lens, self._mount = label(), label()
        form = QFormLayout()
        form.setVerticalSpacing(14)
        for caption, widget in (("Lens", self._lens), ("Mount", self._mount), ("Name", self.name)):
            form.addRow(caption, widget)
        pane = self.road_pane()
        stack(
            QVBoxLayout(self), self.intro, form, self.replace_it, self.problem, pane, grow=pane
        ).setSpacing(16)
        self.name.textChanged.connect(self.completeChanged)

    def enter(self) -> None:
        camera = self.draft.camera
        fov_deg = camera.lens_for(self.draft.size).horizontal_fov_deg
        known = "calibrated" if camera.lens else "as typed" if camera.fov_deg else "assumed"
        if camera.lens and camera.focal_error:
            known = f"learned to within {camera.focal_error:.0%}"
        self._lens.setText(f"{fov_deg:.0f} degrees across, {known}")
        parts = []
        for name in ("height_m", "pitch_deg", "roll_deg", "yaw_deg"):
            value = as_text(name, getattr(camera.mount, name)) or "automatic"
            parts.append(f"{name.split('_')[0]} {value}{' (learned)' * (name in camera.learned)}")
        self._mount.setText(", ".join(parts))

    def isComplete(self) -> bool:
        return bool(self.name.text().strip())

    def validatePage(self) -> bool:
        draft, name = self.draft, self.name.text().strip()
        try:
            if path_of(name).exists() and not self.replace_it.isChecked():
                self.replace_it.show()
                raise CameraError(
                    f'There is already a camera called "{name}"; choose another name, or '
                    "replace it."
                )
            self.saved_path = save_camera(
                replace(draft.camera, name=name), draft.size, draft.identity
            )
        except USER_ERRORS as error:
            self.problem.setText(str(error))
        return self.saved_path is not None
