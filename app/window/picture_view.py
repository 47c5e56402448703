"""The annotated picture."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QWidget

from app.overlay import LAYERS, Layer, annotate, fit_within
from app.window.player import Shown
from app.window.theme import BACKGROUND
from app.window.widgets import qimage
from perception import Frame, Scene


class PictureView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(320, 180)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._layers = tuple(LAYERS.values())
        self._room_px = (1280, 720)
        self._shown: Shown | None = None

    def annotate(self, frame: Frame, scene: Scene) -> QImage:
        """Paint at the size that it will be shown, so it is sharp. Any thread may call this."""
        return qimage(annotate(frame, scene, fit_within(scene.size, self._room_px), self._layers))

    def present(self, shown: Shown | None) -> None:
        self._shown = shown
        if shown and shown.image.size().toTuple() != fit_within(shown.scene.size, self._room_px):
            self._redraw()
        self.repaint()  # update() could merge two frames into one paint

    def show_layers(self, layers: list[Layer]) -> None:
        self._layers = tuple(layers)
        self._redraw()

    def _redraw(self) -> None:
        if self._shown:
            frame, scene = self._shown.frame, self._shown.scene
            self._shown = Shown(frame, scene, self.annotate(frame, scene))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        ratio = self.devicePixelRatio()
        self._room_px = (int(self.width() * ratio), int(self.height() * ratio))
        self._redraw()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._shown:
                size = QSizeF(self._shown.image.size()) / self.devicePixelRatio()
                left, top = (self.width() - size.width()) // 2, (self.height() - size.height()) // 2
                place = QRectF(left, top, size.width(), size.height())
                painter.drawImage(place, self._shown.image)
                painter.setClipRegion(QRegion(self.rect()).subtracted(QRegion(place.toRect())))
            painter.fillRect(self.rect(), QColor(BACKGROUND))
