"""A picture of the road under a metre grid, with handles for the horizon, a lane and the bonnet."""

import numpy as np
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen

from app.overlay.canvas import Canvas
from app.overlay.ground import paint_metre_grid
from app.overlay.road import HORIZON, OWN_LANE
from app.window.widgets import qcolour, share_within
from app.window.wizard.page import ImagePane
from calibration import Lens, Pose
from calibration.arrays import Array, Image

BONNET = (60, 160, 255)
HANDLE_PX, REACH_PX = 7, 18
HORIZON_HANDLES_AT = (0.12, 0.88)  # of the picture's width
COLOURS = {
    "horizon left": HORIZON,
    "horizon right": HORIZON,
    "far": OWN_LANE,
    "lane left": OWN_LANE,
    "lane right": OWN_LANE,
    "bonnet": BONNET,
}


class MountEditor(ImagePane):
    dragged = Signal(str)  # the handle's name

    def __init__(self) -> None:
        super().__init__("Choose a drive filmed by this camera, to see the grid on the road.")
        self.handles: dict[str, Array] = {}  # in the picture's pixels
        self._size = (1, 1)
        self._held: str | None = None

    def show_mount(self, picture: Image, lens: Lens, pose: Pose, bonnet: float) -> None:
        """`picture` may be smaller than the lens's own size."""
        canvas, (width, height) = Canvas(picture.copy(), lens.size), lens.size
        edges = lens.rays_from_pixels(
            np.array([(share * width, lens.cy) for share in HORIZON_HANDLES_AT])
        )[:, 0]
        paint_metre_grid(canvas, lens, pose)
        canvas.lines(
            [
                lens.pixels_from_rays(pose.horizon_rays(1.6 * np.linspace(edges[0], edges[1], 17)))
                * canvas.scale
            ],
            HORIZON,
            1.6,
        )
        if self._size != lens.size:
            self._size = lens.size
            self.handles = {
                "lane left": np.array([0.25 * width, 0.85 * height]),
                "lane right": np.array([0.75 * width, 0.85 * height]),
            }
        far = pose.rays_from_road(np.array([0.0, 1e6]))
        for name in ("lane left", "lane right"):
            line = np.linspace(far, lens.rays_from_pixels(self.handles[name]), 12)
            canvas.lines([lens.pixels_from_rays(line) * canvas.scale], OWN_LANE, 2.4)
        canvas.lines(
            [np.array([(0, bonnet * height), (width, bonnet * height)]) * canvas.scale], BONNET, 1.6
        )
        left, right = lens.pixels_from_rays(pose.horizon_rays(edges))
        self.handles |= {
            "horizon left": left,
            "horizon right": right,
            "far": lens.pixels_from_rays(far),
            "bonnet": np.array([width / 2, bonnet * height]),
        }
        self.show_image(canvas.image)

    def point_of(self, name: str) -> QPointF:
        across, down = self.handles[name] / self._size
        return self.place.topLeft() + QPointF(
            across * self.place.width(), down * self.place.height()
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        distances = {
            name: (self.point_of(name) - event.position()).manhattanLength()
            for name in self.handles
        }
        self._held = next(
            (
                name
                for name in sorted(distances, key=distances.__getitem__)
                if distances[name] < REACH_PX
            ),
            None,
        )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held is None or self.image is None:
            return
        to = np.clip(share_within(event.position(), self.place), 0, 1) * self._size
        if self._held == "far":  # the horizon goes with it
            for name in ("horizon left", "horizon right"):
                self.handles[name] = self.handles[name] + to - self.handles["far"]
        self.handles[self._held] = to
        self.dragged.emit(self._held)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(Qt.GlobalColor.white), 1.5))
            for name in self.handles if self.image else ():
                painter.setBrush(qcolour(COLOURS[name]))
                painter.drawEllipse(self.point_of(name), HANDLE_PX, HANDLE_PX)
