"""The status bar: the camera, the conditions and the engine."""

from PySide6.QtWidgets import QSizePolicy, QStatusBar

from app.session.review import Review
from app.session.state import Session
from app.units import Units
from app.window.throttle import follow
from app.window.widgets import label
from calibration import Camera
from perception import Scene

SEPARATOR = "   |   "
CALIBRATION = {
    "learning": "calibrating while you drive",
    "calibrated": "self-calibrated",
    "measured": "mount as measured",
    "moved": "the camera has moved",
}


class StatusBar(QStatusBar):
    def __init__(self, session: Session) -> None:
        super().__init__(sizeGripEnabled=False)
        self._session = session
        self.scene, self.engine = label(), label()
        self.scene.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.addWidget(self.scene, 1)
        self.addPermanentWidget(self.engine)
        follow(session, self, self._refresh)

    def _refresh(self) -> None:
        analysis, current = self._session.analysis, self._session.current
        self.engine.setText(_engines(analysis) if analysis else "")
        if analysis and current:
            self.scene.setText(_describe(current.scene, analysis.camera, self._session.style.units))
        else:
            self.scene.clear()


def _engines(analysis: Review) -> str:
    if analysis.perceiver is None or analysis.results or (analysis.scan and not analysis.feed):
        return "stored results"
    (_, own), *others = analysis.perceiver.models.values()
    return SEPARATOR.join([str(own), *(f"{name}: {engine}" for name, engine in others)])


def _describe(scene: Scene, camera: Camera, units: Units) -> str:
    height_m = scene.mount.height_m
    parts = [
        camera.name,
        f"{scene.size[0]}x{scene.size[1]}",
        ", ".join(filter(None, (scene.weather, scene.timeofday))),
        CALIBRATION[scene.calibration] + (f", {units.length(height_m)} high" if height_m else ""),
        _lens(scene) * scene.approximate,
    ]
    return SEPARATOR.join(filter(None, parts))


def _lens(scene: Scene) -> str:
    lens = scene.lens_summary
    if lens is None or lens.from_ == "assumed":
        return "lens unknown: distances are approximate"
    origin = "from the file" if lens.from_ == "file" else "learned"
    return f"{lens.fov_deg:.0f}° lens {origin}, within {lens.focal_error:.0%}"
