"""A road user's 3D box in the picture: turned and shaped as it is, and fitted inside its box."""

import numpy as np

from calibration.arrays import Array
from perception import Scene, SceneObject
from perception.solids import CORNERS

NEAREST_M = 0.5


def cuboids(objects: list[SceneObject], scene: Scene) -> Array:
    """(N, 2, 4, 2) pixels: the corners of the base, then of the top. Each has a heading."""
    distances_m, headings_deg, *sizes_m, x0, y0, x1, y1 = np.array(
        [(each.distance_m, each.heading_deg, *(each.size_m or ()), *each.box) for each in objects]
    ).T[..., None]
    along, across = CORNERS[:, 0] * sizes_m[0], CORNERS[:, 1] * sizes_m[1]
    sin, cos = np.sin(np.radians(headings_deg)), np.cos(np.radians(headings_deg))
    right_m, ahead_m = along * sin + across * cos, along * cos - across * sin
    ahead_m += np.maximum(distances_m, NEAREST_M) - ahead_m.min(1, keepdims=True)

    sides = np.stack([np.hstack([x, (y0 + y1) / 2]) for x in (x0, x1)])
    left, right = scene.lens.rays_from_pixels(sides)[..., :1]
    # Where its middle would be if it touched its box's left side, and if the right.
    by_left_m = (left * ahead_m - right_m).max(1, keepdims=True)
    by_right_m = (right * ahead_m - right_m).min(1, keepdims=True)
    columns = (right_m + (by_left_m + by_right_m) / 2) / ahead_m
    camera_m = scene.pose.height_m if scene.pose else sizes_m[2] / 2
    rows = np.stack([camera_m / ahead_m, (camera_m - sizes_m[2]) / ahead_m], 1)
    return np.stack(
        np.broadcast_arrays(_spread(columns[:, None], x0, x1), _spread(rows, y0, y1)), -1
    )


def visible_edges(cuboid: Array) -> list[Array]:
    """Of the sides that face the camera, and of the top if that is seen from above."""
    base, top = cuboid
    sides = [
        np.array([base[i - 1], base[i], top[i], top[i - 1], base[i - 1]])
        for i in range(4)
        if base[i, 0] > base[i - 1, 0]
    ]
    near, far = base[:, 1].argmax(), base[:, 1].argmin()
    return [*sides, top[[0, 1, 2, 3, 0]]] if top[far, 1] < top[near, 1] else sides


def _spread(values: Array, low: Array, high: Array) -> Array:
    least, most = values.min((1, 2), keepdims=True), values.max((1, 2), keepdims=True)
    return low[..., None] + (high - low)[..., None] * (values - least) / (most - least)
