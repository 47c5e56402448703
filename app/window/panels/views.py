"""Panels that only show a picture: from above, in 3D, the normals and the lanes' stages.

Each is drawn as Qt asks for it, so one that is closed costs nothing.
"""

import cv2
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from app.overlay.birds_eye import BirdsEye
from app.overlay.canvas import fit_within
from app.overlay.depth import colour_normals
from app.overlay.lane_steps import paint_lane_steps
from app.overlay.orbit import Orbit
from app.session.state import Session
from app.window.theme import BACKGROUND, MUTED
from app.window.throttle import PLOTS_EVERY_MS, follow
from app.window.widgets import qimage
from app.window.zoom_pan import ZoomPan
from calibration.arrays import Image, Size

RADIANS_PER_PX = 0.006
MOVES = "The wheel zooms, a drag moves it, and a double click puts it back."


class _View(ZoomPan):
    EMPTY = ""

    def __init__(self, session: Session, zoom_range: tuple[float, float] = (1, 1)) -> None:
        super().__init__(zoom_range)
        self.setMinimumSize(230, 130)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._session = session

    def draw(self, size: Size, unit: float) -> Image | None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatio()
        image = self.draw(self._size_px, ratio)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(BACKGROUND))
            if image is None:
                painter.setPen(QColor(MUTED))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.EMPTY)
            else:
                painter.scale(1 / ratio, 1 / ratio)
                painter.drawImage((self._size_px[0] - image.shape[1]) // 2, 0, qimage(image))

    @property
    def _size_px(self) -> Size:
        ratio = self.devicePixelRatio()
        return round(self.width() * ratio), round(self.height() * ratio)


class BirdsEyeView(_View):
    def __init__(self, session: Session) -> None:
        super().__init__(session, (0.4, 5.0))
        self.setToolTip(f"To scale. A line shows where a road user is heading.\n{MOVES}")
        self.clicked.connect(self._pick)
        follow(session, self, self.update)

    def draw(self, size: Size, unit: float) -> Image:
        session = self._session
        return self.view.paint(session.scene, session.style.units, session.selection.current)

    @property
    def view(self) -> BirdsEye:
        ratio = self.devicePixelRatio()
        return BirdsEye(self._size_px, ratio, self.zoom, (self.shift * ratio).toTuple())

    def _pick(self, point: QPointF) -> None:
        if scene := self._session.scene:
            place = (point * self.devicePixelRatio()).toTuple()
            self._session.select(self.view.object_at(scene, place))


class OrbitView(_View):
    EMPTY = "The road in 3D will appear here."

    def __init__(self, session: Session) -> None:
        super().__init__(session, (0.4, 4.0))
        self.setToolTip(MOVES.replace("moves", "turns"))
        follow(session, self, self.update)

    def draw(self, size: Size, unit: float) -> Image | None:
        shown, scene = self._session.current, self._session.scene
        orbit = Orbit(size, unit, self.zoom, (self.shift * RADIANS_PER_PX).toTuple())
        return orbit.paint(shown.frame, scene) if shown and scene else None

    def _shift_at(self, zoom: float, pointer: QPointF) -> QPointF:
        return self.shift


class NormalsView(_View):
    EMPTY = "Which way each surface faces\nwill appear here."

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.setToolTip("Green faces up, blue towards the camera, and red to the right.")
        follow(session, self, self.update, PLOTS_EVERY_MS)

    def draw(self, size: Size, unit: float) -> Image | None:
        if (scene := self._session.scene) is None:
            return None
        return cv2.resize(colour_normals(scene.normals), fit_within(scene.size, size))


class StagesView(_View):
    EMPTY = "The steps of the lane method will appear here."

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.setToolTip("The first three are from this frame alone. Dotted lines are inferred.")
        self.setMinimumHeight(165)
        follow(session, self, self._ask, PLOTS_EVERY_MS)
        session.explainer.explained.connect(lambda: self.update())

    def showEvent(self, _: object) -> None:
        self._ask()

    def draw(self, size: Size, unit: float) -> Image | None:
        if (latest := self._session.explainer.latest) is None:
            return None
        return paint_lane_steps(size, unit, latest[0].frame, latest[0].scene, latest[1])

    def _ask(self) -> None:
        if self.isVisible() and self._session.current:
            self._session.explainer.request(self._session.current)
