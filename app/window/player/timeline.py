"""The position in the source, with a mark for each warning. Click or drag to seek."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.session.state import Session
from app.window.theme import ACCENT, BORDER, MUTED, TEXT, colour_of_alert

MARGIN, MARK_REACH = 8, 6
SCANNED = "#566175"


class Timeline(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setMinimumSize(120, 26)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(
            "Click or drag to seek. A triangle marks a warning or an event, and the lighter "
            "stretch has been scanned for them."
        )
        self._session = session
        for signal in (session.scanned, session.events.replaced):
            signal.connect(lambda: self.update())

    def x_of(self, time_s: float) -> float:
        share = min(time_s / (self._session.position.duration_s or 1), 1)
        return MARGIN + (self.width() - 2 * MARGIN) * share

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x, y = event.position().x(), event.position().y()
        events = self._session.events.shown
        near = [each for each in events if abs(self.x_of(each.start_s) - x) < MARK_REACH]
        if near and y < self.height() / 2:
            self._session.show_warning(near[0])
        else:
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - MARGIN) / (self.width() - 2 * MARGIN)
        self._session.seek(min(max(share, 0), 1) * self._session.position.duration_s)

    def paintEvent(self, event: QPaintEvent) -> None:
        row, now = self.height() / 2 + 2, self.x_of(self._session.position.time_s)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            scanned = self.x_of(
                (self._session.scanned_share or 0) * self._session.position.duration_s
            )
            for right, colour in (
                (self.width() - MARGIN, BORDER),
                (scanned, SCANNED),
                (now, ACCENT),
            ):
                painter.setBrush(QColor(colour))
                painter.drawRoundedRect(QRectF(MARGIN, row - 2, right - MARGIN, 4), 2, 2)
            if span_s := self._session.excerpt_s:
                left, right = map(self.x_of, span_s)
                painter.setBrush(QColor(255, 255, 255, 60))
                painter.drawRoundedRect(QRectF(left, row - 7, right - left, 14), 3, 3)
            painter.setBrush(QColor(MUTED))
            for lost in self._session.source.damage if self._session.source else ():
                if lost.from_s is not None:
                    left, right = self.x_of(lost.from_s), self.x_of(lost.to_s or math.inf)
                    painter.drawRect(QRectF(left, row + 4, max(right - left, 2), 3))
            for each in self._session.events.shown:
                x = self.x_of(each.start_s)
                painter.setBrush(QColor(colour_of_alert(each.name)))
                painter.drawPolygon(
                    [QPointF(x - 5, row - 13), QPointF(x + 5, row - 13), QPointF(x, row - 4)]
                )
            painter.setBrush(QColor(TEXT))
            painter.drawEllipse(QPointF(now, row), 5.5, 5.5)
