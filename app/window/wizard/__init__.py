"""The calibration wizard: lens, then mount, then a name."""

from pathlib import Path

from PySide6.QtWidgets import QVBoxLayout, QWidget, QWizard

from app.window.theme import ACCENT, MUTED
from app.window.widgets import label, stack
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
        self.steps, side = [label(page.title()) for page in self._pages], QWidget(self)
        stack(QVBoxLayout(side), *self.steps, None).setSpacing(14)
        side.setFixedWidth(120)
        self.setSideWidget(side)
        self.currentIdChanged.connect(self._turn_to)
        self.lens_page.by_board.toggled.connect(self._show_steps)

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
            self._show_steps()

    def _show_steps(self) -> None:
        skipped = () if self.lens_page.by_board.isChecked() else (PageId.BOARD, PageId.FIT)
        for page_id in skipped:
            self.steps[page_id].hide()
        for number, page_id in enumerate((each for each in PageId if each not in skipped), 1):
            step = self.steps[page_id]
            step.setText(f"{number}  {self._pages[page_id].title()}")
            step.setStyleSheet(f"color: {ACCENT if page_id == self.currentId() else MUTED}")
            step.show()
