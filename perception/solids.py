"""A Scene's road users and lanes as shapes in space."""

import math
from typing import NamedTuple

import numpy as np

from calibration.arrays import Array
from calibration.pose import rotation
from perception.labels import USUAL_SIZE_M
from perception.scene import Lane, Scene, SceneObject

# Each corner's side along and across an object: front right, front left, rear left, rear right.
CORNERS = np.array([(1, 1), (1, -1), (-1, -1), (-1, 1)]) / 2


class Solid(NamedTuple):
    """A box that stands on the road, placed right of the car's centre line and ahead."""

    right_m: float
    ahead_m: float  # of its middle
    size_m: tuple[float, float, float]  # length, width and height
    heading_deg: float = 0.0

    @property
    def footprint(self) -> Array:
        """(4, 2) right and ahead, in the order of `CORNERS`."""
        upright = (CORNERS * self.size_m[:2])[:, ::-1]
        return upright @ rotation(math.radians(self.heading_deg)) + (self.right_m, self.ahead_m)


OWN_CAR = Solid(0.0, -0.4, USUAL_SIZE_M["car"])


def solid_of(found: SceneObject) -> Solid | None:
    """None for a light or a sign. A size or heading that is not known is the usual one."""
    if found.distance_m is None or found.lateral_m is None:
        return None
    size_m, heading_deg = found.size_m or USUAL_SIZE_M[found.label], found.heading_deg or 0.0
    heading = math.radians(heading_deg)
    deep_m = abs(math.cos(heading)) * size_m[0] + abs(math.sin(heading)) * size_m[1]
    return Solid(found.lateral_m, found.distance_m + deep_m / 2, size_m, heading_deg)


def base_in_camera(solid: Solid, found: SceneObject, scene: Scene) -> Array:
    """(3,) the middle of its footprint in the camera's frame: right, down and along the axis."""
    distance_m, yaw_rad = found.distance_m or 0.0, scene.pose.yaw_rad if scene.pose else 0.0
    x0, _, x1, y1 = found.box
    down = scene.lens.rays_from_pixels(np.array([(x0 + x1) / 2, y1]))[1]
    right_m = solid.right_m - scene.mount.lateral_m - math.tan(yaw_rad) * distance_m
    return np.array([right_m, down * distance_m, solid.ahead_m])


def lane_on_road(lane: Lane, scene: Scene, within_m: float) -> Array:
    """(N, 2) right and ahead, from near to far. Empty if the camera's pose is not known."""
    if scene.pose is None:
        return np.empty((0, 2))
    ground = scene.pose.road_from_rays(scene.lens.rays_from_pixels(lane.points))
    return ground[ground[:, 1] < within_m] + (scene.mount.lateral_m, 0)
