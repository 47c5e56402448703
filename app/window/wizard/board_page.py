"""Captures views of a board from a camera, a video or photos, and fits the lens."""

from concurrent.futures import CancelledError
from dataclasses import replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from PySide6.QtWidgets import QComboBox, QFileDialog, QHBoxLayout, QVBoxLayout

from app.board_capture import capture_views
from app.errors import USER_ERRORS
from app.options import PipelineOptions
from app.overlay.canvas import Canvas, fit_within
from app.session.task import Task
from app.window import dialogs
from app.window.widgets import button, configured, label, stack
from app.window.wizard.board_pdf import write_board_pdf
from app.window.wizard.draft import Draft
from app.window.wizard.page import PREVIEW_SIZE, ImagePane, Page
from calibration import Camera, CameraError
from calibration.arrays import Array, Image
from calibration.board import BoardView, parse_board
from calibration.collector import ENOUGH_VIEWS, ViewCollector
from calibration.lens_fit import MIN_VIEWS, LensFit, fit_lens

BOARDS = ("9x6", "8x6", "charuco:11x8:4X4_1000:0.75", "charuco:8x8:4X4_1000:0.75")
COVERED, CORNER = (110, 225, 60), (40, 140, 255)


class BoardPage(Page):
    def __init__(self, draft: Draft) -> None:
        intro = (
            "Print the board and fix it to something flat. Show it near and far, tilted, and in "
            "every corner; good views are kept as they come, and covered parts turn green."
        )
        super().__init__(draft, "Board", intro)
        self.collector: ViewCollector | None = None
        self.board = configured(
            QComboBox(editable=True),
            minimumWidth=220,
            toolTip="A chessboard's inner corners, or a ChArUco board's squares",
        )
        self.board.addItems(BOARDS)
        self.preview = ImagePane("Choose a camera, a video or a folder of photos.")
        self.advice = label("", "figure")
        self.fit_now = button(
            "Fit the lens now", lambda: self.start_work(self._fit, self._on_fitted)
        )
        self.fit_now.setEnabled(False)
        choices = stack(
            QHBoxLayout(),
            label("Board"),
            self.board,
            button("Save as PDF...", self._choose_pdf),
            None,
            button("Camera...", lambda: self.capture(dialogs.choose_camera(self))),
            button("Video...", lambda: self.capture(dialogs.choose_media(self))),
            button(
                "Photos...", lambda: self.capture(dialogs.choose_folder(self, "Folder of photos"))
            ),
            button("Start again", self._start_again),
        )
        stack(
            QVBoxLayout(self),
            self.intro,
            choices,
            self.preview,
            stack(QHBoxLayout(), self.advice, None, self.fit_now),
            self.progress,
            self.problem,
            grow=self.preview,
        )

    def isComplete(self) -> bool:
        return self.draft.fit is not None and self.task is None

    def capture(self, source: str | Path | None, options: PipelineOptions | None = None) -> None:
        """Views add to those already kept, as long as the board is the same."""
        if source is None:
            return
        try:
            board = parse_board(self.board.currentText())
        except CameraError as error:
            self.problem.setText(str(error))
            return
        if self.collector is None or self.collector.board != board:
            self.collector = ViewCollector(board)
        self.draft.fit, collector = None, self.collector
        options = options or self.draft.options_for(source)
        self.start_work(
            lambda task: self._collect(task, source, options, collector), self._on_fitted
        )
        self.offer_other_reading(options, partial(self.capture, source))
        self.completeChanged.emit()

    def validatePage(self) -> bool:
        assert self.draft.fit
        lens = self.draft.fit.lens
        try:
            self.draft.road_lens(Camera(lens))
        except CameraError as error:
            self.problem.setText(str(error))
            return False
        self.draft.camera = replace(
            self.draft.camera, lens=lens, fov_deg=None, size_is_nominal=False, focal_error=None
        )
        return True

    def _collect(
        self, task: Task, source: str | Path, options: PipelineOptions, collector: ViewCollector
    ) -> LensFit:
        opened = options.open(source)
        task.on_cancel(opened.interrupt)
        if opened.is_live and self.draft.drive is None:  # it will film the road too
            self.draft.drive, self.draft.identity = source, opened.identity
        for frame, image, view in capture_views(opened, collector):
            if view:
                self.draft.board_image = image
            task.post(
                self._show,
                _preview(image, view, collector.coverage),
                len(collector.views),
                collector.advice,
            )
            share = (
                frame.index / opened.frame_count
                if opened.frame_count
                else len(collector.views) / ENOUGH_VIEWS
            )
            if not task.progress("Looking for the board", min(share, 0.95)):
                raise CancelledError
        return self._fit(task)

    def _fit(self, task: Task) -> LensFit:
        assert self.collector
        task.progress("Fitting the lens", 0.97)
        return fit_lens(self.collector)

    def _show(self, preview: Image, views: int, advice: str | None) -> None:
        self.preview.show_image(preview)
        self.advice.setText(f"{views} views. {advice or 'That is enough.'}")
        self.fit_now.setEnabled(views >= MIN_VIEWS)

    def _on_fitted(self, fit: LensFit) -> None:
        self.draft.fit = fit
        self.advice.setText(f"The lens is fitted to {fit.is_kept.sum()} views. Go on, or add more.")
        self.completeChanged.emit()

    def _start_again(self) -> None:
        self.collector = self.draft.fit = None
        self.cancel_work()
        self.preview.show_image(None)
        self.advice.clear()
        self.fit_now.setEnabled(False)

    def _choose_pdf(self) -> None:
        name, _ = QFileDialog.getSaveFileName(self, "Save the board", "board.pdf", "PDF (*.pdf)")
        try:
            if name:
                write_board_pdf(parse_board(self.board.currentText()), Path(name))
                self.progress.say(f"Saved {name}. Print it at 100%.")
        except USER_ERRORS as error:
            self.problem.setText(str(error))


def _preview(image: Image, view: BoardView | None, coverage: Array) -> Image:
    size = (image.shape[1], image.shape[0])
    canvas = Canvas(cv2.resize(image, fit_within(size, PREVIEW_SIZE)), size)
    opacity = (np.minimum(coverage, 3) * 26).astype(np.uint8)
    canvas.tint(
        0,
        0,
        cv2.resize(opacity, (canvas.width, canvas.height), interpolation=cv2.INTER_NEAREST),
        COVERED,
    )
    if view:
        canvas.lines(
            [np.array([corner, corner]) for corner in (view.pixels + 0.5) * canvas.scale], CORNER, 8
        )
    return canvas.image
