"""What the window shows with no source."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QLayout,
    QListWidget,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from app.window.icons import app_icon
from app.window.widgets import button, label, stack


class Welcome(QWidget):
    recent_chosen = Signal(str)

    def __init__(self, actions: list[QAction]) -> None:
        super().__init__()
        logo = QLabel(pixmap=app_icon().pixmap(64, 64))
        self._entries: list[str] = []
        self._recent_title, self._recent = label("Recent", "muted"), QListWidget()
        self._recent.setFixedSize(440, 150)
        self._recent.setCursor(Qt.CursorShape.PointingHandCursor)
        self._recent.clicked.connect(
            lambda index: self.recent_chosen.emit(self._entries[index.row()])
        )
        centred: list[QWidget | QLayout] = [
            logo,
            label("Roadsight", "title"),
            label("Road users, lanes and depth from any forward-facing camera."),
            stack(
                QHBoxLayout(), *(button(action.iconText(), action.trigger) for action in actions)
            ),
            label("Or drop a video, an image or a folder here.", "muted"),
            self._recent_title,
            self._recent,
            label("Not a safety device. Never rely on it while driving.", "muted"),
        ]
        layout = stack(QVBoxLayout(self), None, *centred[:-1], None, centred[-1])
        layout.setSpacing(14)
        # Or, although hidden behind the player, it would keep room from the docks.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for index in range(layout.count()):
            if item := layout.itemAt(index):
                item.setAlignment(Qt.AlignmentFlag.AlignHCenter)

    def show_recent(self, entries: list[str]) -> None:
        self._entries = entries
        self._recent.clear()
        self._recent.addItems([short_name(entry) for entry in entries])
        for widget in (self._recent_title, self._recent):
            widget.setVisible(bool(entries))


def short_name(entry: str) -> str:
    return entry if "://" in entry else Path(entry).name
