"""Warnings, told by a sign and by words as well as by colour."""

import cv2
import numpy as np

from app.overlay.canvas import Canvas, Colour
from perception import Scene
from perception.scene import Alert

RED, AMBER, WHITE, BLACK = (48, 40, 214), (30, 184, 250), (255, 255, 255), (20, 20, 20)
TITLES: dict[Alert, str] = {
    "forward_collision": "Collision ahead",
    "pedestrian": "Person or animal in path",
    "lane_departure_left": "Leaving lane, left",
    "lane_departure_right": "Leaving lane, right",
    "tailgating": "Following too closely",
    "hard_braking": "Hard braking",
    "cut_in": "Vehicle cuts in",
}
NO_ROAD, NOTE_SIZE = "No road in view", 20
TEXT_SIZE, TOP, GAP = 28, 56, 6
NARROW, TOP_IF_NARROW = 860, 102  # below the lane's figures, where there is no room beside them
_TRIANGLE = np.array([(0, -0.3), (0.33, 0.28), (-0.33, 0.28)])
_ARROW = np.array(
    [(0.32, 0), (0.02, 0.28), (0.02, 0.1), (-0.3, 0.1), (-0.3, -0.1), (0.02, -0.1), (0.02, -0.28)]
)
_SIGNS = {"lane_departure_left": -_ARROW, "lane_departure_right": _ARROW}


def paint_warnings(canvas: Canvas, scene: Scene) -> None:
    top = round((TOP_IF_NARROW if canvas.width < NARROW * canvas.unit else TOP) * canvas.unit)
    if scene.road_in_view is False:
        _note(canvas, top, NO_ROAD, WHITE)
    for name in scene.warnings:
        plate, ink = (AMBER, BLACK) if name in _SIGNS else (RED, WHITE)
        fitting = 0.94 * canvas.width / sum(canvas.label_size(TITLES[name], TEXT_SIZE))
        text_size = TEXT_SIZE * min(max(fitting, 0.2), 1)  # a portrait picture can be narrower
        width, height = canvas.label_size(TITLES[name], text_size)
        left = (canvas.width - width - height) // 2
        cv2.rectangle(
            canvas.image, (left, top), (left + height + width, top + height), plate, cv2.FILLED
        )
        centre = np.array([left + 0.62 * height, top + 0.5 * height])
        canvas.fill(centre + height * _SIGNS.get(name, _TRIANGLE), ink)
        if name not in _SIGNS:
            strokes = np.array([[(0, -0.1), (0, 0.08)], [(0, 0.19), (0, 0.2)]])
            canvas.lines(list(centre + height * strokes), plate, 2.6)
        canvas.text((left + height, top), TITLES[name], text_size, ink)
        top += height + round(GAP * canvas.unit)
    for event in scene.events:
        top += _note(canvas, top, TITLES[event], AMBER) + round(GAP * canvas.unit)


def _note(canvas: Canvas, top: int, text: str, colour: Colour) -> int:
    """Returns its height."""
    width, height = canvas.label_size(text, NOTE_SIZE)
    left = (canvas.width - width) // 2
    canvas.label((left, top, left + width, top + height), text, NOTE_SIZE, colour)
    return height
