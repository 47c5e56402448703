"""Renders any moment of a drive."""

import math
from collections.abc import Callable
from functools import partial

import cv2
import numpy as np

from calibration.arrays import Array, Image
from simulation.canvas import Canvas
from simulation.drive import Drive, heading_rad
from simulation.ground import Ground
from simulation.scenery import build_fixtures, plant_trees
from simulation.sky import Light, Sky
from simulation.truth import Truth, true_boundaries, true_object
from simulation.view import View, place

SEEN_TO_M = 420.0
FURTHEST_GROUND_M = 3000.0


class Renderer:
    def __init__(self, drive: Drive) -> None:
        self.drive = drive
        rng = np.random.default_rng(drive.seed)
        self._light = Light.random(rng)
        self._sky = Sky(self._light, rng)
        self._ground = Ground(drive.road, self._light, rng)
        self._trees = plant_trees(drive.road, rng)
        self._fixtures = build_fixtures(drive.road, rng)
        width, height = drive.lens.size
        pixels = np.stack(np.meshgrid(np.arange(width), np.arange(height)), -1) + 0.5
        rays = drive.lens.rays_from_pixels(pixels)
        self._rays = np.insert(rays, 2, 1.0, axis=-1).astype(np.float32)

    def render(self, time_s: float) -> tuple[Image, Truth]:
        """The BGR picture and its truth."""
        drive, road = self.drive, self.drive.road
        station_m, across_m = drive.path(time_s)
        view = View(
            drive.lens,
            drive.pose(time_s),
            road.world_from_place(station_m, across_m),
            heading_rad(road, drive.path, time_s),
        )
        canvas, on_asphalt = self._background(view, station_m)
        ground_depth_m = canvas.depth_m.copy()
        bodies = self._draw_standing_things(canvas, view, time_s)

        objects = (
            true_object(index, drive.actors[index].label, *body, view, canvas.depth_m)
            for index, body in bodies.items()
        )
        truth = Truth(
            pose=view.pose,
            offset_m=math.remainder(across_m, road.lane_width_m),
            curvature_per_m=float(road.curvature_per_m(np.array([station_m]))[0]),
            boundaries=true_boundaries(road, view, station_m),
            objects=[found for found in objects if found],
            depth_m=canvas.depth_m,
            drivable=on_asphalt & (canvas.depth_m == ground_depth_m),
        )
        return np.asarray(cv2.cvtColor(canvas.image, cv2.COLOR_RGB2BGR), np.uint8), truth

    def _background(self, view: View, station_m: float) -> tuple[Canvas, Array]:
        """Sky and ground, and which pixels are asphalt."""
        x, drop, z = cv2.split(cv2.transform(self._rays, view.pose.camera_from_road.T))
        is_ground = drop > 0
        elevation = np.arctan2(-drop, cv2.magnitude(x, z))
        image = self._sky.colours(np.arctan2(x, z) + view.heading_rad, elevation)
        depth_m = np.full(drop.shape, np.inf, np.float32)
        on_asphalt = np.zeros_like(is_ground)

        rows = np.s_[min(int(is_ground.any(1).argmax()), len(drop) - 2) :]
        height_m = view.pose.height_m
        reach_m = height_m / np.maximum(drop[rows], height_m / FURTHEST_GROUND_M)
        along, across = self._places(view, station_m, x[rows] * reach_m, z[rows] * reach_m)
        ground = self._ground.colours(along, across, reach_m)
        cv2.copyTo(ground, is_ground[rows].view(np.uint8), image[rows])
        np.copyto(depth_m[rows], reach_m, where=is_ground[rows])
        left, right = self.drive.road.edges_m
        on_asphalt[rows] = is_ground[rows] & (across > left) & (across < right)
        return Canvas(image, depth_m, view, self._light), on_asphalt

    def _places(self, view: View, station_m: float, x: Array, z: Array) -> tuple[Array, Array]:
        """Station and across for ground points, from the centre line's tangent abreast of each."""
        road = self.drive.road
        stations = station_m + np.arange(-20.0, 700.0, 1.0)
        turn = road.heading_rad(stations) - view.heading_rad
        ahead = np.logical_and.accumulate(np.abs(turn) < 1.2)
        centre = view.road_from_world(road.world_from_place(stations[ahead], 0.0))
        table = np.column_stack(
            [centre[:, 0], stations[ahead], np.cos(turn[ahead]), np.sin(turn[ahead])]
        )
        # An evenly spaced table turns the look-up into one remap.
        metres = np.arange(0.0, centre[-1, 1])
        table = np.stack([np.interp(metres, centre[:, 1], column) for column in table.T], -1)
        looked_up = cv2.remap(
            table[None].astype(np.float32),
            z,
            0 * z,
            cv2.INTER_LINEAR,
            borderMode=cv2.BORDER_REPLICATE,
        )
        centre_x, station, cos, sin = cv2.split(looked_up)
        aside, beyond = x - centre_x, np.maximum(z - float(metres[-1]), 0)
        return station + aside * sin + beyond * cos, aside * cos - beyond * sin

    def _draw_standing_things(
        self, canvas: Canvas, view: View, time_s: float
    ) -> dict[int, tuple[Array, float]]:
        """Draw scenery and actors. Returns the world corners and heading of each that is near."""
        road, station_m = self.drive.road, self.drive.path(time_s)[0]
        jobs: list[tuple[Array, Callable[[], None]]] = []
        shadows: list[tuple[Array, float]] = []
        for tree in self._trees:
            if 0 < tree.station_m - station_m < SEEN_TO_M:
                at = road.world_from_place(tree.station_m, tree.across_m)
                jobs.append((at, partial(canvas.draw_sprite, tree.sprites, at, tree.height_m)))
                if tree.station_m - station_m < SEEN_TO_M / 3:
                    shadows.append((self._shadow(place(_CROWN * tree.height_m, at, 0.0)), 0.33))
        for fixture in self._fixtures:
            if -5 < fixture.station_m - station_m < fixture.seen_within_m:
                at = road.world_from_place(fixture.station_m, fixture.across_m)
                heading = float(road.heading_rad(fixture.station_m + 2))
                jobs.append((at, partial(canvas.draw_mesh, fixture.mesh, at, heading)))

        bodies = {}
        for index, actor in enumerate(self.drive.actors):
            if -10 < actor.path(time_s)[0] - station_m < SEEN_TO_M:
                at, mesh = road.world_from_place(*actor.path(time_s)), actor.shape(time_s)
                heading = heading_rad(road, actor.path, time_s)
                corners = place(mesh.faces.reshape(-1, 3), at, heading)
                bodies[index] = corners, heading
                jobs.append((at, partial(canvas.draw_mesh, mesh, at, heading)))
                shadows.append((self._shadow(corners), 0.45))
                shadows.append((self._shadow(corners * (1, 0, 1)), 0.8))

        canvas.shade(shadows)
        for _, draw in sorted(jobs, key=lambda job: -math.dist(job[0], view.position)):
            draw()
        return bodies

    def _shadow(self, points: Array) -> Array:
        """The outline (N, 3) that points cast on the ground."""
        cast = points - self._light.sun * points[:, 1:2] / self._light.sun[1]
        hull = cv2.convexHull((cast - cast[0])[:, ::2].astype(np.float32), returnPoints=False)
        return cast[hull.ravel()]


# The outline of a tree's crown for its shadow, in tree heights.
_CROWN = np.array(
    [(0.28 * np.cos(a), -0.4, 0.28 * np.sin(a)) for a in np.linspace(0, 6, 12)]
    + [(0, -0.9, 0), (0, 0, 0)]
)
