"""Paints a Scene over its frame, for the window and for exported video alike.

It uses OpenCV rather than Qt, so it runs on any thread and on a server with no fonts or display.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import cv2

from app.overlay.banner import paint_warnings
from app.overlay.birds_eye import BirdsEye
from app.overlay.canvas import Canvas, fit_within
from app.overlay.depth import paint_depth
from app.overlay.hiding import hide_identities
from app.overlay.inset import paint_inset
from app.overlay.objects import paint_objects
from app.overlay.orbit import Orbit
from app.overlay.readout import paint_readout, readout_lines
from app.overlay.road import paint_horizon, paint_road
from app.overlay.stage import SHAPE, paint_stage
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
SIDE_UNIT = 1.3
LAST_ON_THE_WORLD = "Lanes"  # the car's own parts hide this layer, and those under it


@dataclass(frozen=True)
class Style:
    layers: frozenset[str] = frozenset(LAYERS) - {"Depth"}
    units: Units = METRIC
    min_score: float = 0.0
    hides_identities: bool = False
    has_panels: bool = False  # the presentation layout
    is_3d: bool = False  # its view of the road; otherwise that is from above

    def size_within(self, scene: Scene, bounds: Size) -> Size:
        return fit_within(SHAPE if self.has_panels else scene.size, bounds)


def annotate(frame: Frame, scene: Scene, size: Size, style: Style = Style()) -> Image:
    """The frame at `size`, BGR."""
    if not style.has_panels:
        return _picture(frame, scene, size, style)
    shown, unit = scene.above_score(style.min_score), SIDE_UNIT * size[1] / 720

    def side(room: Size) -> Image:
        if style.is_3d and not style.hides_identities:  # its points have the picture's colours
            return Orbit(room, unit).paint(frame, shown)
        return BirdsEye(room, unit).paint(shown, style.units)

    return paint_stage(size, shown, style.units, partial(_picture, frame, scene, style=style), side)


def _picture(frame: Frame, scene: Scene, size: Size, style: Style) -> Image:
    canvas = Canvas(frame.picture.to_array(size, "bgr"), scene.size, style.units)
    if style.hides_identities:
        hide_identities(canvas.image, scene)
    scene = scene.above_score(style.min_score)
    if "Lane figures" in style.layers:
        canvas.reserved = [place for place, _ in readout_lines(canvas, scene)]
    clean = None if scene.outline is None else canvas.image.copy()
    for name, paint in LAYERS.items():
        if name in style.layers:
            paint(canvas, scene)
        if name == LAST_ON_THE_WORLD and clean is not None and scene.outline is not None:
            is_own = cv2.resize(scene.outline, size, interpolation=cv2.INTER_NEAREST)
            cv2.copyTo(clean, is_own, canvas.image)
    if frame.inset and not style.hides_identities:
        paint_inset(canvas, frame.inset)
    return canvas.image
