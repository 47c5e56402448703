"""The vehicle ahead at a glance, and its distance over the last seconds."""

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from app.overlay.objects import LEAD
from app.units import Units
from app.window.panels.trend import Trend
from app.window.widgets import UNKNOWN, label
from perception import Scene

STEADY_WITHIN_MPS = 0.5


class LeadPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.distance, self.ttc = label(UNKNOWN, "headline"), label(UNKNOWN, "headline")
        self._motion = label("", "muted")
        self._distances = Trend(self, "The lead's distance", LEAD, step=20)
        self._distances.plot.setFixedHeight(70)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        layout = QGridLayout(self)
        layout.setContentsMargins(10, 0, 10, 2)
        layout.setVerticalSpacing(0)
        layout.addWidget(self.distance, 0, 0)
        layout.addWidget(self.ttc, 0, 1)
        layout.addWidget(self._motion, 1, 0)
        layout.addWidget(label("to collision", "muted"), 1, 1)
        layout.addWidget(self._distances.plot, 2, 0, 1, 2)
        layout.setColumnStretch(0, 3)
        layout.setColumnStretch(1, 2)

    def present(self, scene: Scene | None, units: Units) -> None:
        lead = scene.lead if scene else None
        distance_m, ttc_s, closing_mps = (
            (lead.distance_m, lead.ttc_s, lead.closing_mps) if lead else (None, None, None)
        )
        if scene and lead and distance_m:
            self.distance.setText(
                units.distance(distance_m, lead.distance_error_m, scene.approximate)
            )
        else:
            self.distance.setText(UNKNOWN)
        self.ttc.setText(UNKNOWN if ttc_s is None else f"{ttc_s:.1f} s")
        motion = "distance" if lead else "no vehicle ahead"
        if closing_mps is not None:
            motion = (
                f"{'closing' if closing_mps > 0 else 'opening'} at {units.speed(abs(closing_mps))}"
            )
            motion = "steady" if abs(closing_mps) < STEADY_WITHIN_MPS else motion
        self._motion.setText(motion)
        self._distances.add(scene, distance_m, units.length_name, units.per_metre)
