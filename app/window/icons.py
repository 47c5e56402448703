"""Icons, drawn rather than shipped, so that they are sharp at any scale."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPixmap, QPolygonF

from app.window.theme import ACCENT, ALERT, RAISED, TEXT

Outline = list[tuple[float, float]]  # on a square of 16
SIDE_PX = 128


def _bar(left: float, right: float) -> Outline:
    return [(left, 3), (right, 3), (right, 13), (left, 13)]


SHAPES: dict[str, list[Outline]] = {
    "play": [[(4, 2), (14, 8), (4, 14)]],
    "pause": [_bar(3.5, 6.5), _bar(9.5, 12.5)],
    "back": [_bar(3, 5), [(13, 3), (6, 8), (13, 13)]],
    "forward": [[(3, 3), (10, 8), (3, 13)], _bar(11, 13)],
}


def icon(name: str) -> QIcon:
    if name == "record":
        dot = QPainterPath()
        dot.addEllipse(QRectF(3, 3, 10, 10))
        return _painted([(dot, ALERT)])
    return _painted([(_path(outline), TEXT) for outline in SHAPES[name]])


def app_icon() -> QIcon:
    """A lane running to the horizon, with a car on it."""
    tile = QPainterPath()
    tile.addRoundedRect(QRectF(0, 0, 16, 16), 3.5, 3.5)
    lane: Outline = [(7, 3), (9, 3), (14, 14), (2, 14)]
    car: Outline = [(6, 6), (10, 6), (10, 9.2), (6, 9.2)]
    return _painted([(tile, RAISED), (_path(lane), ACCENT), (_path(car), TEXT)])


def _path(outline: Outline) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*point) for point in outline]))
    return path


def _painted(shapes: list[tuple[QPainterPath, str]]) -> QIcon:
    pixmap = QPixmap(SIDE_PX, SIDE_PX)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(SIDE_PX / 16, SIDE_PX / 16)
        for path, colour in shapes:
            painter.fillPath(path, QColor(colour))
    return QIcon(pixmap)
