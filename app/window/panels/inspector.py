"""All that is known of the road user that was clicked."""

from PySide6.QtWidgets import QFormLayout, QVBoxLayout, QWidget

from app.overlay.objects import LEAD
from app.overlay.readout import TEXT
from app.session.state import Session
from app.units import Units
from app.window.panels.trend import Trend
from app.window.throttle import PLOTS_EVERY_MS, follow
from app.window.widgets import UNKNOWN, label, stack
from perception import Scene, SceneObject
from perception.objects.distance import CUES

ROWS = ("Score", "Distance", *(f"by {cue}" for cue in CUES), "Speed", "Closing", "Heading", "Size")


class Inspector(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self.title = session, label("", "figure")
        self.values = {name: label(UNKNOWN) for name in ROWS}
        form = QFormLayout(verticalSpacing=1)
        for name, value in self.values.items():
            form.addRow(label("    " * name.startswith("by") + name, "muted"), value)
        self._distances = Trend(self, "Its distance", LEAD, step=10)
        self._speeds = Trend(self, "Its speed over the ground", TEXT, step=20)
        column = stack(QVBoxLayout(self), self.title, form, self._distances.plot, self._speeds.plot)
        for trend in (self._distances, self._speeds):
            trend.plot.getAxis("left").setWidth(68)
        column.setContentsMargins(10, 0, 10, 4)
        self.setMinimumWidth(230)
        follow(session, self, self._refresh, PLOTS_EVERY_MS)
        session.selection.picked.connect(self._restart)
        session.explainer.explained.connect(self._show_cues)
        self._refresh()

    def _restart(self) -> None:
        self._distances.clear()
        self._speeds.clear()

    def _refresh(self) -> None:
        session, scene, units = self._session, self._session.scene, self._session.style.units
        chosen, found = session.selection.chosen, session.selection.current
        name = chosen and chosen.label.replace("_", " ").capitalize() + f" {chosen.id or ''}"
        self.title.setText(f"{name}{'' if found else ', gone'}" if name else "Click a road user")
        texts = _describe(found, scene, units) if found and scene else {}
        for row in (each for each in ROWS if not each.startswith("by")):
            self.values[row].setText(texts.get(row) or UNKNOWN)
        self._show_cues()
        if chosen and self.isVisible():
            distance_m, speed_mps = (found.distance_m, found.speed_mps) if found else (None, None)
            self._distances.add(scene, distance_m, units.length_name, units.per_metre)
            self._speeds.add(scene, speed_mps, units.speed_name, units.per_mps)
            if found and session.current:
                session.explainer.request(session.current)

    def _show_cues(self) -> None:
        session = self._session
        latest, found = session.explainer.latest, session.selection.current
        then = latest and session.selection.found_in(latest[0].scene)
        cues = latest[1].cues_of(then) if latest and then and found and found.distance_m else {}
        for cue in CUES:
            text = UNKNOWN
            if cue in cues:
                text = f"{session.style.units.length(cues[cue][0])}  ± {cues[cue][1]:.0%}"
            self.values[f"by {cue}"].setText(text)


def _describe(found: SceneObject, scene: Scene, units: Units) -> dict[str, str | None]:
    def speed(mps: float | None) -> str | None:
        return None if mps is None else units.speed(mps)

    distance_m, heading_deg = found.distance_m, found.heading_deg
    sides = (f"{side_m * units.per_metre:.1f}" for side_m in found.size_m or ())
    return {
        "Score": f"{found.score:.2f}",
        "Distance": units.distance(distance_m, found.distance_error_m, scene.approximate)
        if distance_m
        else None,
        "Speed": speed(found.speed_mps),
        "Closing": speed(found.closing_mps),
        "Heading": None if heading_deg is None else f"{heading_deg:z.0f}°",
        "Size": f"{' x '.join(sides)} {units.length_name}" if found.size_m else None,
    }
