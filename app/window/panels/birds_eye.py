"""The road from above, to scale."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from app.overlay.ground import GroundPatch
from app.overlay.objects import colour_of
from app.overlay.road import OWN_LANE, colour_of_lane
from app.units import METRIC, Units
from app.window.theme import BACKGROUND, BORDER, MUTED, TEXT
from app.window.widgets import qcolour
from calibration.arrays import Array
from perception import Scene, SceneObject
from perception.labels import USUAL_SIZE_M

AHEAD_M, BEHIND_M = 52.0, 4.0
DRIVABLE = GroundPatch(16.0, AHEAD_M, (48, 64))
ROAD = "#232b37"
RINGS = {"m": (10, 20, 30, 40, 50), "ft": (50, 100, 150)}
MOTION_S = 1.0  # an arrow ends where its object will be after this long
SMALLEST_M = 0.8  # so that a person shows
VEHICLE_LENGTHS_M = {"car": 4.4, "bus": 11.0, "truck": 8.0}


class BirdsEyeView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(230, 170)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setToolTip(
            "The road from above, to scale. A line shows where a road user is heading, "
            "relative to you."
        )
        self._scene: Scene | None = None
        self._units = METRIC
        self._drawn_rings: tuple[object, QPixmap] | None = None

    def present(self, scene: Scene | None, units: Units) -> None:
        self._scene, self._units = scene, units
        self.update()

    @property
    def pixels_per_m(self) -> float:
        return self.height() / (AHEAD_M + BEHIND_M)

    def point(self, right_m: float, ahead_m: float) -> QPointF:
        return QPointF(
            self.width() / 2 + right_m * self.pixels_per_m, (AHEAD_M - ahead_m) * self.pixels_per_m
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        scene = self._scene
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(BACKGROUND))
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            if scene:
                self._paint_road(painter, scene)
            painter.drawPixmap(0, 0, self._rings())
            self._paint_footprint(
                painter, self.point(0, -0.4), USUAL_SIZE_M["car"], 0, QColor(MUTED)
            )
            for found in scene.objects if scene else ():
                self._paint_object(painter, found, qcolour(colour_of(found)))

    def _paint_road(self, painter: QPainter, scene: Scene) -> None:
        if scene.pose is None:
            return
        shift_m, tint = scene.mount.lateral_m, QColor(ROAD)
        drivable = DRIVABLE.seen_in(scene.drivable, scene.lens, scene.pose)
        image = QImage(
            drivable.tobytes(), *DRIVABLE.size, DRIVABLE.size[0], QImage.Format.Format_Alpha8
        ).convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
        with QPainter(image) as inking:
            inking.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            inking.fillRect(image.rect(), tint)
        half_m = DRIVABLE.half_width_m
        painter.drawImage(
            QRectF(self.point(shift_m - half_m, AHEAD_M), self.point(shift_m + half_m, 0)), image
        )

        lines = {}
        for lane in scene.lanes:
            ground = scene.pose.road_from_rays(scene.lens.rays_from_pixels(lane.points))
            lines[lane.position] = self._back_to_the_car(
                ground[ground[:, 1] < 2 * AHEAD_M] + (shift_m, 0)
            )
        if scene.ego_lane and -1 in lines and 1 in lines:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(qcolour(OWN_LANE, 60))
            painter.drawPolygon(QPolygonF(lines[-1] + lines[1][::-1]))
        for lane in scene.lanes:
            style = Qt.PenStyle.DashLine if lane.kind == "dashed" else Qt.PenStyle.SolidLine
            style = Qt.PenStyle.DotLine if lane.inferred else style
            painter.setPen(QPen(qcolour(colour_of_lane(lane, scene)), 1.4, style))
            painter.drawPolyline(lines[lane.position])

    def _back_to_the_car(self, ground: Array) -> list[QPointF]:
        """The camera does not see the road beside the car, so carry the line's near end on."""
        if len(ground) < 3:
            return []
        slope, intercept = np.polyfit(ground[:8, 1], ground[:8, 0], 1)
        return [
            self.point(intercept - slope * BEHIND_M, -BEHIND_M),
            *(self.point(x, z) for x, z in ground[::-2][::-1].tolist()),
        ]

    def _rings(self) -> QPixmap:
        """Kept, since large antialiased circles cost more than everything else here."""
        ratio = self.devicePixelRatio()
        key = (self.size(), ratio, self._units)
        if self._drawn_rings is None or self._drawn_rings[0] != key:
            rings = QPixmap(self.size() * ratio)
            rings.setDevicePixelRatio(ratio)
            rings.fill(Qt.GlobalColor.transparent)
            with QPainter(rings) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setFont(self.font())
                self._paint_rings(painter)
            self._drawn_rings = key, rings
        return self._drawn_rings[1]

    def _paint_rings(self, painter: QPainter) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for ring in RINGS[self._units.length_name]:
            ring_m = ring / self._units.per_metre
            painter.setPen(QColor(BORDER))
            painter.drawEllipse(
                self.point(0, 0), ring_m * self.pixels_per_m, ring_m * self.pixels_per_m
            )
            aside_m = min(0.8 * ring_m, (self.width() / 2 - 50) / self.pixels_per_m)
            painter.setPen(QColor(MUTED))
            painter.drawText(
                self.point(aside_m, (ring_m**2 - aside_m**2) ** 0.5) + QPointF(4, 0),
                f"{ring} {self._units.length_name}",
            )

    def _paint_object(self, painter: QPainter, found: SceneObject, colour: QColor) -> None:
        if found.distance_m is None or found.lateral_m is None:
            return
        size_m, heading_deg = found.size_m or USUAL_SIZE_M[found.label], found.heading_deg or 0.0
        heading = math.radians(heading_deg)
        deep_m = abs(math.cos(heading)) * size_m[0] + abs(math.sin(heading)) * size_m[1]
        centre = self.point(found.lateral_m, found.distance_m + deep_m / 2)
        self._paint_footprint(painter, centre, size_m, heading_deg, colour)
        if found.closing_mps is not None and found.lateral_mps is not None:
            from_m = found.distance_m + (deep_m if found.closing_mps < 0 else 0)
            tip = self.point(
                found.lateral_m + MOTION_S * found.lateral_mps,
                from_m - MOTION_S * found.closing_mps,
            )
            painter.setPen(QPen(QColor(TEXT), 1.2))
            painter.drawLine(self.point(found.lateral_m, from_m), tip)
            painter.drawEllipse(tip, 1.4, 1.4)

    def _paint_footprint(
        self,
        painter: QPainter,
        centre: QPointF,
        size_m: tuple[float, float, float],
        heading_deg: float,
        colour: QColor,
    ) -> None:
        length, width = (max(side_m, SMALLEST_M) * self.pixels_per_m for side_m in size_m[:2])
        placing = QTransform.fromTranslate(centre.x(), centre.y()).rotate(heading_deg)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon(placing.map(QPolygonF(QRectF(-width / 2, -length / 2, width, length))))
