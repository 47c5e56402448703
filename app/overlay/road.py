"""The horizon, the lanes, and the drivable area where there are no lanes."""

import cv2
import numpy as np

from app.overlay.canvas import FRACTION_BITS, Canvas, Colour, fixed_point
from calibration.arrays import Array
from perception import Lane, Scene

OWN_LANE, BOUNDARY, HORIZON = (110, 225, 60), (240, 220, 40), (225, 70, 235)
DRIVABLE, EDGE = (230, 170, 60), (200, 200, 200)
FAR_OPACITY, NEAR_OPACITY, DRIVABLE_OPACITY = 50, 100, 56  # out of 255
DASH_UNITS, DOT_UNITS = 22, 5


def paint_horizon(canvas: Canvas, scene: Scene) -> None:
    if scene.pose is None:
        return
    # Drawn through the lens, so it bends as the picture does.
    lens = scene.lens
    left, _, right, _ = scene.active_area or (0, 0, *scene.size)
    row = np.column_stack([np.linspace(left, right, 17), np.full(17, lens.cy)])
    across = 1.15 * lens.rays_from_pixels(row)[:, 0]
    points = lens.pixels_from_rays(scene.pose.horizon_rays(across))
    if scene.active_area:
        points[:, 0] = points[:, 0].clip(left, right)
    canvas.lines([points * canvas.scale], HORIZON, 1)


def paint_road(canvas: Canvas, scene: Scene) -> None:
    if scene.road_in_view is False:
        return
    bonnet = round(scene.bonnet_row * canvas.scale[1])
    # The paint lies on the road: whatever stands on it, and the bonnet, go back on top.
    hidden = [canvas.rectangle_of(found.box) for found in scene.objects if found.distance_m]
    hidden.append((0, bonnet, canvas.width, canvas.height))
    covers = [canvas.image[y0:y1, x0:x1].copy() for x0, y0, x1, y1 in hidden]

    left, right = scene.lane(-1), scene.lane(1)
    if left and right and scene.ego_lane:
        _fill_between(canvas, left, right)
    else:
        _tint_drivable(canvas, scene)
    for lane in scene.lanes:
        lines = strokes_of(lane, lane.points * canvas.scale, canvas.unit)
        canvas.lines(lines, colour_of_lane(lane, scene), 2.4 if abs(lane.position) == 1 else 1.4)

    for (x0, y0, x1, y1), cover in zip(hidden, covers, strict=True):
        canvas.image[y0:y1, x0:x1] = cover


def colour_of_lane(lane: Lane, scene: Scene) -> Colour:
    if lane.kind == "edge":
        return EDGE
    return OWN_LANE if abs(lane.position) == 1 and scene.ego_lane else BOUNDARY


def strokes_of(lane: Lane, points: Array, unit: float) -> list[Array]:
    """Dashed as its paint is, and dotted if it is inferred."""
    dash = DOT_UNITS if lane.inferred else DASH_UNITS if lane.kind == "dashed" else None
    return _dashes(points, dash * unit) if dash else [points]


def _fill_between(canvas: Canvas, left: Lane, right: Lane) -> None:
    outline = np.vstack([left.points, right.points[::-1]]) * canvas.scale
    # A boundary may leave by the side, and then the lane takes in the picture's corner.
    outline = np.vstack([outline, (outline[-1, 0], canvas.height), (outline[0, 0], canvas.height)])
    x0, y0 = outline.min(0).astype(int)
    x1, y1 = np.minimum(np.ceil(outline.max(0)), (canvas.width, canvas.height)).astype(int)
    if x1 <= x0 or y1 <= y0:
        return
    mask = np.zeros((y1 - y0, x1 - x0), np.uint8)
    cv2.fillPoly(mask, [fixed_point(outline - (x0, y0))], 255, cv2.LINE_8, FRACTION_BITS)
    mask &= np.linspace(FAR_OPACITY, NEAR_OPACITY, len(mask)).astype(np.uint8)[:, None]
    canvas.tint(x0, y0, mask, OWN_LANE)


def _tint_drivable(canvas: Canvas, scene: Scene) -> None:
    faint = cv2.convertScaleAbs(scene.drivable, alpha=DRIVABLE_OPACITY / 255)
    mask = cv2.resize(faint, (canvas.width, canvas.height))
    x, y, width, height = cv2.boundingRect(mask)
    if width:
        canvas.tint(x, y, mask[y : y + height, x : x + width], DRIVABLE)


def _dashes(points: Array, dash_px: float) -> list[Array]:
    along = np.append(0, np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1)))
    ends = np.arange(0, along[-1], 2 * dash_px)[:, None] + (0, dash_px)
    return list(np.stack([np.interp(ends, along, axis) for axis in points.T], -1))
