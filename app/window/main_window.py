"""Lays the window out around one session."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QVBoxLayout, QWidget

from app.options import PipelineOptions
from app.session.state import Session
from app.window.commands import Commands
from app.window.exports import Exports
from app.window.gui_thread import gui_thread
from app.window.menus import Menus
from app.window.messages import Messages
from app.window.panels import Panels
from app.window.player import Player
from app.window.settings import Settings
from app.window.speaker import Speaker, chime
from app.window.welcome import Welcome
from app.window.widgets import fill
from recordings.sources.video.file import VIDEO_SUFFIXES

POLL_MS = 200


class MainWindow(QMainWindow):
    def __init__(self, options: PipelineOptions) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.resize(1280, 720)
        self.settings = settings = Settings()
        self.session = session = Session(options, gui_thread().post, settings.thresholds)
        self.player, self.panels = Player(session), Panels(self, session)
        self.messages = Messages(session)
        self.commands = Commands(self, session, settings, self.messages)
        self.exports = Exports(session, self.messages)
        self.menus = menus = Menus(self, session, settings, self.commands, self.exports)
        self.welcome = Welcome(menus.opening)

        self._pages, centre = QStackedWidget(), QWidget()
        self._pages.addWidget(self.welcome)
        self._pages.addWidget(self.player)
        fill(QVBoxLayout(centre), self.messages, self._pages, grow=self._pages)
        self.setCentralWidget(centre)
        self.player.transport.add_buttons([menus.back, menus.play, menus.forward, menus.record])
        self.messages.reading_action = menus.reading
        toggles = [dock.toggleViewAction() for dock in self.panels.docks]
        menus.panels.addActions(toggles)
        self.addActions(toggles)
        self.speaker = Speaker(session)
        self.speaker.set_on(menus.sound.isChecked())
        menus.sound.toggled.connect(self.speaker.set_on)

        self.welcome.recent_chosen.connect(self.commands.open_recent)
        self.player.picture.pointed.connect(self.panels.depth.point_at)
        session.changed.connect(self._refresh)
        session.started.connect(self._remember_source)
        session.alarmed.connect(self._sound_alarm)
        session.capture.saved.connect(settings.add_recent)
        poller = QTimer(self, interval=POLL_MS)
        poller.timeout.connect(session.poll)
        poller.start()
        self.restoreGeometry(settings.blob("geometry"))
        self.restoreState(settings.blob("docks"))
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.WindowStateChange:
            self.session.set_style(replace(self.session.style, has_panels=self.isFullScreen()))
            self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isFullScreen():
            self.menus.full_screen.trigger()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        first, *more = (Path(u.toLocalFile()) for u in event.mimeData().urls() if u.isLocalFile())
        self.commands.open(first, *(path for path in more if path.suffix.lower() in VIDEO_SUFFIXES))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.exports.cancel()
        self.session.close()
        if (wizard := self.commands.wizard) and wizard.isVisible():
            wizard.reject()
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)
        self.panels.set_visible(True)
        self.settings.put("geometry", self.saveGeometry())
        self.settings.put("docks", self.saveState())
        self.settings.save()

    def _refresh(self) -> None:
        is_open, source = self.session.is_open, self.session.source
        self._pages.setCurrentIndex(is_open)
        self.panels.set_visible(is_open and not self.isFullScreen())
        for bar in (self.menuBar(), self.statusBar()):
            bar.setVisible(not self.isFullScreen())
        # Qt takes [*] in a title for its "modified" mark, unless it is doubled.
        self.setWindowTitle(
            f"{source.name.replace('[*]', '[*][*]')} - Roadsight" if source else "Roadsight"
        )
        self.welcome.show_recent(self.settings.recent)

    def _remember_source(self) -> None:
        if self.session.location:
            self.settings.add_recent(self.session.location)

    def _sound_alarm(self) -> None:
        if not self.menus.mute.isChecked():
            chime()
