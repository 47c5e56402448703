"""Lays the window out, and connects its parts."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QVBoxLayout, QWidget

from app.options import PipelineOptions
from app.window import dialogs
from app.window.banner import Banner
from app.window.capture import Capture
from app.window.menus import Menus
from app.window.panels import Panels
from app.window.picture_view import PictureView
from app.window.settings import Settings
from app.window.transport import Transport
from app.window.viewer import Viewer
from app.window.welcome import Welcome
from app.window.widgets import stack
from app.window.wizard import CalibrationWizard
from app.window.wizard.draft import Draft
from calibration import Camera
from recordings.streams import STREAM_URL

READING_OPTION = re.compile("--(fps|track|rotate)")  # a sentence that names one offers its dialog
MOST_FINDINGS_SHOWN = 3


class MainWindow(QMainWindow):
    def __init__(self, options: PipelineOptions) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.resize(1280, 720)
        self.settings = Settings()
        self.wizard: CalibrationWizard | None = None
        self.picture, self.transport, self.panels = PictureView(), Transport(), Panels(self)
        self.error, self.notice = Banner("error"), Banner("notice")
        self.findings = Banner("notice")
        thresholds = options.thresholds(otherwise=self.settings.thresholds)
        self.viewer = Viewer(
            self.picture, self.transport, self.panels, replace(options, **thresholds._asdict())
        )
        self.capture = Capture(self.viewer, self.notice, self.settings)
        self.menus = menus = Menus(self)
        self.transport.add_buttons([menus.back, menus.play, menus.forward, menus.record])
        self.welcome = Welcome(menus.opening)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.welcome)
        self._pages.addWidget(_column(self.picture, self.transport, grow=self.picture))
        self.setCentralWidget(
            _column(self.error, self.findings, self.notice, self._pages, grow=self._pages)
        )

        self.welcome.recent_chosen.connect(self.open_recent)
        self.viewer.opened.connect(self._remember_source)
        self.viewer.changed.connect(self._refresh)
        self.viewer.progressed.connect(
            lambda task, share: self.notice.show_progress(task, share, self.close_source)
        )
        for signal in (self.viewer.failed, self.viewer.noticed, self.capture.failed):
            signal.connect(partial(self._say, self.error))
        self.viewer.findings_changed.connect(self._show_findings)
        self.restoreGeometry(self.settings.blob("geometry"))
        self.restoreState(self.settings.blob("docks"))
        self._refresh()

    def open(self, source: str | Path | None) -> None:
        if source:
            self.error.hide()
            self.viewer.open(source)

    def open_recent(self, entry: str) -> None:
        # A stream's password was not stored, so it may need typing again.
        self.open(dialogs.choose_stream(self, entry) if STREAM_URL.match(entry) else Path(entry))

    def close_source(self) -> None:
        self.viewer.close()
        self._refresh()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        self._refresh()

    def choose_models(self) -> None:
        if options := dialogs.choose_models(self, self.viewer.options):
            self.error.hide()
            self.viewer.options = options
            self.viewer.reopen()

    def choose_reading(self) -> None:
        if options := dialogs.choose_reading(self, self.viewer.options):
            self.viewer.options = options
            self.open(self.viewer.source)

    def adjust_thresholds(self) -> None:
        dialog, score, sensitivity = dialogs.thresholds_dialog(
            self, self.viewer.options.thresholds()
        )
        for field, key, apply in (
            (score, "min_score", self.viewer.set_min_score),
            (sensitivity, "sensitivity", self.viewer.set_sensitivity),
        ):
            field.valueChanged.connect(apply)
            field.valueChanged.connect(lambda value, key=key: self.settings.put(key, value))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.show()

    def calibrate(self) -> None:
        viewer, playback, shown = self.viewer, self.viewer.playback, self.picture.current
        draft = Draft(
            playback.camera if playback else Camera(),
            viewer.options,
            viewer.source if viewer.player else None,
            shown.frame if shown else None,
        )
        resume = viewer.suspend()
        self.wizard = wizard = CalibrationWizard(self, draft)

        def apply() -> None:
            # The camera is remembered for its source, and replaces what the command line said.
            viewer.options = replace(
                draft.options, camera=None, camera_height=None, fov=None, lane_width=None
            )
            self.notice.say(f"Saved the camera as {wizard.saved_path}")
            if draft.drive:
                viewer.open(draft.drive, afresh=True)

        wizard.accepted.connect(apply)
        wizard.rejected.connect(resume)
        wizard.open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isFullScreen():
            self.toggle_full_screen()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.open(
            Path(next(url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()))
        )

    def closeEvent(self, event: QCloseEvent) -> None:
        self.capture.cancel_export()
        self.viewer.close()
        if self.wizard and self.wizard.isVisible():
            self.wizard.reject()
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)
        self.panels.set_visible(True)
        self.settings.put("geometry", self.saveGeometry())
        self.settings.put("docks", self.saveState())
        self.settings.save()

    def _refresh(self) -> None:
        has_source, playback = self.viewer.player is not None, self.viewer.playback
        self._pages.setCurrentIndex(has_source)
        self.panels.set_visible(has_source and not self.isFullScreen())
        for bar in (self.menuBar(), self.statusBar()):
            bar.setVisible(not self.isFullScreen())
        # Qt takes [*] in a title for its "modified" mark, unless it is doubled.
        self.setWindowTitle(
            f"{playback.source.name.replace('[*]', '[*][*]')} - Roadsight"
            if playback
            else "Roadsight"
        )
        self.welcome.show_recent(self.settings.recent)
        self.menus.refresh()

    def _remember_source(self) -> None:
        if self.viewer.player:
            self.settings.add_recent(self.viewer.player.source)

    def _say(self, banner: Banner, text: str) -> None:
        banner.say(text, self.menus.reading if READING_OPTION.search(text) else None)

    def _show_findings(self, sentences: list[str]) -> None:
        shown, others = sentences[:MOST_FINDINGS_SHOWN], sentences[MOST_FINDINGS_SHOWN:]
        self._say(self.findings, "\n".join(shown) + f" And {len(others)} more." * bool(others))
        self.findings.setVisible(bool(sentences))


def _column(*widgets: QWidget, grow: QWidget) -> QWidget:
    column = QWidget()
    layout = stack(QVBoxLayout(column), *widgets, grow=grow)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(0)
    return column
