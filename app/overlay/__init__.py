"""Paints a Scene over its frame, for the window and for exported video alike.

It uses OpenCV rather than Qt, so it runs on any thread and on a server with no fonts or display.
"""

from collections.abc import Callable
from dataclasses import dataclass

from app.overlay.banner import paint_warnings
from app.overlay.canvas import Canvas
from app.overlay.depth import paint_depth
from app.overlay.objects import paint_objects
from app.overlay.readout import paint_readout, readout_lines
from app.overlay.road import paint_horizon, paint_road
from app.units import METRIC, Units
from calibration.arrays import Image, Size
from perception import Frame, Scene

# Bottom to top.
LAYERS: dict[str, Callable[[Canvas, Scene], None]] = {
    "Depth": paint_depth,
    "Horizon": paint_horizon,
    "Lanes": paint_road,
    "Objects": paint_objects,
    "Lane figures": paint_readout,
    "Warnings": paint_warnings,
}


@dataclass(frozen=True)
class Style:
    layers: frozenset[str] = frozenset(LAYERS) - {"Depth"}
    units: Units = METRIC
    min_score: float = 0.0


def annotate(frame: Frame, scene: Scene, size: Size, style: Style = Style()) -> Image:
    """The frame at `size`, BGR."""
    canvas = Canvas(frame.picture.to_array(size, "bgr"), scene.size, style.units)
    scene = scene.above_score(style.min_score)
    if "Lane figures" in style.layers:
        canvas.reserved = [place for place, _ in readout_lines(canvas, scene)]
    for name, paint in LAYERS.items():
        if name in style.layers:
            paint(canvas, scene)
    return canvas.image


def fit_within(size: Size, bounds: Size) -> Size:
    scale = min(bounds[0] / size[0], bounds[1] / size[1])
    return max(round(size[0] * scale), 2), max(round(size[1] * scale), 2)
