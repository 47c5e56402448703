"""Small questions: which file, camera, stream or models."""

from dataclasses import replace
from pathlib import Path
from typing import get_args

from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QLayout,
    QLineEdit,
    QWidget,
)

from app.options import PipelineOptions
from app.window.widgets import button, configured, label, stack
from perception.engines.availability import EngineName
from perception.tracking.tracker import WEAKEST_SCORE
from perception.warnings import SENSITIVITY_RANGE
from recordings.cameras import list_cameras
from recordings.recording import MANIFEST
from recordings.stills import IMAGE_SUFFIXES
from recordings.video import VIDEO_SUFFIXES

RESOLUTIONS = ("1280x720", "1920x1080", "640x480", "640x360", "3840x2160")
RATES = ("30", "60", "25", "15")
FASTEST = "the fastest that works"


def choose_media(parent: QWidget) -> Path | None:
    patterns = " ".join(f"*{suffix}" for suffix in sorted(VIDEO_SUFFIXES | IMAGE_SUFFIXES))
    return choose_file(parent, f"Videos, images and recordings ({patterns} {MANIFEST})")


def choose_file(parent: QWidget, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, "Open", filter=f"{kinds};;All files (*)")
    return Path(name) if name else None


def choose_folder(parent: QWidget, title: str, start: Path | str = "") -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(start))
    return Path(name) if name else None


def choose_camera(parent: QWidget) -> str | None:
    """As a source: the number and the mode."""
    devices = list_cameras()
    if not devices:
        _ask(parent, "Camera", {"": label("No camera was found. Plug one in and try again.")})
        return None
    camera = _choices([each.name for each in devices])
    resolution = _choices(RESOLUTIONS)
    rate = _choices(RATES)
    if not _ask(
        parent, "Camera", {"Camera": camera, "Resolution": resolution, "Frames a second": rate}
    ):
        return None
    return (
        f"{devices[camera.currentIndex()].number}:{resolution.currentText()}@{rate.currentText()}"
    )


def choose_stream(parent: QWidget, address: str = "") -> str | None:
    field = configured(
        QLineEdit(address, placeholderText="rtsp://user:password@192.168.1.20/stream"),
        minimumWidth=380,
    )
    accepted = _ask(
        parent,
        "Stream",
        {"Address": field, "": label("A password is used, but never stored.", "muted")},
    )
    return field.text().strip() or None if accepted else None


def choose_models(parent: QWidget, options: PipelineOptions) -> PipelineOptions | None:
    names = get_args(EngineName)
    engine = _choices([FASTEST, *names])
    engine.setCurrentText(options.engine or FASTEST)
    (detector, detector_row), (depth, depth_row) = (
        _model_field(parent, each) for each in (options.detector, options.depth_model)
    )
    if not _ask(
        parent,
        "Engine and models",
        {"Engine": engine, "Detector (YOLO)": detector_row, "Depth (Depth Anything V2)": depth_row},
    ):
        return None
    chosen = [None, *names][engine.currentIndex()]
    return replace(
        options,
        engine=chosen,
        detector=detector.text().strip() or None,
        depth_model=depth.text().strip() or None,
    )


def number_field(value: float, limits: tuple[float, float], step: float) -> QDoubleSpinBox:
    field = QDoubleSpinBox(minimum=limits[0], maximum=limits[1], singleStep=step)
    field.setValue(value)
    return field


def thresholds_dialog(
    parent: QWidget, options: PipelineOptions
) -> tuple[QDialog, QDoubleSpinBox, QDoubleSpinBox]:
    """Stays open, so that each change shows at once."""
    score = number_field(options.min_score, (WEAKEST_SCORE, 0.95), 0.05)
    sensitivity = number_field(options.sensitivity, SENSITIVITY_RANGE, 0.1)
    rows: dict[str, QWidget | QLayout] = {
        "Least score shown": score,
        "Warning sensitivity": sensitivity,
        "": label("A higher sensitivity warns earlier.", "muted"),
    }
    return (
        _form(parent, "Thresholds", rows, QDialogButtonBox.StandardButton.Close),
        score,
        sensitivity,
    )


def _model_field(parent: QWidget, current: str | None) -> tuple[QLineEdit, QLayout]:
    field = configured(
        QLineEdit(
            current or "", placeholderText="built in; or a path, or a Hugging Face repository"
        ),
        minimumWidth=340,
    )
    browse = button(
        "Browse...",
        lambda: field.setText(str(choose_file(parent, "ONNX models (*.onnx)") or field.text())),
    )
    return field, stack(QHBoxLayout(), field, browse)


def _choices(texts: tuple[str, ...] | list[str]) -> QComboBox:
    box = QComboBox()
    box.addItems(texts)
    return box


def _ask(parent: QWidget, title: str, rows: dict[str, QWidget | QLayout]) -> bool:
    dialog = _form(
        parent,
        title,
        rows,
        QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel,
    )
    accepted = bool(dialog.exec())
    dialog.deleteLater()
    return accepted


def _form(
    parent: QWidget,
    title: str,
    rows: dict[str, QWidget | QLayout],
    buttons: QDialogButtonBox.StandardButton,
) -> QDialog:
    dialog, box = QDialog(parent), QDialogButtonBox(buttons)
    dialog.setWindowTitle(title)
    form = QFormLayout(dialog)
    for name, field in rows.items():
        form.addRow(name, field)
    form.addRow(box)
    box.accepted.connect(dialog.accept)
    box.rejected.connect(dialog.reject)
    return dialog
