"""Latency by stage, with the frame rate and percentiles."""

import time

import numpy as np
import pyqtgraph
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from app.latency import PERCENTILES, STAGES, LatencyLog
from app.session.playback import AnalysedFrame
from app.session.state import Session
from app.window.throttle import PLOTS_EVERY_MS, Throttle
from app.window.widgets import UNKNOWN, label, quiet_plot, stack

FRAMES_PLOTTED = 250
STAGE_COLOURS = ("#5b8def", "#3cc8a0", "#e8b04a")


class LatencyPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.log = LatencyLog(FRAMES_PLOTTED)
        self._throttle = Throttle(self, PLOTS_EVERY_MS)

        figures = QGridLayout()
        figures.setVerticalSpacing(0)
        captions = ["frames/s", *(f"p{each} ms" for each in PERCENTILES)]
        self.figures = [label(UNKNOWN, "figure") for _ in captions]
        for column, (figure, caption) in enumerate(zip(self.figures, captions, strict=True)):
            figure.setMinimumWidth(56)
            figures.addWidget(figure, 0, column)
            figures.addWidget(label(caption, "muted"), 1, column)
        self._legend = [label(stage) for stage in STAGES]
        for entry, colour in zip(self._legend, STAGE_COLOURS, strict=True):
            entry.setStyleSheet(f"color: {colour}; font-size: 11px")
            entry.setFixedWidth(84)
        legend = stack(QVBoxLayout(), *reversed(self._legend))
        figures.addLayout(legend, 0, len(captions), 2, 1)

        self._plot = quiet_plot()
        self._plot.setToolTip(f"The time in each stage, for the last {FRAMES_PLOTTED} frames")
        # Stacked: the tallest goes in first, so that the others are drawn over it.
        self._curves = [
            pyqtgraph.PlotCurveItem(pen=None, brush=colour, fillLevel=0) for colour in STAGE_COLOURS
        ]
        for curve in reversed(self._curves):
            self._plot.addItem(curve)

        layout = stack(QVBoxLayout(self), figures, self._plot, grow=self._plot)
        layout.setContentsMargins(12, 0, 12, 2)
        layout.setSpacing(2)
        self.refresh()
        session.played.connect(self._add)
        session.interrupted.connect(self._interrupt)
        session.cleared.connect(self._clear)
        session.lost.connect(self._clear)

    def _interrupt(self) -> None:
        if self.log.frames_per_s:  # the figures as they were at the pause
            self.refresh()
        self.log.interrupt()

    def _clear(self) -> None:
        self.log = LatencyLog(FRAMES_PLOTTED)
        self.refresh()

    def _add(self, played: AnalysedFrame) -> None:
        self.log.add(played.scene.latency_ms, time.perf_counter())
        self._throttle.call(self.refresh)

    def refresh(self) -> None:
        log, stages_ms = self.log, self.log.stages_ms
        percentiles = log.percentiles_ms if log else [None] * len(PERCENTILES)
        for figure, value in zip(self.figures, [log.frames_per_s, *percentiles], strict=True):
            figure.setText(UNKNOWN if value is None else f"{value:.1f}")
        for entry, stage, times_ms in zip(self._legend, STAGES, stages_ms.T, strict=True):
            entry.setText(f"{stage} {np.median(times_ms):.1f}" if log else stage)
        frames = np.arange(len(log))
        self._plot.setXRange(0, max(len(log) - 1, 1), padding=0)
        for curve, top_ms in zip(self._curves, stages_ms.cumsum(1).T, strict=True):
            curve.setData(frames, top_ms)
        step_ms = 5 * int(np.ceil((percentiles[1] or 15) * 0.65 / 5))
        self._plot.getAxis("left").setTicks([[(ms, f"{ms} ms") for ms in (0, 2 * step_ms)]])
        self._plot.setYRange(-0.4 * step_ms, 2.4 * step_ms, padding=0)
