"""The bar under the picture: buttons, timeline, position and speed."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QToolButton, QWidget

from app.session.controls import SPEEDS
from app.session.state import Session
from app.units import clock
from app.window.player.timeline import Timeline
from app.window.throttle import follow
from app.window.widgets import configured, label, stack


class Transport(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.timeline, self.position = Timeline(session), label("", "muted")
        self.speed = configured(QComboBox(), toolTip="Speed", focusPolicy=Qt.FocusPolicy.NoFocus)
        self.speed.addItems([f"{speed:g}x" for speed in SPEEDS])
        self._row = stack(
            QHBoxLayout(self), self.timeline, self.position, None, self.speed, grow=self.timeline
        )
        self._row.setContentsMargins(8, 2, 8, 2)
        self._refresh()
        self.speed.currentIndexChanged.connect(lambda index: session.set_speed(SPEEDS[index]))
        session.changed.connect(self._refresh)
        follow(session, self, self._show_position)

    def add_buttons(self, actions: list[QAction]) -> None:
        for index, action in enumerate(actions):
            button = configured(QToolButton(), focusPolicy=Qt.FocusPolicy.NoFocus)
            button.setDefaultAction(action)
            self._row.insertWidget(index, button)

    def _refresh(self) -> None:
        self.speed.setCurrentIndex(SPEEDS.index(self._session.speed))
        for widget in (self.timeline, self.speed):
            widget.setVisible(not self._session.is_live)

    def _show_position(self) -> None:
        session, position = self._session, self._session.position
        self.timeline.update()
        if session.source is None:
            self.position.clear()
        elif session.current:
            frame = session.current.frame
            if session.is_live:
                text = f"Live  {clock(frame.due_s)}    {position.frames_skipped} frames skipped"
            elif frame.time_s is None:
                text = f"{frame.name}   {frame.index + 1} / {session.source.frame_count}"
            else:
                text = f"{clock(frame.due_s, 2)} / {clock(position.duration_s, 2)}"
                scan = session.analysis and session.analysis.scan
                number = scan.number_at(frame.due_s) if scan else None
                text += "" if number is None else f"    frame {number}"
                text += f"    {frame.clock[11:19]}" if frame.clock else ""
            self.position.setText(text)
