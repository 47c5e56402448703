"""Drives through lenses from narrow to fisheye, each with one cue to its lens or with none."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from calibration import Lens
from calibration.arrays import Size
from simulation.drive import Drive, cruise
from simulation.scenarios import random_drive, random_vehicle

SIZE, DURATION_S = (768, 432), 30.0
FISHEYE_FROM_DEG = 100.0
TOWN_MPS = 9.0


def lens_of(fov_deg: float, size: Size = SIZE) -> Lens:
    """A pinhole, or from `FISHEYE_FROM_DEG` an equidistant fisheye."""
    if fov_deg < FISHEYE_FROM_DEG:
        return Lens.from_fov(size, fov_deg)
    focal = size[0] / math.radians(fov_deg)
    return Lens(size, focal, focal, size[0] / 2, size[1] / 2, "fisheye", (0, 0, 0, 0))


def empty_road(seed: int, fov_deg: float) -> Drive:
    drive = random_drive(seed, SIZE, traffic=0)
    road = replace(drive.road, curvature_per_m=np.zeros_like, lanes_left=1, lanes_right=1)
    return replace(drive, road=road, lens=lens_of(fov_deg), path=cruise(0, TOWN_MPS))


def turn(seed: int, fov_deg: float) -> Drive:
    """Through a right angle, of 30 m radius."""
    drive, start_m = empty_road(seed, fov_deg), 60.0
    bend_per_m = (-1) ** seed / 30
    road = replace(
        drive.road,
        curvature_per_m=lambda at_m: bend_per_m * ((at_m > start_m) & (at_m < start_m + 47)),
    )
    return replace(drive, road=road)


def traffic(seed: int, fov_deg: float) -> Drive:
    """A straight street, with cars parked on the right and coming the other way on the left."""
    drive, rng = empty_road(seed, fov_deg), np.random.default_rng(seed)
    aside_m = drive.road.lane_width_m
    parked = [cruise(at_m, 0.0, aside_m) for at_m in np.cumsum(rng.uniform(8, 30, 16))]
    coming = [cruise(at_m, -TOWN_MPS, -aside_m) for at_m in np.cumsum(rng.uniform(25, 70, 12))]
    actors = (random_vehicle(rng, path, lorry_chance=0.05) for path in (*parked, *coming))
    return replace(drive, actors=tuple(actors))


LENS_DRIVES: tuple[Callable[[int, float], Drive], ...] = (turn, traffic, empty_road)
