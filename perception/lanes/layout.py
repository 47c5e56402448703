"""From tracked boundaries to lanes in pixels and the own lane in metres."""

import math

import numpy as np

from calibration import Pose
from calibration.arrays import Array
from perception.lanes.numbering import MAX_LANE_WIDTH_M, number_boundaries
from perception.lanes.shape import RoadShape
from perception.lanes.surface import Surface
from perception.lanes.tracker import Boundary, LaneTracker
from perception.networks.observation import Observation
from perception.rig.level_view import LevelView
from perception.rig.snapshot import Rig
from perception.scene import EgoLane, Lane

POINTS_PER_LANE = 24
BEHIND_VEHICLES_TO = 0.035  # of the focal length: a lane that a vehicle hides runs on to ~40 m
FLATTEST_SLOPE = 6.0  # columns a row: a bend that lies flatter in the picture cannot be followed


def lay_out_lanes(
    lanes: LaneTracker, observation: Observation, rig: Rig, pose: Pose | None
) -> tuple[tuple[Lane, ...], EgoLane | None]:
    if lanes.road is None or pose is None:
        return (), None
    surface = Surface(lanes.road.mean, rig.view, observation)
    numbered = number_boundaries(lanes.boundaries, surface, pose.height_m)
    own = measure_ego_lane(
        numbered, surface.shape, rig.view.focal, pose, rig.mount.lateral_m, lanes.sideways_rate
    )
    return lanes_in_picture(numbered, surface, lanes.far_drop), own


def lanes_in_picture(
    numbered: dict[int, Boundary], surface: Surface, far_drop: float
) -> tuple[Lane, ...]:
    """Each runs from where it enters the picture to `far_drop` below the horizon."""
    if not numbered:
        return ()
    shape, view = surface.shape, surface.view
    positions, boundaries = zip(*sorted(numbered.items()), strict=True)
    offsets, shifts = np.array([(each.offset, each.shift) for each in boundaries]).T
    if far_drop > BEHIND_VEHICLES_TO * view.focal and surface.is_blocked_beyond(offsets, far_drop):
        far_drop = BEHIND_VEHICLES_TO * view.focal
    far_drop = max(far_drop, math.sqrt(abs(shape.bend) / FLATTEST_SLOPE))

    lowest_v = view.from_rays(view.map_rays[-1])[:, 1].max()
    near_drop = 1.1 * max(lowest_v - shape.horizon_v, far_drop) + 20  # below the picture
    drops = np.linspace(near_drop**0.5, far_drop**0.5, POINTS_PER_LANE) ** 2
    u = shape.u(offsets[:, None], drops, view.focal) + shifts[:, None]
    lines = view.to_pixels(np.stack([u, 0 * u + drops + shape.horizon_v], -1))
    clipped = (_inside_picture(line, view) for line in lines)
    return tuple(
        Lane(position, points, boundary.confidence, boundary.is_inferred, boundary.kind)
        for position, boundary, points in zip(positions, boundaries, clipped, strict=True)
        if len(points) > 1
    )


def measure_ego_lane(
    numbered: dict[int, Boundary],
    shape: RoadShape,
    focal: float,
    pose: Pose,
    lateral_m: float,
    sideways_rate: float,
) -> EgoLane | None:
    """`lateral_m` is how far right of the car's centre line the camera sits."""
    if -1 not in numbered or 1 not in numbered:
        return None
    # On the road, a boundary is x = x0 + heading * z + curvature * (x^2 + z^2) / 2.
    cos, sin = math.cos(pose.pitch_rad), math.sin(pose.pitch_rad)
    heading = shape.vanishing_u * cos / focal
    squareness = 1 / math.hypot(1, heading)
    curvature = 2 * shape.bend * cos**3 * squareness / (focal**2 * pose.height_m)
    left, right = (
        _across_m(
            pose.height_m * (numbered[side].offset + heading * sin) / cos * squareness, curvature
        )
        for side in (-1, 1)
    )
    if right - left > MAX_LANE_WIDTH_M:
        return None
    return EgoLane(
        -(left + right) / 2 - lateral_m,
        right - left,
        curvature,
        math.atan(heading) + pose.yaw_rad,
        sideways_rate * pose.height_m,
    )


def _across_m(x0_m: float, curvature: float) -> float:
    """Where such a boundary passes the camera."""
    return 2 * x0_m / (1 + math.sqrt(max(1 - 2 * curvature * x0_m, 0.0)))


def _inside_picture(points: Array, view: LevelView) -> Array:
    """The first stretch of a line that is in the picture, starting exactly on its edge."""
    outside = np.maximum(-points, points - view.lens.size)  # (N, 2): how far, on each axis
    is_inside = outside.max(1) < 0
    first = int(is_inside.argmax())
    inside = points[first:][np.logical_and.accumulate(is_inside[first:])]
    if first == 0:
        return inside
    step = points[first - 1] - points[first]
    room = np.where(step > 0, view.lens.size - points[first], points[first])
    entry = points[first] + step * (room / np.maximum(np.abs(step), 1e-9)).min()
    return np.vstack([entry.clip(0, view.lens.size), inside])
