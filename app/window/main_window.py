"""Lays the panels out and connects them to a player."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import (
    QDockWidget,
    QFileDialog,
    QMainWindow,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from app.options import PipelineOptions
from app.overlay import LAYERS
from app.window.depth_view import DepthView
from app.window.latency_panel import LatencyPanel
from app.window.picture_view import PictureView
from app.window.player import Player, Shown
from app.window.transport import Transport
from app.window.welcome import Welcome
from app.window.widgets import label
from perception import Scene
from perception.engines.base import EngineInfo
from recordings import Source, open_source
from recordings.opening import DEMO
from recordings.stills import IMAGE_SUFFIXES
from recordings.video import VIDEO_SUFFIXES


class MainWindow(QMainWindow):
    def __init__(self, options: PipelineOptions) -> None:
        super().__init__()
        self.setWindowTitle("Roadsight")
        self.setAcceptDrops(True)
        self.resize(1280, 720)
        self._options = options
        self._open_source: Callable[[], Source] | None = None
        self.player: Player | None = None
        self.is_playing = False

        self.picture, self.depth_view = PictureView(), DepthView()
        self.transport, self.latency = Transport(), LatencyPanel()
        self.error = label(role="error")
        self.error.setWordWrap(True)
        self.error.hide()
        self.transport.play.triggered.connect(self._toggle_playing)
        self._docks = [
            self._dock("Depth", self.depth_view, Qt.DockWidgetArea.RightDockWidgetArea),
            self._dock("Latency", self.latency, Qt.DockWidgetArea.BottomDockWidgetArea),
        ]
        self.resizeDocks(self._docks[:1], [320], Qt.Orientation.Horizontal)
        self.resizeDocks(self._docks[1:], [112], Qt.Orientation.Vertical)
        self._pages = QStackedWidget()
        self._pages.addWidget(Welcome(self._build_menus()))
        self._pages.addWidget(_column(self.picture, self.transport))
        self.setCentralWidget(_column(self.error, self._pages))

        self.conditions, self.engine = label(), label()
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().addWidget(self.conditions, 1)
        self.statusBar().addPermanentWidget(self.engine)
        self._show_panels(False)

    def open(self, source: str | Path) -> None:
        fps = self._options.fps if Path(source).is_dir() else None
        self.play(partial(open_source, source, fps))

    def play(self, open_source: Callable[[], Source]) -> None:
        """`open_source` is called off the GUI thread."""
        self._stop()
        self._open_source = open_source
        self.error.hide()
        self.picture.present(None)
        self.depth_view.present(None)
        self.transport.start(None)
        self.latency.clear()
        self.conditions.setText("Opening...")
        self._show_panels(True)
        self.player = Player(open_source, self._options, self.picture.annotate)
        self.player.started.connect(self._on_started)
        self.player.shown.connect(self._on_shown)
        self.player.finished.connect(self._on_finished)
        self.player.failed.connect(self._on_failed)
        self.player.start()
        self._set_playing(True)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.open(
            Path(next(url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()))
        )

    def closeEvent(self, event: QCloseEvent) -> None:
        self._stop()

    def _build_menus(self) -> list[QAction]:
        """Returns the actions that open a source."""
        file_menu = self.menuBar().addMenu("&File")
        opening = [
            file_menu.addAction("&Open video...", QKeySequence.StandardKey.Open, self._choose_file),
            file_menu.addAction("&Demo drive", QKeySequence("Ctrl+D"), partial(self.open, DEMO)),
        ]
        file_menu.addSeparator()
        file_menu.addAction("&Quit", QKeySequence("Ctrl+Q"), self.close)
        self.menuBar().addMenu("&Playback").addAction(self.transport.play)
        view_menu = self.menuBar().addMenu("&View")
        self.layer_switches = [QAction(name, self, checkable=True, checked=True) for name in LAYERS]
        for switch in self.layer_switches:
            switch.toggled.connect(self._choose_layers)
        view_menu.addActions(self.layer_switches)
        view_menu.addSeparator()
        view_menu.addActions([dock.toggleViewAction() for dock in self._docks])
        return opening

    def _dock(self, title: str, panel: QWidget, area: Qt.DockWidgetArea) -> QDockWidget:
        dock = QDockWidget(title, self)
        dock.setWidget(panel)
        self.addDockWidget(area, dock)
        return dock

    def _show_panels(self, visible: bool) -> None:
        if self._pages.currentIndex() != visible or not visible:
            for dock in self._docks:
                dock.setVisible(visible)
        self._pages.setCurrentIndex(visible)
        self.transport.play.setEnabled(visible)

    def _choose_file(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in sorted(VIDEO_SUFFIXES | IMAGE_SUFFIXES))
        name, _ = QFileDialog.getOpenFileName(
            self, "Open", filter=f"Videos and images ({patterns});;All files (*)"
        )
        if name:
            self.open(Path(name))

    def _choose_layers(self) -> None:
        self.picture.show_layers(
            [LAYERS[each.text()] for each in self.layer_switches if each.isChecked()]
        )

    def _toggle_playing(self) -> None:
        if self.player:
            self.player.set_paused(self.is_playing)
            self.latency.log.interrupt()
            self._set_playing(not self.is_playing)
        elif self._open_source:
            self.play(self._open_source)

    def _set_playing(self, playing: bool) -> None:
        self.is_playing = playing
        self.transport.show_playing(playing)

    def _stop(self) -> None:
        if self.player:
            self.player.stop()
        self.player = None
        self._set_playing(False)

    def _on_started(self, source: Source, engine: EngineInfo) -> None:
        self.setWindowTitle(f"{source.name.replace('[*]', '[*][*]')} - Roadsight")
        self.engine.setText(str(engine))
        self.transport.start(source)

    def _on_shown(self, shown: Shown) -> None:
        self.picture.present(shown)
        self.depth_view.present(shown.scene)
        self.transport.present(shown.frame)
        self.latency.present(shown.scene)
        self.conditions.setText(_describe(shown.scene, self._options))

    def _on_finished(self) -> None:
        self._stop()
        self.transport.finish()
        self.latency.refresh()

    def _on_failed(self, message: str) -> None:
        self._stop()
        self.error.setText(message)
        self.error.show()
        if not self.latency.log:
            self.setWindowTitle("Roadsight")
            self.conditions.clear()
            self._show_panels(False)


def _column(*widgets: QWidget) -> QWidget:
    """Stacks widgets with no gaps; those that can grow take the spare room."""
    column = QWidget()
    layout = QVBoxLayout(column)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(0)
    for widget in widgets:
        layout.addWidget(widget, isinstance(widget, PictureView | QStackedWidget))
    return column


def _describe(scene: Scene, options: PipelineOptions) -> str:
    parts = [f"{scene.size[0]}x{scene.size[1]}", f"{scene.weather}, {scene.timeofday}"]
    if scene.pose:
        parts.append(
            f"camera {'' if options.camera_height else '~'}{scene.pose.height_m:.1f} m high"
        )
    if scene.approximate:
        parts.append("uncalibrated: distances are approximate")
    return "   |   ".join(parts)
