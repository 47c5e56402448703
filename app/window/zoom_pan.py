"""A view that the wheel zooms and a drag moves. A double click puts it back."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

ZOOM_A_NOTCH, NOTCH = 1.25, 120


class ZoomPan(QWidget):
    clicked = Signal(QPointF)

    def __init__(self, zoom_range: tuple[float, float]) -> None:
        super().__init__()
        self.zoom, self.shift = 1.0, QPointF()  # of what was in the middle
        self._zoom_range = zoom_range
        self._pressed: tuple[QPointF, QPointF] | None = None  # where, and the shift then
        self._has_dragged = False

    def reset(self) -> None:
        self._move(1.0, QPointF())

    def wheelEvent(self, event: QWheelEvent) -> None:
        low, high = self._zoom_range
        zoom = min(max(self.zoom * ZOOM_A_NOTCH ** (event.angleDelta().y() / NOTCH), low), high)
        pointer = event.position() - QRectF(self.rect()).center()
        self._move(zoom, self._shift_at(zoom, pointer))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed, self._has_dragged = (event.position(), self.shift), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed:
            moved = event.position() - self._pressed[0]
            self._has_dragged |= moved.manhattanLength() > QApplication.startDragDistance() / 2
            if self._has_dragged:
                self._move(self.zoom, self._pressed[1] + moved)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed and not self._has_dragged:
            self.clicked.emit(event.position())
        self._pressed = None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.reset()

    def _shift_at(self, zoom: float, pointer: QPointF) -> QPointF:
        """What is under the pointer stays there."""
        return pointer + (self.shift - pointer) * (zoom / self.zoom)

    def _move(self, zoom: float, shift: QPointF) -> None:
        self.zoom, self.shift = zoom, shift
        self.update()
