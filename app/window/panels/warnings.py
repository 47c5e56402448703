"""The warnings and events, each with its picture. A click goes to it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QListWidget, QVBoxLayout, QWidget

from app.overlay.banner import TITLES
from app.session.event_list import FILTERS
from app.session.state import Session
from app.session.warning_log import WarningEvent
from app.units import clock
from app.window.widgets import configured, fill, label, qimage, stack


class WarningPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._events = session, session.events
        self.list = configured(
            QListWidget(),
            toolTip="Click one to see it, or press N and P",
            focusPolicy=Qt.FocusPolicy.NoFocus,
            horizontalScrollBarPolicy=Qt.ScrollBarPolicy.ScrollBarAlwaysOff,
            iconSize=QSize(64, 36),
        )
        self.list.setMinimumSize(230, 40)
        self.filter = configured(QComboBox(), focusPolicy=Qt.FocusPolicy.NoFocus)
        self.filter.addItems(list(FILTERS))
        self.tally = label("", "muted")
        top = stack(QHBoxLayout(), self.filter, None, self.tally)
        top.setContentsMargins(10, 0, 10, 4)
        column = QVBoxLayout(self)
        column.addLayout(top)
        fill(column, self.list, grow=self.list)

        self.list.clicked.connect(lambda at: session.show_warning(self._events.shown[at.row()]))
        self.filter.currentTextChanged.connect(self._events.filter)
        self._events.added.connect(self._add)
        self._events.illustrated.connect(self._illustrate)
        self._events.replaced.connect(self._refill)
        session.scanned.connect(self._count)
        session.changed.connect(self._count)

    def _refill(self) -> None:
        self.list.clear()
        for row, event in enumerate(self._events.shown):
            self._insert(row, event)
        self._count()

    def _add(self, event: WarningEvent) -> None:
        self._insert(self._events.shown.index(event), event)
        self._count()

    def _insert(self, row: int, event: WarningEvent) -> None:
        self.list.insertItem(row, f"{clock(event.start_s, 1)}   {TITLES[event.name]}")
        self._show_picture(row, event)
        if self._session.is_live:
            self.list.scrollToBottom()

    def _illustrate(self, event: WarningEvent) -> None:
        if event in (shown := self._events.shown):
            self._show_picture(shown.index(event), event)

    def _show_picture(self, row: int, event: WarningEvent) -> None:
        if (image := self._events.thumbnails.get(event)) is not None:
            self.list.item(row).setIcon(QIcon(QPixmap(qimage(image))))

    def _count(self) -> None:
        share, count = self._session.scanned_share, str(self.list.count() or "None")
        if share is None:
            self.tally.setText(f"{count} so far")
        else:
            self.tally.setText(
                f"{count} found" if share >= 1 else f"{count} in the first {share:.0%}"
            )
