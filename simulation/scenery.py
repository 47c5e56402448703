"""What stands beside the road: trees, crash barriers and lamp posts."""

from dataclasses import dataclass

import cv2
import numpy as np

from calibration.arrays import Array
from simulation.mesh import Mesh, cuboid, join, rod
from simulation.road import LAST_STATION_M, Road

SPRITE_PX = 384
BARRIER_SPAN_M, LAMP_SPACING_M = 4.0, 55.0
STEEL = (168, 172, 176)


@dataclass(frozen=True)
class Tree:
    station_m: float
    across_m: float
    height_m: float
    sprites: list[Array]  # square RGBA with premultiplied alpha, each half the size of the last


@dataclass(frozen=True)
class Fixture:
    station_m: float
    across_m: float
    mesh: Mesh
    seen_within_m: float


def plant_trees(road: Road, rng: np.random.Generator) -> list[Tree]:
    kinds = [_pyramid(_tree_sprite(rng, is_conifer=index % 3 == 0)) for index in range(6)]
    left, right = road.edges_m
    trees = []
    for station_m in np.arange(0, LAST_STATION_M, 2.2):
        side = rng.choice([-1, 1])
        if np.sin(station_m / 70 + 2 * side) + rng.normal(0, 0.5) > -0.2:  # woods and clearings
            across_m = (left if side < 0 else right) + side * (6 + rng.exponential(16))
            trees.append(Tree(station_m, across_m, rng.uniform(6, 13), kinds[rng.integers(6)]))
    return trees


def build_fixtures(road: Road, rng: np.random.Generator) -> list[Fixture]:
    left, right = road.edges_m
    span = (0.0, BARRIER_SPAN_M + 0.05)
    barrier = join(
        [
            cuboid((-0.05, 0.05), (0, 0.5), (0, 0.12), (104, 106, 108)).on_layer(-1),
            cuboid((-0.07, 0.07), (0.45, 0.75), span, STEEL),
            cuboid((-0.075, 0.075), (0.56, 0.63), span, np.multiply(STEEL, 0.66)).on_layer(1),
        ]
    )
    barrier.layers[barrier.normals[:, 1] < -0.9] = -1  # the groove's top is inside the rail
    top = np.array([0, -9.0, 0])
    lamp = join(
        [
            rod(np.zeros(3), top, (0.11, 0.09, 0.08, 0.06), STEEL),
            rod(top, top + np.array([-2.2, -0.5, 0]), (0.05, 0.04), STEEL),
            cuboid((-2.9, -2.1), (9.42, 9.56), (-0.15, 0.15), STEEL),
        ]
    )
    fixtures = [
        Fixture(station_m, across_m, barrier, 190.0)
        for across_m in (left - 0.5, right + 0.5)
        if rng.random() < 0.65
        for station_m in np.arange(-8, LAST_STATION_M, BARRIER_SPAN_M).tolist()
    ]
    lamps = np.arange(30, LAST_STATION_M, LAMP_SPACING_M).tolist()
    return fixtures + [Fixture(station_m, right + 1.3, lamp, 400.0) for station_m in lamps]


def _tree_sprite(rng: np.random.Generator, is_conifer: bool) -> Array:
    """Thousands of leaves in clumps, each clump lit from above."""
    sprite = np.zeros((SPRITE_PX, SPRITE_PX, 4), np.uint8)
    trunk = np.array([(0.48, 1), (0.52, 1), (0.505, 0.3), (0.495, 0.3)]) * SPRITE_PX
    cv2.fillConvexPoly(sprite, trunk.astype(np.int32), (58, 46, 36, 255))
    green = np.array([46, 80, 50] if is_conifer else [rng.uniform(68, 104), 112, 44])
    for index in range(130):
        if is_conifer:
            y = 0.88 - 0.84 * (index / 130) ** 1.4
            x, spread = 0.5 + rng.uniform(-0.2, 0.2) * y, (0.012 + 0.03 * y, 0.016)
        else:
            angle, radius = rng.uniform(0, 2 * np.pi), np.sqrt(1 - index / 140)
            x, y = 0.5 + 0.29 * radius * np.cos(angle), 0.44 + 0.32 * radius * np.sin(angle)
            spread = (0.036, 0.028)
        offsets = rng.normal(size=(70, 2)).clip(-2, 2)
        light = 1.15 - 0.55 * y + 0.3 * (0.5 - x) - 0.17 * offsets[:, 1] + rng.normal(0, 0.06, 70)
        for (u, v), level in zip((offsets * spread + (x, y)) * SPRITE_PX, light, strict=True):
            cv2.circle(sprite, (int(u), int(v)), 3, (*(green * level).tolist(), 255), -1)
    return sprite


def _pyramid(sprite: Array) -> list[Array]:
    levels = [sprite]
    while len(levels[-1]) > 12:
        levels.append(cv2.resize(levels[-1], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    return levels
