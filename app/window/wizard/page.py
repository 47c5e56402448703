"""What the wizard's pages share: one background task, a message line and a picture."""

import enum
import re
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget, QWizardPage

from app.options import PipelineOptions
from app.overlay.canvas import fit_within
from app.session.task import Task
from app.window.banner import Banner
from app.window.dialogs import READING_OPTION, choose_reading
from app.window.gui_thread import gui_thread
from app.window.theme import BACKGROUND, MUTED
from app.window.widgets import label, qimage
from app.window.wizard.draft import Draft
from calibration.arrays import Image

PREVIEW_SIZE = (1280, 960)
OPTION_ADVICE = re.compile(r";[^;]*--[a-z][^;]*(?=\.$)")  # which is for the command line


class PageId(enum.IntEnum):
    LENS = 0
    BOARD = 1
    FIT = 2
    MOUNT = 3
    SAVE = 4


class Page(QWizardPage):
    def __init__(self, draft: Draft, title: str, subtitle: str) -> None:
        super().__init__()
        self.setTitle(title)
        self.draft = draft
        self.intro = label(subtitle, "muted")
        self.problem = label("", "alert")
        self.progress = Banner("notice")
        for text in (self.intro, self.problem):
            text.setWordWrap(True)
        self.task: Task | None = None

    def enter(self) -> None:
        """Called each time that the page is shown, going forwards or back."""

    def road_pane(self) -> ImagePane:
        """The picture that the camera is for."""
        pane = ImagePane()
        if frame := self.draft.road_frame:
            size = fit_within(frame.picture.size, PREVIEW_SIZE)
            pane.show_image(frame.picture.to_array(size, "bgr"))
        return pane

    def start_work(self, work: Callable[[Task], Any], on_done: Callable[[Any], object]) -> None:
        self.cancel_work()
        self.problem.clear()
        self.task = task = Task(work, gui_thread().post)
        task.progressed.connect(
            lambda text, share: self.progress.show_progress(text, share, self.cancel_work)
        )
        for ending in (task.succeeded, task.failed):
            ending.connect(lambda _: self._end_work())
        task.succeeded.connect(on_done)
        task.failed.connect(lambda sentence: self.problem.setText(OPTION_ADVICE.sub("", sentence)))
        task.start()

    def offer_other_reading(
        self, options: PipelineOptions, retry: Callable[[PipelineOptions], object]
    ) -> None:
        """If the work in hand fails for want of a frame rate, ask for one."""

        def ask(sentence: str) -> None:
            if READING_OPTION.search(sentence) and (chosen := choose_reading(self, options)):
                retry(chosen)

        if self.task:
            self.task.failed.connect(ask)

    def cancel_work(self) -> None:
        if self.task:
            self.task.cancel()
        self._end_work()

    def _end_work(self) -> None:
        self.task = None
        self.progress.hide()
        self.completeChanged.emit()


class ImagePane(QWidget):
    """An image as large as fits, or a hint while there is none."""

    def __init__(self, hint: str = "") -> None:
        super().__init__()
        self.setMinimumSize(160, 120)
        self._hint = hint
        self.image: QImage | None = None

    def show_image(self, image: Image | None) -> None:
        self.image = None if image is None else qimage(image)
        self.update()

    @property
    def place(self) -> QRectF:
        size = (self.image.width(), self.image.height()) if self.image else (1, 1)
        width, height = fit_within(size, (self.width(), self.height()))
        return QRectF((self.width() - width) / 2, (self.height() - height) / 2, width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(BACKGROUND))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(QColor(MUTED))
            if self.image:
                painter.drawImage(self.place, self.image)
            else:
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self._hint)
