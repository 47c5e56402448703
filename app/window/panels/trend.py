"""A small plot of one figure over the last seconds."""

import math
from functools import partial

import numpy as np
import pyqtgraph
from PySide6.QtWidgets import QWidget

from app.overlay.canvas import Colour
from app.session.history import History
from app.window.throttle import PLOTS_EVERY_MS, Throttle
from app.window.widgets import qcolour, quiet_plot, show_time_axis
from perception import Scene

PLOTTED_S = 15.0


class Trend:
    def __init__(self, owner: QWidget, subject: str, colour: Colour, step: int) -> None:
        """The axis reaches to a multiple of `step`."""
        self.plot, self._step = quiet_plot(), step
        self.plot.setXRange(-PLOTTED_S, 0, padding=0.01)
        show_time_axis(self.plot, [(-ago_s, f"-{ago_s} s") for ago_s in (5, 10)])
        self.plot.setToolTip(f"{subject} over the last {PLOTTED_S:.0f} s")
        self.curve = pyqtgraph.PlotCurveItem(
            pen=pyqtgraph.mkPen(qcolour(colour)), connect="finite", antialias=True
        )
        self.plot.addItem(self.curve)
        self._history = History(PLOTTED_S)
        self._throttle = Throttle(owner, PLOTS_EVERY_MS)
        self._draw(0.0, "", 1.0)

    def clear(self) -> None:
        self._history.clear()

    def add(
        self, scene: Scene | None, value: float | None, unit: str = "", scale: float = 1.0
    ) -> None:
        """The value is shown times `scale`, in `unit`. An unknown one leaves a gap."""
        now_s, history = (scene and scene.time_s) or 0.0, self._history
        history.move_to(now_s)
        history.append((now_s, math.nan if value is None else value))
        self._throttle.call(partial(self._draw, now_s, unit, scale), at_once=len(history) == 1)

    def _draw(self, now_s: float, unit: str, scale: float) -> None:
        times_s, values = (np.reshape(self._history, (-1, 2)) * (1, scale)).T
        top = self._step * math.ceil(np.nan_to_num(values).max(initial=0) / self._step + 0.05)
        self.curve.setData(times_s - now_s, values)
        ticks = [(0, "0"), (top, f"{top} {unit}".strip())]
        self.plot.getAxis("left").setTicks([ticks if len(values) else ticks[:1]])
        self.plot.setYRange(-0.2 * top, 1.25 * top, padding=0)
