"""The bar under the picture: buttons, timeline, position and speed."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QToolButton, QWidget

from app.window.timeline import Timeline
from app.window.widgets import clock, configured, label, stack
from perception import Frame
from recordings import Source

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0)


class Transport(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._source: Source | None = None
        self._frames_shown = 0
        self.timeline, self.position = Timeline(), label("", "muted")
        self.speed = configured(QComboBox(), toolTip="Speed", focusPolicy=Qt.FocusPolicy.NoFocus)
        self.speed.addItems([f"{speed:g}x" for speed in SPEEDS])
        self.speed.setCurrentIndex(SPEEDS.index(1.0))
        self._row = stack(
            QHBoxLayout(self), self.timeline, self.position, None, self.speed, grow=self.timeline
        )
        self._row.setContentsMargins(8, 2, 8, 2)

    def add_buttons(self, actions: list[QAction]) -> None:
        for index, action in enumerate(actions):
            button = configured(QToolButton(), focusPolicy=Qt.FocusPolicy.NoFocus)
            button.setDefaultAction(action)
            self._row.insertWidget(index, button)

    def start(self, source: Source | None) -> None:
        self._source, self._frames_shown = source, 0
        for widget in (self.timeline, self.speed):
            widget.setVisible(not (source and source.is_live))
        self.timeline.time_s, self.timeline.duration_s = 0.0, (source and source.duration_s) or 0.0
        self.position.clear()

    def advance_to(self, frame: Frame) -> None:
        timeline = self.timeline
        self._frames_shown += 1
        timeline.time_s = frame.due_s
        timeline.duration_s = max(timeline.duration_s, frame.due_s)  # a raw stream does not say

    def show_position(self, frame: Frame) -> None:
        source, timeline = self._source, self.timeline
        timeline.update()
        if source and source.is_live:
            skipped = max(frame.index + 1 - self._frames_shown, 0)
            self.position.setText(f"Live  {clock(frame.due_s)}    {skipped} frames skipped")
        elif source and frame.time_s is None:
            self.position.setText(f"{frame.name}   {frame.index + 1} / {source.frame_count}")
        else:
            self.position.setText(f"{clock(frame.due_s, 2)} / {clock(timeline.duration_s)}")
