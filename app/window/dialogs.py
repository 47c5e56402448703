"""Small questions: which file, camera, stream or models."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import cast, get_args

from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QLayout,
    QLineEdit,
    QListWidget,
    QSpinBox,
    QWidget,
)

from app.options import ROTATIONS, PipelineOptions, Thresholds
from app.window.widgets import NumberField, button, configured, label, stack
from calibration import CameraError
from calibration.quantities import parse_rate
from perception.assessment.warnings import SENSITIVITY_RANGE
from perception.networks.engines.availability import EngineName
from perception.thresholds import WEAKEST_SCORE
from recordings.sources.bag import BAG_SUFFIXES
from recordings.sources.cameras import list_cameras
from recordings.sources.drives.joining import Route
from recordings.sources.stills import IMAGE_SUFFIXES
from recordings.sources.video.file import VIDEO_SUFFIXES
from recordings.store.recording import MANIFEST

RESOLUTIONS = ("1280x720", "1920x1080", "640x480", "640x360", "3840x2160")
RATES = ("30", "60", "25", "15")
READING_OPTION = re.compile("--(fps|track|rotate)")  # `choose_reading` answers such a message
MOST_TRACKS = 16
FASTEST = "the fastest that works"


def choose_media(parent: QWidget) -> Path | None:
    patterns = " ".join(
        f"*{suffix}" for suffix in sorted(VIDEO_SUFFIXES | IMAGE_SUFFIXES | BAG_SUFFIXES)
    )
    return choose_file(parent, f"Videos, images and recordings ({patterns} {MANIFEST})")


def choose_file(parent: QWidget, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, "Open", filter=f"{kinds};;All files (*)")
    return Path(name) if name else None


def choose_folder(parent: QWidget, title: str, start: Path | str = "") -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(start))
    return Path(name) if name else None


def choose_drive(parent: QWidget, routes: Sequence[Route]) -> int | None:
    """Its number, from 1."""
    drives = configured(QListWidget(), minimumWidth=420)
    drives.addItems([str(route) for route in routes])
    drives.setCurrentRow(len(routes) - 1)
    drives.itemActivated.connect(lambda: cast(QDialog, drives.window()).accept())
    return drives.currentRow() + 1 if _ask(parent, "Choose a drive", {"": drives}) else None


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


def choose_reading(parent: QWidget, options: PipelineOptions) -> PipelineOptions | None:
    """What --fps, --track and --rotate say on the command line."""
    rate = QLineEdit(f"{options.fps:g}" if options.fps else "", placeholderText="as the file says")
    track = QSpinBox(maximum=MOST_TRACKS, value=options.track or 0)
    track.setSpecialValueText("the first")
    turns = [None, *ROTATIONS]
    rotation = _choices(["automatic", *(f"{turn}° clockwise" for turn in ROTATIONS)])
    rotation.setCurrentIndex(turns.index(options.rotate))
    rows: dict[str, QWidget | QLayout] = {
        "Frames a second": rate,
        "Video track": track,
        "Rotation": rotation,
    }

    def chosen() -> PipelineOptions:
        return replace(
            options,
            fps=parse_rate(rate.text()) if rate.text().strip() else None,
            track=track.value() or None,
            rotate=turns[rotation.currentIndex()],
        )

    return chosen() if _ask(parent, "Frame rate, track and rotation", rows, chosen) else None


def thresholds_dialog(
    parent: QWidget, thresholds: Thresholds, on_change: Callable[[Thresholds], None]
) -> QDialog:
    """Stays open, so that each change shows at once."""
    score = NumberField(thresholds.min_score, (min(thresholds.min_score, WEAKEST_SCORE), 1.0), 0.05)
    sensitivity = NumberField(thresholds.sensitivity, SENSITIVITY_RANGE, 0.1)
    rows: dict[str, QWidget | QLayout] = {
        "Least score shown": score,
        "Warning sensitivity": sensitivity,
        "": label("A higher sensitivity warns earlier.", "muted"),
    }

    def change(name: str, value: float) -> None:
        nonlocal thresholds
        thresholds = thresholds._replace(**{name: value})
        on_change(thresholds)

    score.valueChanged.connect(partial(change, "min_score"))
    sensitivity.valueChanged.connect(partial(change, "sensitivity"))
    return _form(
        parent, "Thresholds", rows, QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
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


def _ask(
    parent: QWidget,
    title: str,
    rows: dict[str, QWidget | QLayout],
    check: Callable[[], object] = lambda: None,
) -> bool:
    """Stays open, with the cause, while `check` refuses what was typed."""
    problem = configured(label("", "alert"), wordWrap=True, visible=False)

    def accept() -> None:
        try:
            check()
        except CameraError as error:
            problem.setText(str(error))
            problem.show()
            dialog.adjustSize()
        else:
            dialog.accept()

    buttons = QDialogButtonBox(
        QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
    )
    buttons.accepted.connect(accept)
    dialog = _form(parent, title, rows, problem, buttons)
    accepted = bool(dialog.exec())
    dialog.deleteLater()
    return accepted


def _form(
    parent: QWidget, title: str, rows: dict[str, QWidget | QLayout], *below: QWidget
) -> QDialog:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    form = QFormLayout(dialog)
    for name, field in rows.items():
        form.addRow(name, field)
    for widget in below:
        form.addRow(widget)
        if isinstance(widget, QDialogButtonBox):
            widget.rejected.connect(dialog.reject)
    return dialog
