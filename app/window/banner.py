"""A strip for one sentence or one task's progress. Unlike a dialog, it never stops the view."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar

from app.window.widgets import button, label, stack

STEPS = 1000
PASSING_MS = 8000


class Banner(QFrame):
    def __init__(self, role: str, *, is_passing: bool = False) -> None:
        """A passing one's sentences go away by themselves."""
        super().__init__()
        self._is_passing, self._timer = (
            is_passing,
            QTimer(self, interval=PASSING_MS, singleShot=True),
        )
        self._timer.timeout.connect(self.hide)
        self.setProperty("role", role)
        self._label = label()
        self._label.setWordWrap(True)
        self._bar = QProgressBar(maximum=STEPS, textVisible=False)
        self._bar.setFixedWidth(200)
        self._on_cancel: Callable[[], object] | None = None
        self.button = button("Dismiss", self._press)
        self._remedy: QAction | None = None
        self.remedy_button = button("", lambda: self._remedy.trigger() if self._remedy else None)
        stack(
            QHBoxLayout(self),
            self._label,
            self._bar,
            self.remedy_button,
            self.button,
            grow=self._label,
        ).setContentsMargins(12, 4, 6, 4)
        self.hide()

    def text(self) -> str:
        return self._label.text()

    def say(self, sentence: str, remedy: QAction | None = None) -> None:
        """`remedy` is offered beside the sentence."""
        self._show(sentence, None)
        self._remedy = remedy
        if self._is_passing:
            self._timer.start()
        if remedy:
            self.remedy_button.setText(remedy.iconText())
            self.remedy_button.show()

    def show_progress(self, task: str, share: float, on_cancel: Callable[[], object]) -> None:
        self._bar.setValue(round(share * STEPS))
        self._show(task, on_cancel)
        self.setVisible(share < 1)

    def _show(self, text: str, on_cancel: Callable[[], object] | None) -> None:
        self._on_cancel = on_cancel
        self._timer.stop()
        self._label.setText(text)
        self.remedy_button.hide()
        self._bar.setVisible(on_cancel is not None)
        self.button.setText("Cancel" if on_cancel else "Dismiss")
        self.show()

    def _press(self) -> None:
        self.hide()
        if self._on_cancel:
            self._on_cancel()
