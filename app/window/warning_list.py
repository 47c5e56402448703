"""Every warning so far. A click goes to it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget

from app.overlay.banner import TITLES
from app.warning_log import WarningEvent, WarningLog
from app.window.widgets import clock
from perception.scene import WarningName


class WarningList(QListWidget):
    chosen = Signal(object)  # WarningEvent

    def __init__(self) -> None:
        super().__init__()
        self.setToolTip("Click a warning to see it")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(190, 50)
        self.log = WarningLog()
        self.clicked.connect(lambda index: self.chosen.emit(self.log.events[index.row()]))

    def forget(self) -> None:
        self.log.events.clear()
        self.clear()

    def add(self, name: WarningName, time_s: float) -> WarningEvent | None:
        """The event, if it is a new one."""
        if event := self.log.add(name, time_s):
            row = self.log.events.index(event)
            self.insertItem(row, f"{clock(time_s, 1)}   {TITLES[name]}")
            self.scrollToItem(self.item(row))
        return event
