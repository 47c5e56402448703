"""Intrinsics and distortion: pixels to rays and back.

A ray is (x/z, y/z) in the camera's frame. Pixel (0, 0) is the picture's top-left corner.
"""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import cv2
import numpy as np

from calibration.arrays import Array, Size
from calibration.errors import CameraError

LensModel = Literal["pinhole", "fisheye"]

SHAPE_TOLERANCE = 0.01  # encoders round a side to an even number, or trim a row
WIDEST_RAY_RAD = math.radians(85)
_RADIAL_SAMPLES = 512
_TANGENTIAL_ITERATIONS = 3


@dataclass(frozen=True)
class Lens:
    size: Size
    fx: float
    fy: float
    cx: float
    cy: float
    model: LensModel = "pinhole"
    distortion: tuple[float, ...] = ()  # in OpenCV's order for the model

    @classmethod
    def from_fov(cls, size: Size, horizontal_fov_deg: float) -> Lens:
        focal = size[0] / 2 / math.tan(math.radians(horizontal_fov_deg) / 2)
        return cls(size, focal, focal, size[0] / 2, size[1] / 2)

    @cached_property
    def horizontal_fov_deg(self) -> float:
        left, right = self.rays_from_pixels(np.array([[0, self.cy], [self.size[0], self.cy]]))
        return math.degrees(math.atan(right[0]) - math.atan(left[0]))

    @property
    def is_distorted(self) -> bool:
        return self.model == "fisheye" or any(self.distortion)

    @property
    def projection(self) -> Array:
        """The 3x4 matrix as ROS and KITTI write it, with a pixel's centre on the integer."""
        return np.array(
            [[self.fx, 0, self.cx - 0.5, 0], [0, self.fy, self.cy - 0.5, 0], [0, 0, 1, 0]], float
        )

    @property
    def ros_distortion(self) -> tuple[str, list[float]]:
        """ROS's name for the model, and as many coefficients as that has."""
        model, count = "plumb_bob", 5
        if self.model == "fisheye":
            model, count = "equidistant", 4
        elif len(self.distortion) > count:
            model, count = "rational_polynomial", 8
        return model, [*self.distortion, *[0.0] * (count - len(self.distortion))]

    def scaled_to(self, size: Size) -> Lens:
        """The same lens at another resolution. A different shape means an unknown crop."""
        across, down = size[0] / self.size[0], size[1] / self.size[1]
        if abs(across / down - 1) > SHAPE_TOLERANCE:
            raise CameraError(
                f"The camera was calibrated at {self.size[0]}x{self.size[1]}, which is not the "
                f"shape of this {size[0]}x{size[1]} picture; calibrate it in this mode."
            )
        fx, cx, fy, cy = self.fx * across, self.cx * across, self.fy * down, self.cy * down
        return replace(self, size=size, fx=fx, fy=fy, cx=cx, cy=cy)

    def cropped_to(self, box: tuple[int, int, int, int]) -> Lens:
        """For the picture inside x0, y0, x1, y1, which may reach beyond this one."""
        x0, y0, x1, y1 = box
        return replace(self, size=(x1 - x0, y1 - y0), cx=self.cx - x0, cy=self.cy - y0)

    def pixels_from_rays(self, rays: Array) -> Array:
        """(..., 2) to (..., 2). Rays outside the lens's field land outside the picture."""
        seen = self._distort(rays) if self.is_distorted else rays
        return seen * (self.fx, self.fy) + (self.cx, self.cy)

    def rays_from_pixels(self, pixels: Array) -> Array:
        """(..., 2) to (..., 2)."""
        seen = (pixels - np.array([self.cx, self.cy])) / (self.fx, self.fy)
        if not self.is_distorted:
            return seen
        # OpenCV's own iteration diverges in the corners of wide lenses; a table cannot.
        rays = self._undo_radial(seen)
        for _ in range(_TANGENTIAL_ITERATIONS if any(self._non_radial) else 0):
            rays = rays + self._undo_radial(seen) - self._undo_radial(self._distort(rays))
        return rays

    def _distort(self, rays: Array) -> Array:
        # Polynomials fold back past the field that they were fitted on; go straight on instead.
        beyond = np.maximum(_radius(rays) / self._radial_table[0][-1], 1)
        return self._apply(np.array(self.distortion, float), rays / beyond) * beyond

    def _undo_radial(self, seen: Array) -> Array:
        true_radii, seen_radii = self._radial_table
        return seen * np.interp(_radius(seen), seen_radii, true_radii / seen_radii)

    def _apply(self, coefficients: Array, rays: Array) -> Array:
        if not rays.size:
            return rays
        flat = np.ascontiguousarray(rays, float).reshape(-1, 1, 2)
        if self.model == "fisheye":
            seen = cv2.fisheye.distortPoints(flat, np.eye(3), coefficients)
        else:
            points, still = cv2.convertPointsToHomogeneous(flat), np.zeros(3)
            seen = cv2.projectPoints(points, still, still, np.eye(3), coefficients)[0]
        return np.reshape(seen, rays.shape)

    @cached_property
    def _non_radial(self) -> Array:
        """The tangential, prism and tilt coefficients, with the others zeroed."""
        index = np.arange(len(self.distortion))
        is_radial = (self.model == "fisheye") | np.isin(index, (0, 1, 4, 5, 6, 7))
        return np.where(is_radial, 0.0, self.distortion)

    @cached_property
    def _radial_table(self) -> tuple[Array, Array]:
        """True and distorted radii, as far out as one still grows usefully with the other."""
        angles = np.linspace(1e-4, WIDEST_RAY_RAD, _RADIAL_SAMPLES)
        radial_only = np.array(self.distortion) - self._non_radial
        radii = np.tan(angles)
        seen = self._apply(radial_only, np.column_stack([radii, 0 * radii]))[:, 0]
        growth = np.diff(seen) / np.diff(angles)
        end = int(np.argmax(np.append((growth < 0.2) | (growth > 20), True))) + 1
        return radii[:end], seen[:end]


def _radius(points: Array) -> Array:
    return np.hypot(points[..., :1], points[..., 1:])
