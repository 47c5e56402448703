"""The road from above, to scale."""

import cv2
import numpy as np

from app.overlay.canvas import BACKDROP, FAINT, MUTED, Canvas, Colour, blank_canvas
from app.overlay.ground import GroundPatch
from app.overlay.objects import colour_of
from app.overlay.readout import TEXT
from app.overlay.road import colour_of_lane, strokes_of
from app.units import Units
from calibration.arrays import Array, Image, Size
from perception import Scene, SceneObject
from perception.solids import OWN_CAR, Solid, lane_on_road, solid_of

AHEAD_M, BEHIND_M = 52.0, 4.0
DRIVABLE = GroundPatch(16.0, AHEAD_M, (48, 64))
ROAD, LANE_FILL = (55, 43, 35), (68, 86, 41)
RING_STEPS = {"m": 10, "ft": 50}
MOTION_S = 1.0  # a line ends where its object will be after this long
SMALLEST_M = 0.8  # so that a person shows
TEXT_SIZE, REACH_PX = 13, 14


class BirdsEye:
    def __init__(
        self, size: Size, unit: float, zoom: float = 1.0, shift: tuple[float, float] = (0, 0)
    ) -> None:
        """`unit` scales text and lines. The view's middle is moved by `shift` pixels."""
        self._size, self._unit = size, unit
        self._pixels_per_m = zoom * size[1] / (AHEAD_M + BEHIND_M)
        middle_px = (AHEAD_M - BEHIND_M) / 2 * self._pixels_per_m
        self._origin = np.divide(size, 2) + shift + (0, middle_px)

    def pixels(self, ground: Array) -> Array:
        """From (..., 2) metres right and ahead."""
        return self._origin + ground * (self._pixels_per_m, -self._pixels_per_m)

    def object_at(self, scene: Scene, point: tuple[float, float]) -> SceneObject | None:
        def outside_px(found: SceneObject) -> float:
            solid = solid_of(found)
            outline = self.pixels(solid.footprint).astype(np.float32) if solid else None
            return np.inf if outline is None else -cv2.pointPolygonTest(outline, point, True)

        nearest = min(scene.objects, key=outside_px, default=None)
        return nearest if nearest and outside_px(nearest) < REACH_PX * self._unit else None

    def paint(self, scene: Scene | None, units: Units, marked: SceneObject | None = None) -> Image:
        canvas = blank_canvas(self._size, units, self._unit)
        if scene:
            self._paint_road(canvas, scene)
        self._paint_rings(canvas)
        self._paint_solid(canvas, OWN_CAR, MUTED)
        for found in scene.objects if scene else ():
            if solid := solid_of(found):
                self._paint_solid(canvas, solid, colour_of(found))
                self._paint_motion(canvas, solid, found)
                if found == marked:
                    canvas.circle(
                        self.pixels(np.array(solid[:2])), 9 + 3 * self._pixels_per_m, TEXT
                    )
        return canvas.image

    def _paint_road(self, canvas: Canvas, scene: Scene) -> None:
        if scene.pose is None:
            return
        drivable = DRIVABLE.seen_in(scene.drivable, scene.lens, scene.pose)
        corner = self.pixels(np.array([scene.mount.lateral_m - DRIVABLE.half_width_m, AHEAD_M]))
        scale = np.divide((2 * DRIVABLE.half_width_m, AHEAD_M), DRIVABLE.size) * self._pixels_per_m
        placing = np.column_stack([np.diag(scale), corner + scale / 2])
        shades = np.linspace(BACKDROP, ROAD, 256).astype(np.uint8)[:, None]
        canvas.image[:] = cv2.applyColorMap(cv2.warpAffine(drivable, placing, self._size), shades)

        lines = {
            lane.position: self.pixels(_back_to_the_car(ground))
            for lane in scene.lanes
            if len(ground := lane_on_road(lane, scene, 2 * AHEAD_M)) > 2
        }
        if scene.ego_lane and -1 in lines and 1 in lines:
            canvas.fill(np.vstack([lines[-1], lines[1][::-1]]), LANE_FILL)
        for lane in (each for each in scene.lanes if each.position in lines):
            strokes = strokes_of(lane, lines[lane.position], 0.4 * canvas.unit)
            canvas.lines(strokes, colour_of_lane(lane, scene), 1.2)

    def _paint_rings(self, canvas: Canvas) -> None:
        units, (x, y) = canvas.units, self._origin
        step = RING_STEPS[units.length_name]
        for ring in range(step, round(y / self._pixels_per_m * units.per_metre) + 1, step):
            radius = ring / units.per_metre * self._pixels_per_m
            canvas.circle(self._origin, radius, FAINT)
            text = f"{ring} {units.length_name}"
            width, height = canvas.label_size(text, TEXT_SIZE)
            aside = float(np.clip(canvas.width - width - x, -0.8 * radius, 0.8 * radius))
            top = y - (radius**2 - aside**2) ** 0.5 - 0.85 * height
            canvas.text((round(x + aside), round(top)), text, TEXT_SIZE, MUTED)

    def _paint_solid(self, canvas: Canvas, solid: Solid, colour: Colour) -> None:
        length_m, width_m, height_m = (max(side_m, SMALLEST_M) for side_m in solid.size_m)
        canvas.fill(
            self.pixels(solid._replace(size_m=(length_m, width_m, height_m)).footprint), colour
        )

    def _paint_motion(self, canvas: Canvas, solid: Solid, found: SceneObject) -> None:
        if found.closing_mps is not None and found.lateral_mps is not None:
            ends_m = solid.footprint[:, 1]
            start = np.array(
                [solid.right_m, ends_m.max() if found.closing_mps < 0 else ends_m.min()]
            )
            tip = start + MOTION_S * np.array([found.lateral_mps, -found.closing_mps])
            canvas.lines([self.pixels(np.array([start, tip]))], TEXT, 1)
            canvas.circle(self.pixels(tip), 1.6 * canvas.unit, TEXT)


def _back_to_the_car(ground: Array) -> Array:
    """The camera does not see the road beside the car, so carry the line's near end on."""
    slope, intercept = np.polyfit(ground[:8, 1], ground[:8, 0], 1)
    return np.vstack([(intercept - slope * BEHIND_M, -BEHIND_M), ground])
