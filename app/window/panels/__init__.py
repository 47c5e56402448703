"""The docks around the picture, and the status bar."""

from typing import Protocol, runtime_checkable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

from app.session.state import Session
from app.units import Units
from app.window.panels.birds_eye import BirdsEyeView
from app.window.panels.depth import DepthView
from app.window.panels.driving import DrivingPanel
from app.window.panels.latency import LatencyPanel
from app.window.panels.lead import LeadPanel
from app.window.panels.status import StatusBar
from app.window.panels.warnings import WarningList
from app.window.throttle import follow
from app.window.widgets import configured
from perception import Scene


@runtime_checkable
class ScenePanel(Protocol):
    """A docked widget with this method is given the Scene on show, above the score threshold."""

    def present(self, scene: Scene | None, units: Units) -> None: ...


class Panels:
    def __init__(self, window: QMainWindow, session: Session) -> None:
        self._window, self._session = window, session
        self._scene_panels: list[ScenePanel] = []
        self.lead, self.birds_eye, self.depth = LeadPanel(), BirdsEyeView(), DepthView()
        self.latency, self.warnings = LatencyPanel(session), WarningList(session)
        self.driving = DrivingPanel()
        right = Qt.DockWidgetArea.RightDockWidgetArea
        bottom = Qt.DockWidgetArea.BottomDockWidgetArea
        window.setCorner(Qt.Corner.BottomRightCorner, right)
        self.docks = [
            self._dock("Vehicle ahead", self.lead, right),
            self._dock("Bird's-eye view", self.birds_eye, right),
            self._dock("Depth", self.depth, right),
            self._dock("Latency", self.latency, bottom),
            self._dock("Warnings", self.warnings, bottom),
            self._dock("Speed and gap", self.driving, bottom),
        ]
        window.resizeDocks(
            [self.docks[0], *self.docks[3:]], [290, 520, 190, 270], Qt.Orientation.Horizontal
        )
        window.resizeDocks(self.docks[:4], [135, 335, 200, 105], Qt.Orientation.Vertical)
        self._hidden: list[QDockWidget] = []
        self.status = StatusBar(session)
        window.setStatusBar(self.status)
        follow(session, window, self._present)

    def set_visible(self, visible: bool) -> None:
        """Hides the docks, or brings back those that the user had open."""
        if visible:
            for dock in self._hidden:
                dock.show()
            self._hidden = []
        else:
            self._hidden += [dock for dock in self.docks if not dock.isHidden()]
            for dock in self._hidden:
                dock.hide()

    def _present(self) -> None:
        current, style = self._session.current, self._session.style
        scene = current.scene.above_score(style.min_score) if current else None
        for panel in self._scene_panels:
            panel.present(scene, style.units)

    def _dock(self, title: str, panel: QWidget, area: Qt.DockWidgetArea) -> QDockWidget:
        dock = configured(QDockWidget(title, self._window), objectName=title)
        dock.setWidget(panel)
        self._window.addDockWidget(area, dock)
        if isinstance(panel, ScenePanel):
            self._scene_panels.append(panel)
        return dock
