"""Small pieces that several panels use."""

import math
from collections.abc import Callable

import cv2
import numpy as np
import pyqtgraph
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QValidator
from PySide6.QtWidgets import QBoxLayout, QDoubleSpinBox, QLabel, QLayout, QPushButton, QWidget

from app.window.theme import BORDER, MUTED, PANEL
from calibration import CameraError
from calibration.arrays import Image
from calibration.quantities import parse_number

UNKNOWN = "-"


def configured[Widget: QWidget](widget: Widget, **properties: object) -> Widget:
    for name, value in properties.items():
        widget.setProperty(name, value)
    return widget


def label(text: str = "", role: str = "") -> QLabel:
    """Plain text only: a file's name must never be taken for markup."""
    widget = QLabel(text)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setProperty("role", role)
    return widget


class NumberField(QDoubleSpinBox):
    """Reads numbers as the command line does. Qt's own drops a comma or a point, by locale."""

    def __init__(self, value: float, limits: tuple[float, float], step: float) -> None:
        super().__init__(minimum=limits[0], maximum=limits[1], singleStep=step)
        self.setValue(value)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        is_valid = self.minimum() <= self.valueFromText(text) <= self.maximum()
        state = QValidator.State.Acceptable if is_valid else QValidator.State.Intermediate
        return state, text, position

    def valueFromText(self, text: str) -> float:  # noqa: N802
        try:
            return parse_number(text)
        except CameraError:
            return math.nan

    def fixup(self, text: str) -> str:
        return text


def qimage(image: Image) -> QImage:
    """A copy of a BGR array in the format that Qt paints fastest."""
    height, width = image.shape[:2]
    result = QImage(width, height, QImage.Format.Format_RGB32)
    pixels = np.frombuffer(result.bits(), np.uint8).reshape(height, width, 4)
    cv2.cvtColor(image, cv2.COLOR_BGR2BGRA, pixels)
    return result


def share_within(point: QPointF, area: QRectF) -> tuple[float, float]:
    return (point.x() - area.left()) / area.width(), (point.y() - area.top()) / area.height()


def qcolour(bgr: tuple[int, int, int], alpha: int = 255) -> QColor:
    return QColor(bgr[2], bgr[1], bgr[0], alpha)


def stack(
    layout: QBoxLayout, *items: QWidget | QLayout | None, grow: QWidget | QLayout | None = None
) -> QBoxLayout:
    """Fill a row or a column. None is a spring, and `grow` takes the spare room."""
    for item in items:
        if item is None:
            layout.addStretch()
        elif isinstance(item, QLayout):
            layout.addLayout(item, item is grow)
        else:
            layout.addWidget(item, item is grow)
    return layout


def fill(layout: QBoxLayout, *widgets: QWidget, grow: QWidget | None = None) -> None:
    """As `stack`, from edge to edge."""
    stack(layout, *widgets, grow=grow)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(0)


def button(text: str, on_click: Callable[[], object]) -> QPushButton:
    widget = QPushButton(text, autoDefault=False)
    widget.clicked.connect(lambda: on_click())
    return widget


def quiet_plot() -> pyqtgraph.PlotWidget:
    """A plot that only shows: no menu, no panning, a muted left axis."""
    plot = pyqtgraph.PlotWidget(background=PANEL, enableMenu=False)
    plot.setMouseEnabled(False, False)
    plot.hideButtons()
    plot.hideAxis("bottom")
    plot.setMinimumHeight(56)
    for side in ("left", "bottom"):
        axis = plot.getAxis(side)
        axis.setTextPen(MUTED)
        axis.setPen(PANEL)
        axis.setStyle(hideOverlappingLabels=False, textFillLimits=[(0, 1.0)], tickTextOffset=1)
    axis = plot.getAxis("left")
    axis.setWidth(54)
    axis.setTickPen(BORDER)
    axis.setGrid(255)
    return plot


def show_time_axis(plot: pyqtgraph.PlotWidget, ticks: list[tuple[float, str]]) -> None:
    plot.showAxis("bottom")
    plot.getAxis("bottom").setTicks([ticks])
    plot.getAxis("bottom").setHeight(15)
