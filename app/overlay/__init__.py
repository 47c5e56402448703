"""Paints a Scene over its frame, for the window and for exported video alike.

It uses OpenCV rather than Qt, so it runs on any thread and on a server with no fonts or display.
"""

from collections.abc import Callable, Iterable

from app.overlay.canvas import Canvas
from app.overlay.objects import paint_objects
from app.overlay.readout import paint_readout
from app.overlay.road import paint_horizon, paint_road
from calibration.arrays import Image, Size
from perception import Frame, Scene

Layer = Callable[[Canvas, Scene], None]

LAYERS: dict[str, Layer] = {
    "Horizon": paint_horizon,
    "Lanes": paint_road,
    "Objects": paint_objects,
    "Lane figures": paint_readout,
}


def annotate(
    frame: Frame, scene: Scene, size: Size, layers: Iterable[Layer] = LAYERS.values()
) -> Image:
    """The frame at `size`, BGR, with the layers painted bottom to top."""
    canvas = Canvas(frame.picture.to_array(size, "bgr"), scene.size)
    for paint in layers:
        paint(canvas, scene)
    return canvas.image


def fit_within(size: Size, bounds: Size) -> Size:
    scale = min(bounds[0] / size[0], bounds[1] / size[1])
    return max(round(size[0] * scale), 2), max(round(size[1] * scale), 2)
