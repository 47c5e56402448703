"""The depth map over its scale, with the value under the pointer."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.overlay.canvas import fit_within
from app.overlay.depth import FAR_M, NEAR_M, colour_depth, depth_at, scale_position
from app.units import METRIC, Units
from app.window.theme import MUTED, TEXT
from app.window.widgets import qimage, share_within
from perception import Scene

MARGIN, BAR_HEIGHT, SCALE_HEIGHT = 10, 6, 28
TICKS = {"m": (3, 5, 10, 20, 40, 100), "ft": (10, 20, 50, 100, 300)}


class DepthView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(230, 120)
        self.setMouseTracking(True)
        self._scene: Scene | None = None
        self._units = METRIC
        self._pointer: tuple[float, float] | None = None
        self._bar = qimage(colour_depth(np.geomspace(NEAR_M, FAR_M, 256)[None]))

    @property
    def reading(self) -> str:
        """The depth under the pointer, here or over the picture."""
        depth_m = self._scene and self._pointer and depth_at(self._scene, *self._pointer)
        return (
            self._units.length(depth_m, self._scene.approximate) if depth_m and self._scene else ""
        )

    def present(self, scene: Scene | None, units: Units) -> None:
        self._scene, self._units = scene, units
        self.update()

    def point_at(self, pointer: tuple[float, float] | None) -> None:
        self._pointer = pointer
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._scene:
            self.point_at(share_within(event.position(), self._place(self._scene)))

    def leaveEvent(self, event: QEvent) -> None:
        self.point_at(None)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._scene is None or not self._scene.depth_m.any():
            with QPainter(self) as painter:
                painter.setPen(QColor(MUTED))
                empty = "These results hold no depth." if self._scene else "Depth will appear here."
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, empty)
            return
        picture = self._place(self._scene)
        bar = QRect(MARGIN, round(picture.bottom()) + 5, self.width() - 2 * MARGIN, BAR_HEIGHT)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(picture, qimage(colour_depth(self._scene.depth_m)))
            painter.drawImage(bar, self._bar)
            self._paint_ticks(painter, bar)
            if self.reading and self._pointer:
                painter.setPen(QColor(TEXT))
                across, down = self._pointer
                painter.drawEllipse(
                    picture.topLeft() + QPointF(across * picture.width(), down * picture.height()),
                    4,
                    4,
                )
                plate = QRectF(picture.left(), picture.top(), 72, 22)
                painter.fillRect(plate, QColor(0, 0, 0, 170))
                painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, self.reading)

    def _paint_ticks(self, painter: QPainter, bar: QRect) -> None:
        painter.setPen(QColor(MUTED))
        name = self._units.length_name
        for tick in TICKS[name]:
            text = f"{tick} {name}" if tick == TICKS[name][-1] else str(tick)
            span = painter.fontMetrics().horizontalAdvance(text)
            centre = bar.left() + round(scale_position(tick / self._units.per_metre) * bar.width())
            left = min(max(centre - span // 2, bar.left()), bar.right() - span)
            painter.drawText(
                QRect(left, bar.bottom() + 2, span + 2, 18), Qt.AlignmentFlag.AlignTop, text
            )

    def _place(self, scene: Scene) -> QRectF:
        width, height = fit_within(
            scene.size, (self.width() - 2 * MARGIN, self.height() - SCALE_HEIGHT)
        )
        return QRectF((self.width() - width) // 2, 0, width, height)
