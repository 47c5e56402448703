"""How a camera sits above a flat road.

The road frame has its origin on the road below the camera: x right, y down, z forward.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from calibration.arrays import Array


@dataclass(frozen=True)
class Pose:
    height_m: float
    pitch_rad: float = 0.0  # positive looks down
    roll_rad: float = 0.0  # positive lowers the horizon's right end in the picture
    yaw_rad: float = 0.0  # positive looks right

    @cached_property
    def camera_from_road(self) -> Array:
        """The 3x3 rotation: yaw, then pitch, then roll."""
        angles = (self.yaw_rad, self.pitch_rad, self.roll_rad)
        (cy, cp, cr), (sy, sp, sr) = map(math.cos, angles), map(math.sin, angles)
        return np.array(
            [
                [cr * cy + sr * sp * sy, -sr * cp, sr * sp * cy - cr * sy],
                [sr * cy - cr * sp * sy, cr * cp, -cr * sp * cy - sr * sy],
                [cp * sy, sp, cp * cy],
            ]
        )

    def camera_points(self, road_points: Array) -> Array:
        """(..., 3) in the road frame to (..., 3) in the camera's."""
        return (road_points + np.array([0, self.height_m, 0])) @ self.camera_from_road.T

    def road_points(self, camera_points: Array) -> Array:
        """The reverse of `camera_points`."""
        return camera_points @ self.camera_from_road - np.array([0, self.height_m, 0])

    def rays_from_road(self, ground: Array) -> Array:
        """(..., 2) x and z on the road, in front of the camera, to rays."""
        points = self.camera_points(np.insert(ground, 1, 0.0, axis=-1))
        return points[..., :2] / points[..., 2:]

    def drop(self, rays: Array) -> Array:
        """(...,) metres that each ray falls per metre along the camera's axis; 0 on the horizon."""
        down = self.camera_from_road[:, 1]
        return rays @ down[:2] + down[2]

    def road_from_rays(self, rays: Array) -> Array:
        """(..., 2) rays to x and z on the road; NaN at and above the horizon."""
        drop = self.drop(rays)
        along_axis_m = self.height_m / np.where(drop > 1e-9, drop, np.nan)
        flat = self.camera_from_road[:, ::2]
        return (rays @ flat[:2] + flat[2]) * along_axis_m[..., None]

    def horizon_rays(self, x: Array) -> Array:
        """(N, 2) rays on the horizon, at the given ray x."""
        down = self.camera_from_road[:, 1]
        return np.column_stack([x, -(down[0] * x + down[2]) / down[1]])


def rotation(angle_rad: float) -> Array:
    """The 2x2 matrix that turns the first axis towards the second."""
    cos, sin = math.cos(angle_rad), math.sin(angle_rad)
    return np.array([[cos, -sin], [sin, cos]])
