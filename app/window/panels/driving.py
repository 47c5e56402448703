"""The car's own speed and its gap to the lead, now and over the last seconds."""

from PySide6.QtWidgets import QGridLayout, QWidget

from app.overlay.objects import LEAD
from app.overlay.readout import TEXT, describe_speed
from app.units import Units
from app.window.panels.trend import Trend
from app.window.widgets import UNKNOWN, label
from perception import Scene


class DrivingPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.speed, self.gap = label(), label()
        self.speeds = Trend(self, "The car's own speed", TEXT, step=20)
        self.gaps = Trend(self, "The time to where the lead is now,", LEAD, step=1)
        layout = QGridLayout(self)
        layout.setContentsMargins(10, 0, 10, 2)
        layout.setVerticalSpacing(0)
        for column, (figure, trend) in enumerate(
            ((self.speed, self.speeds), (self.gap, self.gaps))
        ):
            trend.plot.getAxis("left").setWidth(28)  # the figure above gives the unit
            layout.addWidget(figure, 0, column)
            layout.addWidget(trend.plot, 1, column)
            layout.setColumnStretch(column, 1)

    def present(self, scene: Scene | None, units: Units) -> None:
        speed_mps, gap_s = (scene.own_speed_mps, scene.headway_s) if scene else (None, None)
        if scene and speed_mps is not None:
            self.speed.setText(describe_speed(speed_mps, scene.approximate, units))
        else:
            self.speed.setText(f"Speed {UNKNOWN}")
        self.gap.setText(f"Gap {UNKNOWN}" if gap_s is None else f"Gap {gap_s:.1f} s")
        self.speeds.add(scene, speed_mps and abs(speed_mps), scale=units.per_mps)
        self.gaps.add(scene, gap_s)
