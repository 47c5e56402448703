"""The Scene in 3D from any side: the depth map's points in colour, lanes and boxes. No GPU."""

import math

import cv2
import numpy as np

from app.overlay.canvas import FAINT, MUTED, Canvas, Colour, blank_canvas
from app.overlay.objects import colour_of
from app.overlay.road import colour_of_lane, strokes_of
from calibration import Pose
from calibration.arrays import Array, Image, Size
from perception import Frame, Scene
from perception.solids import OWN_CAR, Solid, lane_on_road, solid_of

FARTHEST_M, HIGHEST_M, NEAREST_M = 70.0, 7.0, 1.0
PIVOT, USUAL_DISTANCE_M = np.array([0.0, 0.0, 12.0]), 27.0
USUAL_PITCHES_RAD = np.radians([22, 40])  # in a wide view, and in a tall one
GRID_STEP_M, GRID_HALF_WIDTH_M = 10, 20
POINT_PX = 2  # points are drawn this coarsely, so that they close up into surfaces
STEEPEST_STEP = 0.12  # of its depth, to the next cell: any more, and a point hangs in the air
CROSSED_FROM_M = 1.2  # wide
USUAL_POSE = Pose(1.35)


class Orbit:
    """An eye that circles a place on the road ahead. Points are right, down and ahead."""

    def __init__(
        self, size: Size, unit: float, zoom: float = 1.0, turn_rad: tuple[float, float] = (0, 0)
    ) -> None:
        usual_rad = np.interp(size[1] / size[0], (0.7, 2.0), USUAL_PITCHES_RAD)
        pitch_rad = min(max(usual_rad + turn_rad[1], 0.02), math.pi / 2)
        self._size, self._unit, self._focal = size, unit, min(1.1 * size[1], 1.5 * size[0])
        self._eye_from_road = Pose(0.0, pitch_rad, 0.0, turn_rad[0]).camera_from_road
        self._distance_m = USUAL_DISTANCE_M / zoom

    def paint(self, frame: Frame, scene: Scene) -> Image:
        canvas = blank_canvas(self._size, unit=self._unit)
        self._paint_grid(canvas)
        self._paint_cloud(canvas, frame, scene)
        for lane in scene.lanes:
            line = self._line(np.insert(lane_on_road(lane, scene, FARTHEST_M), 1, 0.0, axis=1))
            if len(line) > 1:
                strokes = strokes_of(lane, line, 0.5 * canvas.unit)
                canvas.lines(strokes, colour_of_lane(lane, scene), 1.8)
        self._paint_box(canvas, OWN_CAR, MUTED)
        for found in scene.objects:
            if solid := solid_of(found):
                self._paint_box(canvas, solid, colour_of(found))
        return canvas.image

    def _project(self, points: Array) -> tuple[Array, Array]:
        """(N, 3) to (N, 2) pixels and (N,) metres from the eye."""
        seen = (points - PIVOT) @ self._eye_from_road.T
        away_m = seen[:, 2] + self._distance_m
        pixels = seen[:, :2] * (self._focal / np.maximum(away_m, NEAREST_M))[:, None]
        return pixels + np.divide(self._size, 2), away_m

    def _line(self, points: Array) -> Array:
        pixels, away_m = self._project(points)
        return pixels[away_m > NEAREST_M]

    def _paint_grid(self, canvas: Canvas) -> None:
        right = np.arange(-GRID_HALF_WIDTH_M, GRID_HALF_WIDTH_M + 1, GRID_STEP_M)
        x, z = np.meshgrid(right, np.arange(-GRID_STEP_M, FARTHEST_M + 1, GRID_STEP_M))
        grid = np.stack([x, 0 * x, z], -1)
        canvas.lines([self._line(each) for each in (*grid, *grid.transpose(1, 0, 2))], FAINT, 1)

    def _paint_cloud(self, canvas: Canvas, frame: Frame, scene: Scene) -> None:
        depth_m, pose = scene.depth_m, scene.pose or USUAL_POSE
        points = pose.road_points(scene.points_m) + np.array([scene.mount.lateral_m, 0, 0])
        is_smooth = np.abs(np.gradient(depth_m, axis=1)) < STEEPEST_STEP * depth_m
        is_kept = is_smooth & (depth_m < FARTHEST_M) & (points[..., 1] > -HIGHEST_M)
        is_kept[round((scene.mount.bonnet or 1.0) * len(depth_m)) :] = False
        colours = frame.picture.to_array(depth_m.shape[::-1], "bgr")[is_kept]
        pixels, away_m = self._project(points[is_kept])

        step = max(round(POINT_PX * self._unit), 2)
        width, height = (side // step + 1 for side in self._size)
        x, y = (pixels // step).astype(int).T
        is_seen = (away_m > NEAREST_M) & (x >= 0) & (x < width) & (y >= 0) & (y < height)
        order = np.flatnonzero(is_seen)[np.argsort(-away_m[is_seen])]  # the nearest is drawn last
        cloud: Array = np.zeros((height, width, 4), np.uint8)
        cloud[y[order], x[order]] = np.insert(colours[order], 3, 255, axis=1)
        for _ in range(2):  # far rows of the road lie apart
            gaps = cv2.bitwise_not(cv2.extractChannel(cloud, 3))
            cv2.copyTo(cv2.dilate(cloud, np.ones((3, 3))), gaps, cloud)
        cloud = cv2.resize(cloud, None, fx=step, fy=step, interpolation=cv2.INTER_NEAREST)
        cloud = cloud[: canvas.height, : canvas.width]
        cv2.copyTo(
            cv2.cvtColor(cloud, cv2.COLOR_BGRA2BGR), cv2.extractChannel(cloud, 3), canvas.image
        )

    def _paint_box(self, canvas: Canvas, solid: Solid, colour: Colour) -> None:
        base, top = (np.insert(solid.footprint, 1, y, axis=1) for y in (0.0, -solid.size_m[2]))
        rings = [each[[0, 1, 2, 3, 0]] for each in (base, top)]
        front = np.array([base[0], top[1], base[1], top[0]])  # a cross says which way it faces
        edges = [*rings, *np.stack([base, top], 1)]
        edges += [front[:2], front[2:]] if solid.size_m[1] > CROSSED_FROM_M else []
        canvas.lines([self._line(edge) for edge in edges], colour, 1)
