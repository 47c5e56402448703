"""Every warning so far. A click goes to it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget

from app.overlay.banner import TITLES
from app.session.state import Session
from app.session.warning_log import WarningEvent
from app.units import clock


class WarningList(QListWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setToolTip("Click a warning to see it")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumSize(190, 50)
        self._session = session
        self.clicked.connect(
            lambda index: session.show_warning(session.warnings.events[index.row()])
        )
        session.warning_added.connect(self._add)
        session.cleared.connect(lambda: self.clear())

    def _add(self, event: WarningEvent) -> None:
        row = self._session.warnings.events.index(event)
        self.insertItem(row, f"{clock(event.start_s, 1)}   {TITLES[event.name]}")
        self.scrollToItem(self.item(row))
