"""The annotated picture."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QRegion,
    QResizeEvent,
)

from app.overlay import Style, annotate
from app.overlay.canvas import fit_within
from app.session.playback import AnalysedFrame
from app.session.selection import object_at
from app.session.state import Session
from app.units import clock
from app.window.theme import BACKGROUND, MUTED, RECORDING, TEXT
from app.window.widgets import qimage, share_within
from app.window.zoom_pan import ZoomPan
from calibration.arrays import Size
from perception import Frame, Scene

ZOOM_RANGE = (1.0, 8.0)


@dataclass(frozen=True)
class PaintedFrame(AnalysedFrame):
    image: QImage
    style: Style  # that the image was painted in


class PictureView(ZoomPan):
    pointed = Signal(object)  # shares of the picture's width and height, or None

    def __init__(self, session: Session) -> None:
        super().__init__(ZOOM_RANGE)
        self.setMinimumSize(320, 180)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMouseTracking(True)
        self.current: PaintedFrame | None = None
        self._session, self._room_px = session, (960, 540)
        session.prepare = self._paint_frame
        session.presented.connect(self._present)
        session.cleared.connect(self.reset)
        session.capture.toggled.connect(lambda: self.update())
        self.clicked.connect(self._pick)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self.pointed.emit(self._shares_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if image := (self.current.image if self.current else self._preview()):
                place = self._place(image)
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, self.zoom > 1)
                painter.drawImage(place, image)
                self._paint_selection(painter, place)
                painter.setClipRegion(QRegion(self.rect()).subtracted(QRegion(place.toRect())))
            painter.fillRect(self.rect(), QColor(BACKGROUND))
            painter.setClipping(False)
            if recorder := self._session.capture.recorder:
                _paint_recording(painter, self.rect(), recorder.recorded_s)
            if message := self._session.message:
                font = painter.font()
                font.setPixelSize(22)
                painter.setFont(font)
                painter.setPen(QColor(MUTED))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, message)

    def _paint_selection(self, painter: QPainter, place: QRectF) -> None:
        selection, shown = self._session.selection, self.current
        if not (selection.current and shown) or shown.style.has_panels:
            return
        scale = place.width() / shown.scene.size[0]

        def point(x: float, y: float) -> QPointF:
            return place.topLeft() + QPointF(x, y) * scale

        box = selection.current.box
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(TEXT), 2))
        painter.drawRoundedRect(
            QRectF(point(*box[:2]), point(*box[2:])).adjusted(-4, -4, 4, 4), 5, 5
        )
        painter.drawPolyline([point(x, y) for _, x, y in selection.trail])

    def _shares_at(self, point: QPointF) -> tuple[float, float] | None:
        shown = self.current
        is_plain = shown and not shown.style.has_panels
        return share_within(point, self._place(shown.image)) if shown and is_plain else None

    def _pick(self, point: QPointF) -> None:
        if (scene := self._session.scene) and (shares := self._shares_at(point)):
            x, y = np.multiply(shares, scene.size).tolist()
            self._session.select(object_at(scene, x, y))

    def _move(self, zoom: float, shift: QPointF) -> None:
        """No edge of the picture comes further in than it is when whole."""
        x, y = np.multiply(self.size().toTuple(), (zoom - 1) / 2).tolist()
        super()._move(zoom, QPointF(min(max(shift.x(), -x), x), min(max(shift.y(), -y), y)))
        self._refresh()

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
        """Enlarged, it is painted with no more pixels than the frame has."""
        whole = self._session.style.size_within(scene, self._room_px)
        scale = min(self.zoom, max(scene.size[0] / whole[0], 1))
        return round(scale * whole[0]), round(scale * whole[1])

    def _place(self, image: QImage) -> QRectF:
        size = QSizeF(image.size()) / self.devicePixelRatio()
        if self.zoom > 1:
            size = size.scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio) * self.zoom
        corner = QPointF((self.width() - size.width()) // 2, (self.height() - size.height()) // 2)
        return QRectF(corner + self.shift, size)


def _paint_recording(painter: QPainter, area: QRect, recorded_s: float) -> None:
    plate = QRect(area.right() - 124, area.bottom() - 32, 124, 32)
    painter.setPen(QPen(QColor(RECORDING), 6))
    painter.drawRect(area)
    painter.fillRect(plate, QColor(RECORDING))
    painter.setPen(QColor("white"))
    painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, f"● REC  {clock(recorded_s)}")
