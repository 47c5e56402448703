"""A depth map as points in space, and the way that their surfaces face. The camera's frame."""

import functools

import cv2
import numpy as np

from calibration.arrays import Array, Size
from calibration.lens import Lens

SMOOTHING_CELLS = 2.0


def points_from_depth(depth_m: Array, lens: Lens) -> Array:
    """(H, W) along the axis, covering the picture, to (H, W, 3)."""
    return _rays(lens, depth_m.shape[::-1]) * depth_m[..., None]


def normals_from_depth(depth_m: Array, lens: Lens) -> Array:
    """(H, W, 3) unit vectors that face the camera; 0 where the depth is."""
    # Over a plane, one over depth is linear in the ray. So blurring both alike leaves it a plane.
    nearness = np.divide(1, depth_m, np.zeros_like(depth_m), where=depth_m > 0)
    nearness, rays = (
        cv2.GaussianBlur(each, (0, 0), SMOOTHING_CELLS)
        for each in (nearness, _rays(lens, depth_m.shape[::-1]))
    )
    down, across = np.gradient(rays / (nearness[..., None] + 1e-6), axis=(0, 1))
    normals = np.cross(down, across)
    lengths = np.linalg.norm(normals, axis=-1, keepdims=True)
    return normals / (lengths + 1e-12) * (depth_m > 0)[..., None]


@functools.lru_cache(maxsize=4)
def _rays(lens: Lens, map_size: Size) -> Array:
    x, y = ((np.arange(cells) + 0.5) / cells for cells in map_size)
    rays = lens.rays_from_pixels(np.stack(np.meshgrid(x, y), -1) * lens.size)
    return np.insert(rays, 2, 1.0, axis=-1).astype(np.float32)
