"""The presentation layout: the picture, a view of the road beside it, and large figures below."""

from collections.abc import Callable

from app.overlay.canvas import MUTED, Canvas, blank_canvas, fit_within
from app.overlay.objects import DANGER, LEAD
from app.overlay.readout import TEXT, describe_speed
from app.units import Units
from calibration.arrays import Image, Size
from perception import Scene

SHAPE, PICTURE_SHARE = (16, 9), 0.75
FIGURE_SIZE, CAPTION_SIZE = 52, 20
UNKNOWN = "-"

Painter = Callable[[Size], Image]


def paint_stage(size: Size, scene: Scene, units: Units, picture: Painter, side: Painter) -> Image:
    canvas = blank_canvas(size, units, unit=size[1] / 720)
    room = round(PICTURE_SHARE * size[0]), round(PICTURE_SHARE * size[1])
    width, height = fit_within(scene.size, room)
    canvas.paste(picture((width, height)), (room[0] - width) // 2, (room[1] - height) // 2)
    canvas.paste(side((size[0] - room[0], size[1])), room[0], 0)
    _paint_figures(canvas, scene, room)
    return canvas.image


def _paint_figures(canvas: Canvas, scene: Scene, below: Size) -> None:
    units, lead, speed_mps = canvas.units, scene.lead, scene.own_speed_mps
    speed = distance = UNKNOWN
    if speed_mps is not None:
        speed = describe_speed(speed_mps, scene.approximate, units)
    if lead and lead.distance_m:
        distance = units.distance(lead.distance_m, lead.distance_error_m, scene.approximate)
    ahead = DANGER if lead and lead.threat else LEAD
    total_ms = scene.latency_ms.get("total")
    figures = (
        ("speed", speed, TEXT, 0.31),
        ("vehicle ahead", distance, ahead, 0.29),
        ("gap", UNKNOWN if scene.headway_s is None else f"{scene.headway_s:.1f} s", ahead, 0.19),
        ("latency", UNKNOWN if total_ms is None else f"{total_ms:.0f} ms", TEXT, 0.21),
    )
    left, top = round(10 * canvas.unit), below[1] + round(26 * canvas.unit)
    for caption, text, colour, share in figures:
        width, height = canvas.label_size(text, FIGURE_SIZE)
        text_size = FIGURE_SIZE * min(share * below[0] / width, 1)
        canvas.text((left, top), text, text_size, MUTED if text == UNKNOWN else colour)
        indent = round(0.45 * (text_size - CAPTION_SIZE) * canvas.unit)
        canvas.text((left + indent, top + height), caption, CAPTION_SIZE, MUTED)
        left += round(share * below[0])
