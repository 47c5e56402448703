"""Play, pause and the position in the source."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QAction, QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QToolButton, QWidget

from app.window.theme import TEXT
from app.window.widgets import label
from perception import Frame
from recordings import Source

STEPS = 1000


class Transport(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.play = QAction(self)
        self.play.setShortcut(Qt.Key.Key_Space)
        self._icons = {playing: _icon(playing) for playing in (False, True)}
        self._source: Source | None = None
        button = QToolButton()
        button.setDefaultAction(self.play)
        self._bar = QProgressBar(maximum=STEPS, textVisible=False)
        self.position = label("", "muted")
        layout = QHBoxLayout(self)
        layout.setContentsMargins(8, 3, 12, 3)
        layout.addWidget(button)
        layout.addWidget(self._bar, 1)
        layout.addWidget(self.position)
        self.show_playing(False)

    def show_playing(self, playing: bool) -> None:
        self.play.setText("Pause" if playing else "Play")
        self.play.setIcon(self._icons[playing])

    def start(self, source: Source | None) -> None:
        self._source = source
        self._bar.setValue(0)
        self.position.clear()

    def present(self, frame: Frame) -> None:
        if self._source is None:
            return
        count, duration_s = self._source.frame_count, self._source.duration_s
        if frame.time_s is None:
            share, text = (
                (frame.index + 1) / (count or 1),
                f"{frame.name}   {frame.index + 1} / {count}",
            )
        elif duration_s:
            share, text = (
                frame.time_s / duration_s,
                f"{_clock(frame.time_s)} / {_clock(duration_s)}",
            )
        else:
            share, text = 0.0, _clock(frame.time_s)
        self._bar.setValue(round(STEPS * min(share, 1)))
        self.position.setText(text)

    def finish(self) -> None:
        self._bar.setValue(STEPS)


def _clock(time_s: float) -> str:
    minutes, seconds = divmod(int(time_s), 60)
    return f"{minutes}:{seconds:02}"


def _icon(playing: bool) -> QIcon:
    pixmap = QPixmap(64, 64)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(TEXT))
        if playing:
            painter.drawRects([QRectF(12, 8, 14, 48), QRectF(38, 8, 14, 48)])
        else:
            painter.drawPolygon([QPointF(14, 6), QPointF(56, 32), QPointF(14, 58)])
    return QIcon(pixmap)
