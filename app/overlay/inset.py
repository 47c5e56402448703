"""The rear or cabin camera's picture, small, in the top-right corner."""

from app.overlay.canvas import Canvas, fit_within
from app.overlay.readout import MARGIN, TEXT
from perception.frame import Picture

SHARE = 0.27  # of the picture's width and height, at most


def paint_inset(canvas: Canvas, picture: Picture) -> None:
    room = round(SHARE * canvas.width), round(SHARE * canvas.height)
    width, height = size = fit_within(picture.size, room)
    top = min(round(MARGIN * canvas.unit), canvas.height - height)
    left = max(canvas.width - width - top, 0)
    canvas.paste(picture.to_array(size, "bgr"), left, top)
    canvas.frame((left, top, left + width, top + height), TEXT, 1)
