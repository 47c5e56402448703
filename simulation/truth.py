"""What is really in a rendered frame."""

from dataclasses import dataclass

import numpy as np

from calibration import Pose
from calibration.arrays import Array
from simulation.road import Road
from simulation.view import NEAR_M, View

LANES_SEEN_TO_M = 90.0


@dataclass(frozen=True)
class TrueObject:
    actor: int  # its index in the drive
    label: str
    box: Array  # cut to the picture
    distance_m: float  # along the camera's axis, to the nearest part
    lateral_m: float
    heading_rad: float  # right of the camera's axis
    truncated: float  # share of the box outside the picture
    hidden: float  # share of the box behind nearer things


@dataclass(frozen=True)
class Truth:
    pose: Pose
    offset_m: float  # of the camera, from the middle of the lane that it is in
    curvature_per_m: float
    boundaries: list[Array]  # (N, 2) pixels each, near to far, from left to right
    objects: list[TrueObject]
    depth_m: Array  # (H, W); infinite in the sky
    drivable: Array  # (H, W) bool


def true_boundaries(road: Road, view: View, station_m: float) -> list[Array]:
    stations = station_m + np.geomspace(0.4, LANES_SEEN_TO_M, 70)
    lines = []
    for across_m in road.boundaries_m:
        world = np.insert(road.world_from_place(stations, across_m), 1, 0.0, axis=1)
        points = view.camera_from_world(world)
        lines.append(view.pixels(points[points[:, 2] > NEAR_M]))
    return lines


def true_object(
    actor: int, label: str, world: Array, heading_rad: float, view: View, depth_m: Array
) -> TrueObject | None:
    """`world` is (N, 3), the corners of its faces. None if it is outside the picture."""
    points = view.camera_from_world(world)
    if points[:, 2].max() < NEAR_M:
        return None
    pixels = view.pixels(points)
    whole = np.concatenate([pixels.min(0), pixels.max(0)])
    box = whole.clip(0, view.lens.size * 2)
    if (box[2:] - box[:2]).min() < 2:
        return None
    distance_m = float(max(points[:, 2].min(), NEAR_M))
    x0, y0, x1, y1 = np.round(box).astype(int)
    across = view.road_from_world(world[:, ::2])[:, 0]
    return TrueObject(
        actor=actor,
        label=label,
        box=box,
        distance_m=distance_m,
        lateral_m=float(across.min() + across.max()) / 2,
        heading_rad=heading_rad - view.heading_rad - view.pose.yaw_rad,
        truncated=float(1 - (box[2:] - box[:2]).prod() / (whole[2:] - whole[:2]).prod()),
        hidden=float((depth_m[y0:y1, x0:x1] < 0.9 * distance_m).mean()),
    )
