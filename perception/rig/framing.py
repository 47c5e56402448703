"""Puts a Scene of the active area back into the picture that has the bars."""

from dataclasses import replace

import cv2
import numpy as np

from calibration.arrays import Array
from perception.active_area import HIGHEST_BONNET, ActiveArea
from perception.scene import Scene


def in_picture(area: ActiveArea, scene: Scene) -> Scene:
    if area.is_whole:
        return scene
    (x, y, _, _), (width, height) = area.box, area.picture_size
    return replace(
        scene,
        lens=area.uncropped(scene.lens),
        active_area=area.box,
        mount=replace(scene.mount, bonnet=max((y + scene.bonnet_row) / height, HIGHEST_BONNET)),
        objects=tuple(
            replace(each, box=tuple(np.add(each.box, (x, y, x, y)).tolist()))
            for each in scene.objects
        ),
        lanes=tuple(replace(each, points=np.add(each.points, (x, y))) for each in scene.lanes),
        horizon=scene.horizon and _extended(np.add(scene.horizon, (x, y)), width),
        depth_m=_padded(area, scene.depth_m),
        drivable=_padded(area, scene.drivable),
        outline=None if scene.outline is None else _padded(area, scene.outline),
    )


def _padded(area: ActiveArea, cells: Array) -> Array:
    (x0, y0, x1, y1), (width, height) = area.box, area.picture_size
    cells_per_px = np.divide(cells.shape, area.size[::-1]).repeat(2)
    top, bottom, left, right = np.round(cells_per_px * (y0, height - y1, x0, width - x1)).astype(
        int
    )
    return cv2.copyMakeBorder(cells, top, bottom, left, right, cv2.BORDER_CONSTANT, value=0)


def _extended(ends: Array, width: int) -> tuple[tuple[float, float], ...]:
    (x0, y0), (x1, y1) = ends.tolist()
    return tuple((x, y0 + (y1 - y0) * (x - x0) / (x1 - x0)) for x in (0.0, float(width)))
