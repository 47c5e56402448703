"""The steps of the lane method on one frame, side by side."""

import cv2
import numpy as np

from app.overlay.canvas import FAINT, MUTED, Canvas, blank_canvas, fit_within
from app.overlay.objects import DANGER, LEAD
from app.overlay.readout import TEXT
from app.overlay.road import BOUNDARY, HORIZON, OWN_LANE, paint_road
from calibration.arrays import Array, Image, Size
from perception import Frame, Scene
from perception.explanation import Explanation
from perception.lanes.shape import MIN_DROP_PX

GAP, TITLE_SIZE, DIMMED = 4, 13, 0.45
STROKE_PX, HALF_WIDTH_M, AHEAD_M = 11.0, 9.0, 50.0


def paint_lane_steps(
    size: Size, unit: float, frame: Frame, scene: Scene, steps: Explanation
) -> Image:
    """In a row, a square or a column: whichever makes them largest."""
    canvas = blank_canvas(size, unit=unit)
    gap, title = round(GAP * unit), canvas.label_size("", TITLE_SIZE)[1]

    def tile_size(across: int) -> Size:
        room = size[0] // across - gap, size[1] // (4 // across) - gap - title
        return fit_within(scene.size, (max(room[0], 2), max(room[1], 2)))

    across = max((4, 2, 1), key=tile_size)
    width, height = tile_size(across)
    dimmed = cv2.convertScaleAbs(frame.picture.to_array((width, height), "bgr"), alpha=DIMMED)
    for index, paint in enumerate((_keypoints, _strokes, _rectified, _result)):
        tile = Canvas(dimmed.copy(), scene.size, unit=unit)
        caption = paint(tile, scene, steps)
        left = (size[0] - across * (width + gap)) // 2 + index % across * (width + gap)
        top = index // across * (height + gap + title)
        fitting = min(width / canvas.label_size(caption, TITLE_SIZE)[0], 1)
        canvas.text((left, top), caption, TITLE_SIZE * fitting, MUTED)
        canvas.paste(tile.image, left, top + title)
    return canvas.image


def _keypoints(tile: Canvas, scene: Scene, steps: Explanation) -> str:
    keypoints = steps.keypoints
    tile.dots(_on_tile(tile, steps, np.column_stack([keypoints.u, keypoints.v])), BOUNDARY)
    return f"1. Keypoints: {len(keypoints)}"


def _strokes(tile: Canvas, scene: Scene, steps: Explanation) -> str:
    strokes = steps.strokes
    middles = np.column_stack([strokes.u, strokes.v])[:, None]
    along = np.column_stack([np.sin(strokes.angles), np.cos(strokes.angles)])[:, None]
    tile.dots(_on_tile(tile, steps, steps.vanishing_points), LEAD)
    tile.lines(
        list(_on_tile(tile, steps, middles + along * [[-STROKE_PX], [STROKE_PX]])), BOUNDARY, 2
    )
    if steps.fit:
        across = np.linspace(-1, 1, 9) * steps.view.input_size[0] / 2
        row = np.column_stack([across, np.full(9, steps.fit.shape.horizon_v)])
        tile.lines([_on_tile(tile, steps, row)], HORIZON, 1)
    return "2. Vanishing points, horizon"


def _rectified(tile: Canvas, scene: Scene, steps: Explanation) -> str:
    tile.image[:] = FAINT
    if (fit := steps.fit) is None:
        return "3. From above: no road fits"
    shape, keypoints, to_m = fit.shape, steps.keypoints, steps.view.focal * steps.height_m

    def from_above(u: Array, drops: Array) -> Array:
        right_m, ahead_m = (u - shape.vanishing_u) / drops * steps.height_m, to_m / drops
        shares = np.stack([0.5 + right_m / HALF_WIDTH_M / 2, 1 - ahead_m / AHEAD_M], -1)
        return shares * (tile.width, tile.height)

    drops = to_m / np.linspace(0.5, AHEAD_M, 24)
    curves = [
        from_above(shape.u(offset, drops, steps.view.focal), drops)
        for offset in fit.offsets.tolist()
    ]
    tile.lines(curves, TEXT, 1)
    points = from_above(keypoints.u, np.maximum(keypoints.v - shape.horizon_v, MIN_DROP_PX))
    tile.dots(points[~fit.inliers], DANGER)
    tile.dots(points[fit.inliers], OWN_LANE)
    model = "quadratic" if steps.is_bent else "line"
    return f"3. RANSAC: {model}, {fit.inliers.sum()} inliers"


def _result(tile: Canvas, scene: Scene, steps: Explanation) -> str:
    paint_road(tile, scene)
    return f"4. Boundaries: {len(scene.lanes)}, {sum(e.inferred for e in scene.lanes)} inferred"


def _on_tile(tile: Canvas, steps: Explanation, points: Array) -> Array:
    if not points.size:
        return points
    return (steps.view.to_pixels(points) + steps.area.box[:2]) * tile.scale
