"""The mount's numbers as text fields. An empty one is learned while driving."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from calibration import Camera, CameraError, Mount
from calibration.quantities import parse_length_m

# Each field's caption and what it shows while empty.
FIELDS = {
    "height_m": ("Height", "1.35 m, 135 cm or 53 in"),
    "lane_width_m": ("Or lane width", "if known; gives the height"),
    "lateral_m": ("Right of centre", "0 m; negative is left"),
    "pitch_deg": ("Pitch, down", "degrees; automatic"),
    "roll_deg": ("Roll", "degrees; automatic"),
    "yaw_deg": ("Yaw, right", "degrees; automatic"),
    "bonnet": ("Bonnet line", "% down; automatic"),
}


class MountForm(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.fields = {name: QLineEdit(placeholderText=hint) for name, (_, hint) in FIELDS.items()}
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        for name, field in self.fields.items():
            form.addRow(FIELDS[name][0], field)
            field.textEdited.connect(self.edited)

    def is_typed(self, name: str) -> bool:
        """By the user, rather than filled in for them."""
        field = self.fields[name]
        return field.isModified() and bool(field.text().strip())

    def fill(self, **values: float | None) -> None:
        for name, value in values.items():
            unit, gain = {"m": (" m", 1), "deg": ("°", 1), "bonnet": ("%", 100)}[
                name.rpartition("_")[2]
            ]
            self.fields[name].setText(
                "" if value is None else f"{round(gain * value, 3 if unit == ' m' else 2):g}{unit}"
            )

    def applied_to(self, camera: Camera) -> Camera:
        values = {name: self._value(name) for name in FIELDS}
        lane_width_m, lateral_m = values.pop("lane_width_m"), values.pop("lateral_m")
        return replace(
            camera, mount=Mount(lateral_m=lateral_m or 0.0, **values), lane_width_m=lane_width_m
        )

    def _value(self, name: str) -> float | None:
        text = self.fields[name].text().strip()
        if not text or name.endswith("_m"):
            return parse_length_m(text) if text else None
        try:
            return float(text.rstrip("°% ").replace(",", ".")) / (100 if name == "bonnet" else 1)
        except ValueError:
            raise CameraError(f'{FIELDS[name][0]}: "{text}" is not a number.') from None
