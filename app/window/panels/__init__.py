"""The docks around the picture, and the status bar."""

from typing import Protocol, runtime_checkable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

from app.session.state import Session
from app.units import Units
from app.window.panels.depth import DepthView
from app.window.panels.driving import DrivingPanel
from app.window.panels.inspector import Inspector
from app.window.panels.latency import LatencyPanel
from app.window.panels.lead import LeadPanel
from app.window.panels.status import StatusBar
from app.window.panels.views import BirdsEyeView, NormalsView, OrbitView, StagesView
from app.window.panels.warnings import WarningPanel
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
        self.lead, self.birds_eye, self.depth = LeadPanel(), BirdsEyeView(session), DepthView()
        self.latency, self.warnings = LatencyPanel(session), WarningPanel(session)
        self.driving = DrivingPanel()
        right = Qt.DockWidgetArea.RightDockWidgetArea
        bottom = Qt.DockWidgetArea.BottomDockWidgetArea
        for corner in (Qt.Corner.TopRightCorner, Qt.Corner.BottomRightCorner):
            window.setCorner(corner, right)
        self.docks = [
            self._dock("Vehicle ahead", self.lead, right),
            self._dock("Bird's-eye view", self.birds_eye, right),
            self._dock("Depth", self.depth, right),
            self._dock("Latency", self.latency, bottom),
            self._dock("Warnings", self.warnings, bottom),
            self._dock("Speed and gap", self.driving, bottom),
        ]
        window.resizeDocks(
            [self.docks[0], *self.docks[3:]], [290, 400, 290, 300], Qt.Orientation.Horizontal
        )
        window.resizeDocks(self.docks[:4], [150, 320, 200, 130], Qt.Orientation.Vertical)
        self.inspector, left = Inspector(session), Qt.DockWidgetArea.LeftDockWidgetArea
        self.optional = {
            "I": self._dock("Inspector", self.inspector, left),
            "D": self._dock("3D view", OrbitView(session), left),
            "N": self._dock("Surface normals", NormalsView(session), right),
            "S": self._dock("Stages", StagesView(session), Qt.DockWidgetArea.TopDockWidgetArea),
        }
        window.splitDockWidget(self.optional["I"], self.optional["D"], Qt.Orientation.Horizontal)
        window.tabifyDockWidget(self.docks[2], self.optional["N"])
        for key, dock in self.optional.items():
            dock.hide()
            dock.toggleViewAction().setShortcut(f"Shift+{key}")
            dock.toggleViewAction().triggered.connect(dock.raise_)
        self.docks += self.optional.values()
        session.selection.picked.connect(self._show_inspector)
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
        scene, units = self._session.scene, self._session.style.units
        for panel in self._scene_panels:
            panel.present(scene, units)

    def _show_inspector(self) -> None:
        if self._session.selection.chosen and not self._window.isFullScreen():
            self.optional["I"].show()

    def _dock(self, title: str, panel: QWidget, area: Qt.DockWidgetArea) -> QDockWidget:
        dock = configured(QDockWidget(title, self._window), objectName=title)
        dock.setWidget(panel)
        self._window.addDockWidget(area, dock)
        if isinstance(panel, ScenePanel):
            self._scene_panels.append(panel)
        return dock
