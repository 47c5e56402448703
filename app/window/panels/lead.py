"""The vehicle ahead at a glance, and its distance over the last seconds."""

import math
from collections import deque
from functools import partial

import numpy as np
import pyqtgraph
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from app.overlay.objects import LEAD
from app.units import Units
from app.window.throttle import PLOTS_EVERY_MS, Throttle
from app.window.widgets import UNKNOWN, label, qcolour, quiet_plot
from perception import Scene

PLOTTED_S = 15.0
STEADY_WITHIN_MPS = 0.5


class LeadPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.distance, self.ttc = label(UNKNOWN, "headline"), label(UNKNOWN, "headline")
        self._motion = label("", "muted")
        self._history: deque[tuple[float, float]] = deque()
        self._throttle = Throttle(self, PLOTS_EVERY_MS)
        self._plot = quiet_plot()
        self._plot.setFixedHeight(58)
        self._plot.setXRange(-PLOTTED_S, 0, padding=0.01)
        self._plot.setToolTip(f"The lead's distance over the last {PLOTTED_S:.0f} s")
        self._curve = pyqtgraph.PlotCurveItem(
            pen=pyqtgraph.mkPen(qcolour(LEAD)), connect="finite", antialias=True
        )
        self._plot.addItem(self._curve)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        layout = QGridLayout(self)
        layout.setContentsMargins(10, 0, 10, 2)
        layout.setVerticalSpacing(0)
        layout.addWidget(self.distance, 0, 0)
        layout.addWidget(self.ttc, 0, 1)
        layout.addWidget(self._motion, 1, 0)
        layout.addWidget(label("to collision", "muted"), 1, 1)
        layout.addWidget(self._plot, 2, 0, 1, 2)
        layout.setColumnStretch(0, 3)
        layout.setColumnStretch(1, 2)

    def present(self, scene: Scene | None, units: Units) -> None:
        lead = scene.lead if scene else None
        distance_m, ttc_s, closing_mps = (
            (lead.distance_m, lead.ttc_s, lead.closing_mps) if lead else (None, None, None)
        )
        self.distance.setText(
            units.length(distance_m, scene.approximate) if scene and distance_m else UNKNOWN
        )
        self.ttc.setText(UNKNOWN if ttc_s is None else f"{ttc_s:.1f} s")
        motion = "distance" if lead else "no vehicle ahead"
        if closing_mps is not None:
            motion = (
                f"{'closing' if closing_mps > 0 else 'opening'} at {units.speed(abs(closing_mps))}"
            )
            motion = "steady" if abs(closing_mps) < STEADY_WITHIN_MPS else motion
        self._motion.setText(motion)

        now_s, history = (scene and scene.time_s) or 0.0, self._history
        while history and history[-1][0] >= now_s:  # after a seek back
            history.pop()
        history.append((now_s, distance_m or math.nan))
        while history[0][0] < now_s - PLOTTED_S:
            history.popleft()
        self._throttle.call(partial(self._plot_history, now_s, units), at_once=len(history) == 1)

    def _plot_history(self, now_s: float, units: Units) -> None:
        times_s, distances = (np.array(self._history) * (1, units.per_metre)).T
        top = 20 * math.ceil(np.nan_to_num(distances).max() / 20 + 0.05)
        self._curve.setData(times_s - now_s, distances)
        self._plot.getAxis("left").setTicks([[(top, f"{top} {units.length_name}")]])
        self._plot.setYRange(0, 1.25 * top, padding=0)
