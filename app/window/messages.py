"""The strips above the picture: errors, what is known of the source, and progress."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QVBoxLayout, QWidget

from app.session.state import Session
from app.window.banner import Banner
from app.window.dialogs import READING_OPTION
from app.window.widgets import fill

MOST_FINDINGS_SHOWN = 3


class Messages(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.error, self.findings = Banner("error"), Banner("notice")
        self.notice = Banner("notice", is_passing=True)
        self.reading_action: QAction | None = None  # offered with a sentence that names its options
        fill(QVBoxLayout(self), self.error, self.findings, self.notice)
        session.failed.connect(self.show_error)
        session.findings_changed.connect(self._show_findings)
        session.progressed.connect(
            lambda task, share: self.notice.show_progress(task, share, session.close)
        )
        session.capture.failed.connect(self.show_error)
        session.capture.saved.connect(lambda folder: self.notice.say(f"Recorded {folder}"))

    def show_error(self, sentence: str) -> None:
        self._say(self.error, sentence)

    def _show_findings(self, sentences: list[str]) -> None:
        shown, others = sentences[:MOST_FINDINGS_SHOWN], sentences[MOST_FINDINGS_SHOWN:]
        if shown:
            self._say(self.findings, "\n".join(shown) + f" And {len(others)} more." * bool(others))
        else:
            self.findings.hide()

    def _say(self, banner: Banner, text: str) -> None:
        banner.say(text, self.reading_action if READING_OPTION.search(text) else None)
