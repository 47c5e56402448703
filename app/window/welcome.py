"""What the window shows with no source."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from app.window.widgets import label


class Welcome(QWidget):
    def __init__(self, actions: list[QAction]) -> None:
        super().__init__()
        buttons = QHBoxLayout()
        buttons.addStretch()
        for action in actions:
            button = QPushButton(action.iconText())
            button.clicked.connect(action.trigger)
            buttons.addWidget(button)
        buttons.addStretch()

        centred = Qt.AlignmentFlag.AlignCenter
        layout = QVBoxLayout(self)
        layout.setSpacing(16)
        layout.addStretch(3)
        layout.addWidget(label("Roadsight", "title"), alignment=centred)
        layout.addWidget(
            label("Road users, lanes and depth from any forward-facing camera."), alignment=centred
        )
        layout.addLayout(buttons)
        layout.addWidget(
            label("Or drop a video, an image or a folder here.", "muted"), alignment=centred
        )
        layout.addStretch(4)
        layout.addWidget(
            label("Not a safety device. Never rely on it while driving.", "muted"),
            alignment=centred,
        )
