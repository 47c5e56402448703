"""The mount's numbers as text fields. An empty one is learned while driving."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from calibration import Camera, CameraError, Mount
from calibration.quantities import parse_angle_deg, parse_length_m, parse_number

# Each field's caption and what it shows while empty.
FIELDS = {
    "height_m": ("Height", "1.35 m, 135 cm or 4 ft 5 in"),
    "lane_width_m": ("Or lane width", "if known; gives the height"),
    "lateral_m": ("Right of centre", "0 m; negative is left"),
    "pitch_deg": ("Pitch, down", "degrees; automatic"),
    "roll_deg": ("Roll", "degrees; automatic"),
    "yaw_deg": ("Yaw, right", "degrees; automatic"),
    "bonnet": ("Bonnet line", "% down; automatic"),
}


def as_text(name: str, value: float | None) -> str:
    if value is None:
        return ""
    if name.endswith("_m"):
        return f"{round(value, 3):g} m"
    return f"{round(100 * value, 2):g}%" if name == "bonnet" else f"{round(value, 2):g}°"


class MountForm(QWidget):
    edited = Signal(str)  # the field's name

    def __init__(self) -> None:
        super().__init__()
        self.fields = {name: QLineEdit(placeholderText=hint) for name, (_, hint) in FIELDS.items()}
        self.learned: set[str] = set()  # the fields that hold what a drive gave
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        for name, field in self.fields.items():
            form.addRow(FIELDS[name][0], field)
            field.textEdited.connect(lambda _, name=name: self._on_edited(name))

    def is_typed(self, name: str) -> bool:
        """By the user, rather than filled in for them."""
        field = self.fields[name]
        return field.isModified() and bool(field.text().strip())

    def show_camera(self, camera: Camera) -> None:
        mount = vars(camera.mount) | {"lateral_m": camera.mount.lateral_m or None}
        self.fill(mount | {"lane_width_m": camera.lane_width_m})
        self.learned = set(camera.learned)

    def fill(self, values: Mapping[str, float | None], *, learned: bool = False) -> None:
        for name, value in values.items():
            self.fields[name].setText(as_text(name, value))
            (self.learned.add if learned else self.learned.discard)(name)

    def applied_to(self, camera: Camera) -> Camera:
        values = {name: self._value(name) for name in FIELDS}
        lane_width_m, lateral_m = values.pop("lane_width_m"), values.pop("lateral_m")
        return replace(
            camera,
            mount=Mount(lateral_m=lateral_m or 0.0, **values),
            lane_width_m=lane_width_m,
            learned=tuple(
                name for name in values if name in self.learned and values[name] is not None
            ),
        )

    def _on_edited(self, name: str) -> None:
        self.learned.discard(name)
        self.edited.emit(name)

    def _value(self, name: str) -> float | None:
        text = self.fields[name].text().strip()
        if not text:
            return None
        try:
            if name == "bonnet":
                return parse_number(text, percent=True)
            return parse_length_m(text) if name.endswith("_m") else parse_angle_deg(text)
        except CameraError as error:
            raise CameraError(f"{FIELDS[name][0]}: {error}") from None
