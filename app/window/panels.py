"""The docks around the picture, and the status bar."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QSizePolicy, QWidget

from app.playback import Playback
from app.units import Units
from app.window.birds_eye import BirdsEyeView
from app.window.depth_view import DepthView
from app.window.latency_panel import LatencyPanel
from app.window.lead_panel import LeadPanel
from app.window.warning_list import WarningList
from app.window.widgets import configured, label
from calibration import Camera
from perception import Scene

CALIBRATION = {
    "learning": "calibrating while you drive",
    "calibrated": "self-calibrated",
    "measured": "mount as measured",
    "moved": "the camera has moved",
}


class Panels:
    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self.lead, self.birds_eye, self.depth = LeadPanel(), BirdsEyeView(), DepthView()
        self.latency, self.warnings = LatencyPanel(), WarningList()
        right = Qt.DockWidgetArea.RightDockWidgetArea
        bottom = Qt.DockWidgetArea.BottomDockWidgetArea
        window.setCorner(Qt.Corner.BottomRightCorner, right)
        self.docks = [
            self._dock("Vehicle ahead", self.lead, right),
            self._dock("Bird's-eye view", self.birds_eye, right),
            self._dock("Depth", self.depth, right),
            self._dock("Latency", self.latency, bottom),
            self._dock("Warnings", self.warnings, bottom),
        ]
        window.resizeDocks(
            [self.docks[0], *self.docks[3:]], [290, 760, 220], Qt.Orientation.Horizontal
        )
        window.resizeDocks(self.docks[:4], [135, 335, 200, 105], Qt.Orientation.Vertical)
        self._hidden: list[QDockWidget] = []

        self.status, self.engine = label(), label()
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        window.statusBar().setSizeGripEnabled(False)
        window.statusBar().addWidget(self.status, 1)
        window.statusBar().addPermanentWidget(self.engine)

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

    def present(self, scene: Scene | None, playback: Playback | None, units: Units) -> None:
        for panel in (self.lead, self.birds_eye, self.depth):
            panel.present(scene, units)
        self.status.setText(_describe(scene, playback.camera, units) if scene and playback else "")
        engines = ""
        if playback and playback.perceiver:
            (_, own), *others = playback.perceiver.models.values()
            engines = "   |   ".join([str(own), *(f"{name}: {engine}" for name, engine in others)])
        self.engine.setText("stored results" if playback and not engines else engines)

    def _dock(self, title: str, panel: QWidget, area: Qt.DockWidgetArea) -> QDockWidget:
        dock = configured(QDockWidget(title, self._window), objectName=title)
        dock.setWidget(panel)
        self._window.addDockWidget(area, dock)
        return dock


def _describe(scene: Scene, camera: Camera, units: Units) -> str:
    height_m = scene.mount.height_m
    is_from_a_drive = scene.calibration == "measured" and set(camera.learned) - {"bonnet"}
    state = "mount as learned before" if is_from_a_drive else CALIBRATION[scene.calibration]
    parts = [
        camera.name,
        f"{scene.size[0]}x{scene.size[1]}",
        f"{scene.weather}, {scene.timeofday}",
        state + (f", {units.length(height_m)} high" if height_m else ""),
        "lens unknown: distances are approximate" * scene.approximate,
    ]
    return "   |   ".join(filter(None, parts))
