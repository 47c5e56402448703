"""The depth map over its scale."""

import numpy as np
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.overlay import fit_within
from app.overlay.depth import FAR_M, NEAR_M, colour_depth, scale_position
from app.window.theme import MUTED
from app.window.widgets import qimage
from perception import Scene

MARGIN, BAR_HEIGHT, SCALE_HEIGHT = 10, 7, 36
TICKS_M = (3, 5, 10, 20, 50, 100)


class DepthView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(250, 150)
        self._scene: Scene | None = None
        self._bar = qimage(colour_depth(np.geomspace(NEAR_M, FAR_M, 256)[None]))

    def present(self, scene: Scene | None) -> None:
        self._scene = scene
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._scene is None:
            return
        room = (self.width() - 2 * MARGIN, self.height() - MARGIN - SCALE_HEIGHT)
        width, height = fit_within(self._scene.size, room)
        picture = QRect((self.width() - width) // 2, MARGIN // 2, width, height)
        bar = QRect(MARGIN, picture.bottom() + MARGIN, room[0], BAR_HEIGHT)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(picture, qimage(colour_depth(self._scene.depth_m)))
            painter.drawImage(bar, self._bar)
            painter.setPen(QColor(MUTED))
            for tick_m in TICKS_M:
                text = f"{tick_m} m" if tick_m == TICKS_M[-1] else str(tick_m)
                span = painter.fontMetrics().horizontalAdvance(text)
                centre = bar.left() + round(scale_position(tick_m) * bar.width())
                left = min(max(centre - span // 2, bar.left()), bar.right() - span)
                painter.drawText(
                    QRect(left, bar.bottom() + 3, span + 2, 20), Qt.AlignmentFlag.AlignTop, text
                )
