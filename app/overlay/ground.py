"""Between the picture and the road seen from above."""

from dataclasses import dataclass

import cv2
import numpy as np

from app.overlay.canvas import Canvas
from calibration import Lens, Pose
from calibration.arrays import Array, Size

GRID, MAJOR_GRID = (235, 235, 235), (60, 220, 255)
GRID_ACROSS_M, GRID_AHEAD_M = range(-6, 7), (3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 30, 40)
NEAREST_M = 0.3  # along the camera's axis


@dataclass(frozen=True)
class GroundPatch:
    half_width_m: float
    length_m: float
    size: Size

    def seen_in(self, image: Array, lens: Lens, pose: Pose) -> Array:
        """Any image that covers the picture, from above: ahead is up, and black is out of view."""
        across = np.linspace(-self.half_width_m, self.half_width_m, self.size[0])
        ground = np.stack(np.meshgrid(across, np.linspace(self.length_m, 0, self.size[1])), -1)
        pixels, in_front = _pixels(ground, lens, pose)
        places = np.where(
            in_front[..., None], pixels / lens.size * image.shape[1::-1] - 0.5, -9
        ).astype(np.float32)
        return cv2.remap(image, places[..., 0], places[..., 1], cv2.INTER_LINEAR)


def paint_metre_grid(canvas: Canvas, lens: Lens, pose: Pose) -> None:
    def line(ground: Array) -> Array:
        pixels, in_front = _pixels(ground, lens, pose)
        return (pixels[in_front] * canvas.scale).clip(-9999, 9999)

    ahead = np.geomspace(1, GRID_AHEAD_M[-1], 24)
    across = np.linspace(GRID_ACROSS_M[0], GRID_ACROSS_M[-1], 25)
    canvas.lines([line(np.column_stack([np.full(24, x), ahead])) for x in GRID_ACROSS_M], GRID, 1)
    for z in GRID_AHEAD_M:
        points = line(np.column_stack([across, np.full(25, z)]))
        canvas.lines([points], GRID if z % 5 else MAJOR_GRID, 1)
        if z in (5, 10, 20) and len(points):
            x, y = points[len(points) // 2].astype(int).tolist()
            width, height = canvas.label_size(f"{z} m", 14)
            canvas.label((x + 4, y + 1, x + 4 + width, y + 1 + height), f"{z} m", 14, MAJOR_GRID)


def _pixels(ground: Array, lens: Lens, pose: Pose) -> tuple[Array, Array]:
    points = pose.camera_points(np.insert(ground, 1, 0.0, axis=-1))
    depth_m = np.maximum(points[..., 2:], NEAREST_M)
    return lens.pixels_from_rays(points[..., :2] / depth_m), points[..., 2] > NEAREST_M
