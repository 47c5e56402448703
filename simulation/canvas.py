"""Draws meshes, sprites and shadows far to near, keeping each pixel's depth."""

import cv2
import numpy as np

from calibration.arrays import Array
from simulation.mesh import LAMP, Mesh
from simulation.sky import Light
from simulation.view import NEAR_M, View, place

FRACTION_BITS = 4
AMBIENT, SUNLIGHT = 0.56, 0.56


class Canvas:
    def __init__(self, image: Array, depth_m: Array, view: View, light: Light) -> None:
        self.image, self.depth_m = image, depth_m
        self._view, self._light = view, light

    def shade(self, patches: list[tuple[Array, float]]) -> None:
        """Darken the ground under convex outlines (N, 3) in the world, each by its strength."""
        shadow = np.zeros(self.image.shape[:2], np.uint8)
        for outline, strength in sorted(patches, key=lambda patch: patch[1]):
            corners = self._outline(self._view.camera_from_world(outline))
            if len(corners) > 2:
                cv2.fillConvexPoly(shadow, corners, 255 * strength, cv2.LINE_AA, FRACTION_BITS)
        lit = 255 - cv2.GaussianBlur(shadow, (0, 0), self.image.shape[1] / 700)
        cv2.multiply(self.image, cv2.merge([lit] * 3), self.image, 1 / 255)

    def draw_mesh(self, mesh: Mesh, position: Array, heading_rad: float) -> None:
        world = place(mesh.faces, position, heading_rad)
        normals = place(mesh.normals, np.zeros(2), heading_rad)
        x, z = self._view.position
        sight = world.mean(1) - (x, -self._view.pose.height_m, z)
        distance_m = np.linalg.norm(sight, axis=1)
        facing = -(sight * normals).sum(1) / distance_m
        points = self._view.camera_from_world(world)
        colours = self._lit(mesh, normals, facing, distance_m).tolist()
        corners = _fixed_point(self._view.pixels(points))
        nearest, furthest = points[..., 2].min(1), points[..., 2].max(1)

        order = np.lexsort((-distance_m, mesh.layers))
        for face in order[(facing[order] > 0) & (furthest[order] > NEAR_M)]:
            outline = corners[face] if nearest[face] > NEAR_M else self._outline(points[face])
            cv2.fillConvexPoly(self.image, outline, colours[face], cv2.LINE_AA, FRACTION_BITS)
            depth_m = max(nearest[face] + furthest[face], NEAR_M) / 2
            cv2.fillConvexPoly(self.depth_m, outline, depth_m, cv2.LINE_8, FRACTION_BITS)

    def draw_sprite(self, levels: list[Array], position: Array, height_m: float) -> None:
        """Stand a square picture on the ground, facing the camera."""
        upright = np.array([(0, 0, 0), (0, -height_m, 0)], float)
        ends = self._view.camera_from_world(place(upright, position, 0.0))
        if ends[:, 2].min() < 1:
            return
        foot, top = self._view.pixels(ends)
        down = foot - top
        right = np.array([down[1], -down[0]])
        corners = np.array([end + side * right for end in (top, foot) for side in (-0.5, 0.5)])
        x0, y0 = np.floor(corners.min(0)).clip(0, None).astype(int)
        x1, y1 = np.minimum(np.ceil(corners.max(0)), self._view.lens.size).astype(int)
        if x1 <= x0 or y1 <= y0:
            return
        sprite = next((s for s in levels[::-1] if len(s) > 0.9 * np.hypot(*down)), levels[0])
        matrix = np.column_stack([right / len(sprite), down / len(sprite), corners[0] - (x0, y0)])
        patch = cv2.warpAffine(sprite, matrix, (x1 - x0, y1 - y0))
        haze = float(self._light.haze_share(ends[0, 2]))
        hazy = cv2.transform(
            patch, np.column_stack([(1 - haze) * np.eye(3), haze * self._light.haze / 255])
        )
        behind = self.image[y0:y1, x0:x1]
        clear = cv2.merge([255 - patch[..., 3]] * 3)
        behind[:] = cv2.add(cv2.multiply(behind, clear, scale=1 / 255), hazy)
        self.depth_m[y0:y1, x0:x1][patch[..., 3] > 127] = ends[0, 2]

    def _lit(self, mesh: Mesh, normals: Array, facing: Array, distance_m: Array) -> Array:
        light = self._light
        upward = -normals[:, 1:2]
        diffuse = AMBIENT + 0.1 * upward + SUNLIGHT * (normals @ light.sun).clip(0)[:, None]
        grazing = (1 - np.abs(facing[:, None])) ** 2
        mirror = mesh.finishes[:, None].clip(0) * (0.15 + 0.4 * upward.clip(0) + 0.6 * grazing)
        colours = mesh.colours * diffuse * (1 - mirror) + (light.haze + light.zenith) / 2 * mirror
        colours = np.where(mesh.finishes[:, None] == LAMP, mesh.colours, colours)
        return colours + (light.haze - colours) * light.haze_share(distance_m)[:, None]

    def _outline(self, points: Array) -> Array:
        """Corners to fill for the part of a convex polygon (N, 3) in front of the camera."""
        kept = []
        for here, following in zip(points, np.roll(points, -1, axis=0), strict=True):
            if here[2] > NEAR_M:
                kept.append(here)
            if (here[2] > NEAR_M) != (following[2] > NEAR_M):
                kept.append(here + (following - here) * (NEAR_M - here[2]) / (following - here)[2])
        return _fixed_point(self._view.pixels(np.reshape(kept, (-1, 3))))


def _fixed_point(pixels: Array) -> Array:
    return np.asarray(np.round((pixels - 0.5).clip(-30000, 30000) * 2**FRACTION_BITS), np.int32)
