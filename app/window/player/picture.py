"""The annotated picture."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QWidget

from app.overlay import Style, annotate, fit_within
from app.session.playback import AnalysedFrame
from app.session.state import Session
from app.window.theme import BACKGROUND, MUTED
from app.window.widgets import qimage, share_within
from calibration.arrays import Size
from perception import Frame, Scene


@dataclass(frozen=True)
class PaintedFrame(AnalysedFrame):
    image: QImage
    style: Style  # that the image was painted in


class PictureView(QWidget):
    pointed = Signal(object)  # shares of the picture's width and height, or None

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setMinimumSize(320, 180)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMouseTracking(True)
        self.current: PaintedFrame | None = None
        self._session, self._room_px = session, (960, 540)
        session.prepare = self._paint_frame
        session.presented.connect(self._present)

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
            if image := (self.current.image if self.current else self._preview()):
                place = self._place(image)
                painter.drawImage(place, image)
                painter.setClipRegion(QRegion(self.rect()).subtracted(QRegion(place.toRect())))
            painter.fillRect(self.rect(), QColor(BACKGROUND))
            if message := self._session.message:
                font = painter.font()
                font.setPixelSize(22)
                painter.setFont(font)
                painter.setPen(QColor(MUTED))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, message)

    def _preview(self) -> QImage | None:
        if (frame := self._session.preview) is None:
            return None
        return qimage(frame.picture.to_array(fit_within(frame.picture.size, self._room_px), "bgr"))

    def _paint_frame(self, frame: Frame, scene: Scene) -> PaintedFrame:
        """At the size that it will be shown, so it is sharp. Any thread may call this."""
        style = self._session.style
        image = annotate(frame, scene, self._size_for(scene), style)
        return PaintedFrame(frame, scene, qimage(image), style)

    def _present(self) -> None:
        self._refresh()
        self.repaint()  # update() could merge two frames into one paint

    def _refresh(self) -> None:
        ratio, current = self.devicePixelRatio(), self._session.current
        self._room_px = (int(self.width() * ratio), int(self.height() * ratio))
        self.current = self._painted(current) if current else None

    def _painted(self, current: AnalysedFrame) -> PaintedFrame:
        """Painted again only if the room or the style has changed."""
        wanted = self._session.style, self._size_for(current.scene)
        for each in (current, self.current):
            if (
                isinstance(each, PaintedFrame)
                and each.scene is current.scene
                and (each.style, each.image.size().toTuple()) == wanted
            ):
                return each
        return self._paint_frame(current.frame, current.scene)

    def _size_for(self, scene: Scene) -> Size:
        return fit_within(scene.size, self._room_px)

    def _place(self, image: QImage) -> QRectF:
        size = QSizeF(image.size()) / self.devicePixelRatio()
        return QRectF(
            QPointF((self.width() - size.width()) // 2, (self.height() - size.height()) // 2), size
        )
