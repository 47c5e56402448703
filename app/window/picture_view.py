"""The annotated picture."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QWidget

from app.overlay import Style, annotate, fit_within
from app.window.player import Shown
from app.window.theme import BACKGROUND, MUTED
from app.window.widgets import qimage, share_within
from calibration.arrays import Size
from perception import Frame, Scene


class PictureView(QWidget):
    pointed = Signal(object)  # shares of the picture's width and height, or None

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(320, 180)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMouseTracking(True)
        self.overlay_style = Style()
        self.current: Shown | None = None
        self.message = ""
        self._room_px = (960, 540)

    def paint_frame(self, frame: Frame, scene: Scene) -> Shown:
        """At the size that it will be shown, so it is sharp. Any thread may call this."""
        style = self.overlay_style
        image = annotate(frame, scene, self._size_for(scene), style)
        return Shown(frame, scene, qimage(image), style)

    def present(self, shown: Shown | None, message: str = "") -> None:
        self.current, self.message = shown, message
        self._refresh()
        self.repaint()  # update() could merge two frames into one paint

    def restyle(self, style: Style) -> None:
        self.overlay_style = style
        self.present(self.current, self.message)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointed.emit(
            self.current and share_within(event.position(), self._place(self.current.image))
        )

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.current:
                place = self._place(self.current.image)
                painter.drawImage(place, self.current.image)
                painter.setClipRegion(QRegion(self.rect()).subtracted(QRegion(place.toRect())))
            painter.fillRect(self.rect(), QColor(BACKGROUND))
            if self.message:
                font = painter.font()
                font.setPixelSize(22)
                painter.setFont(font)
                painter.setPen(QColor(MUTED))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.message)

    def _refresh(self) -> None:
        """Paint the frame again if the room or the style has changed since it was painted."""
        ratio, shown = self.devicePixelRatio(), self.current
        self._room_px = (int(self.width() * ratio), int(self.height() * ratio))
        if shown and (shown.style, shown.image.size().toTuple()) != (
            self.overlay_style,
            self._size_for(shown.scene),
        ):
            self.current = self.paint_frame(shown.frame, shown.scene)

    def _size_for(self, scene: Scene) -> Size:
        return fit_within(scene.size, self._room_px)

    def _place(self, image: QImage) -> QRectF:
        size = QSizeF(image.size()) / self.devicePixelRatio()
        return QRectF(
            QPointF((self.width() - size.width()) // 2, (self.height() - size.height()) // 2), size
        )
