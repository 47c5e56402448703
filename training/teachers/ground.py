"""Depth from outlines: the ground is a plane, and what stands on it is as far away as its foot."""

import cv2
import msgspec
import numpy as np

from calibration.arrays import Array, Size
from perception.labels import USUAL_HEIGHT_M
from training.data.labels import Label

GROUND, SCENERY, SKY = {"road", "sidewalk"}, {"building", "vegetation"}, "sky"
SKY_M = 160.0
FURTHEST_M = 70.0  # beyond, a pixel's error in the horizon is a tenth of the distance
SCENERY_TO_M = 4.0  # above the ground; what is higher may be a tree behind a hedge
FEWEST_YARDSTICKS = 2


class StreetCamera(msgspec.Struct, forbid_unknown_fields=True):
    focal_per_width: float
    height_m: float
    bonnet_row: float = 1.0  # as a share of the picture's height


def depth_from_outlines(things: list[Label], size: Size, camera: StreetCamera) -> Array | None:
    """Metres, or 0 where unknown. `things` have a `class`, `box` and `outline`, hindmost first."""
    horizon = _horizon_row(things, size, camera.height_m)
    if horizon is None:
        return None
    focal = camera.focal_per_width * size[0]
    rows = np.arange(size[1])[:, None]
    plane_m = focal * camera.height_m / np.maximum(rows + 0.5 - horizon, 1e-3)
    plane_m[(plane_m > FURTHEST_M) | (rows > camera.bonnet_row * size[1])] = 0

    owners = np.zeros(size[::-1], np.int32)
    for number, thing in enumerate(things, 1):
        cv2.fillPoly(owners, [np.array(thing["outline"]).round().astype(np.int32)], number)
    names = np.array(["", *(thing["class"] for thing in things)])
    is_ground = np.isin(names, [*GROUND])[owners]
    # Where a thing meets the ground below it, the ground's depth.
    feet_m = np.roll(is_ground * plane_m, -1, 0) * ~is_ground
    depth_m = is_ground * plane_m + (names == SKY)[owners] * SKY_M
    for number, name in enumerate(names[1:], 1):
        if name in GROUND or name == SKY:
            continue
        is_its = owners == number
        if name in SCENERY:
            columns_m = (feet_m * is_its).max(0)
            above_ground_m = camera.height_m + (horizon - rows) * columns_m / focal
            np.copyto(depth_m, columns_m, where=is_its & (above_ground_m < SCENERY_TO_M))
        elif is_its.any():
            lowest = np.flatnonzero(is_its.any(1))[-1]
            depth_m[is_its] = feet_m[lowest, is_its[lowest]].max()
    return depth_m


def _horizon_row(things: list[Label], size: Size, height_m: float) -> float | None:
    """It crosses each car and person at the camera's height."""
    rows = [
        y1 - (y1 - y0) * height_m / USUAL_HEIGHT_M[thing["class"]]
        for thing in things
        for _, y0, _, y1 in [thing["box"]]
        if thing["class"] in ("car", "person") and y0 > 1 and y1 < size[1] - 1
    ]
    return float(np.median(rows)) if len(rows) >= FEWEST_YARDSTICKS else None
