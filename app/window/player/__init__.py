"""The picture, with the transport bar under it."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from app.session.state import Session
from app.window.player.picture import PictureView
from app.window.player.transport import Transport
from app.window.widgets import fill


class Player(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.picture, self.transport = PictureView(session), Transport(session)
        fill(QVBoxLayout(self), self.picture, self.transport, grow=self.picture)
