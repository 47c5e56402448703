"""The mount from lines that the user drags onto the picture."""

import math

import numpy as np

from calibration.arrays import Array
from calibration.lens import Lens
from calibration.pose import Pose


def pose_from_sketch(lens: Lens, horizon: Array, vanishing_point: Array, height_m: float) -> Pose:
    """`horizon` is two pixels on it, left then right.

    The lane lines meet at the vanishing point.
    """
    (x0, y0), (x1, y1) = lens.rays_from_pixels(horizon)
    roll = math.atan2(y1 - y0, x1 - x0)
    pitch = -math.atan(y0 * math.cos(roll) - x0 * math.sin(roll))
    ahead = (
        np.append(lens.rays_from_pixels(vanishing_point), 1.0)
        @ Pose(1, pitch, roll).camera_from_road
    )
    return Pose(height_m, pitch, roll, -math.atan2(ahead[0], ahead[2]))


def height_from_lane(lens: Lens, pose: Pose, feet: Array, lane_width_m: float) -> float:
    """`feet` is a pixel on each of a straight lane's two lines. NaN if one is above the horizon."""
    left, right = pose.road_from_rays(lens.rays_from_pixels(feet))[:, 0]
    return float(pose.height_m * lane_width_m / max(abs(right - left), 1e-6))
