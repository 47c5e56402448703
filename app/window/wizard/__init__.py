"""The calibration wizard: lens, then mount, then a name."""

from pathlib import Path

from PySide6.QtWidgets import QWidget, QWizard

from app.window.wizard.board_page import BoardPage
from app.window.wizard.draft import Draft
from app.window.wizard.fit_page import FitPage
from app.window.wizard.lens_page import LensPage
from app.window.wizard.mount_page import MountPage
from app.window.wizard.page import PageId
from app.window.wizard.save_page import SavePage


class CalibrationWizard(QWizard):
    def __init__(self, parent: QWidget, draft: Draft) -> None:
        super().__init__(parent)
        self.setWindowTitle("Calibrate camera")
        self.setWizardStyle(QWizard.WizardStyle.ClassicStyle)
        self.setOption(QWizard.WizardOption.IndependentPages)  # going back loses nothing
        self.resize(1120, 660)
        self.draft = draft
        self.lens_page = LensPage(draft)
        self.board_page = BoardPage(draft)
        self.fit_page = FitPage(draft)
        self.mount_page, self.save_page = MountPage(draft), SavePage(draft)
        self._pages = (
            self.lens_page,
            self.board_page,
            self.fit_page,
            self.mount_page,
            self.save_page,
        )
        for page_id, page in zip(PageId, self._pages, strict=True):
            self.setPage(page_id, page)
        self.currentIdChanged.connect(self._turn_to)

    @property
    def saved_path(self) -> Path | None:
        return self.save_page.saved_path

    def done(self, result: int) -> None:
        self._turn_to(-1)
        super().done(result)

    def _turn_to(self, page_id: int) -> None:
        for page in self._pages:
            page.cancel_work()
        if page_id >= 0:
            self._pages[page_id].enter()
