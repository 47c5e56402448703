"""The camera at one moment of a drive: from the world to its picture."""

from dataclasses import dataclass

import numpy as np

from calibration import Lens, Pose
from calibration.arrays import Array
from calibration.pose import rotation

NEAR_M = 0.3


@dataclass(frozen=True)
class View:
    lens: Lens
    pose: Pose
    position: Array  # world x and z
    heading_rad: float

    def road_from_world(self, ground: Array) -> Array:
        """(..., 2) x and z."""
        return (ground - self.position) @ rotation(self.heading_rad).T

    def camera_from_world(self, points: Array) -> Array:
        """(..., 3)."""
        on_road = points.copy()
        on_road[..., ::2] = self.road_from_world(points[..., ::2])
        return self.pose.camera_points(on_road)

    def pixels(self, camera_points: Array) -> Array:
        """(..., 2). Points behind the near plane are moved onto it, far outside the picture."""
        depth = np.maximum(camera_points[..., 2:], NEAR_M)
        return self.lens.pixels_from_rays(camera_points[..., :2] / depth)


def place(points: Array, position: Array, heading_rad: float) -> Array:
    """(..., 3) from a body's frame to the world's."""
    placed = points.copy()
    placed[..., ::2] = points[..., ::2] @ rotation(heading_rad) + position
    return placed
