"""The demo drive, and random drives for tests and training."""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from calibration import Lens, Pose
from calibration.arrays import Array, Size
from simulation.drive import Actor, Drive, Path, cruise, ease
from simulation.mesh import Colour, Mesh
from simulation.people import person
from simulation.road import Road
from simulation.vehicles import BODIES, car, lorry

DEMO_DURATION_S = 30.0
PAINTS: tuple[Colour, ...] = (
    (232, 234, 236),
    (170, 175, 182),
    (84, 88, 96),
    (30, 32, 38),
    (178, 30, 34),
    (32, 74, 156),
    (214, 150, 40),
    (40, 92, 78),
)
SKINS: tuple[Colour, ...] = ((226, 180, 150), (176, 124, 90), (108, 72, 52))


def vehicle(label: str, mesh: Mesh, path: Path) -> Actor:
    return Actor(label, lambda _: mesh, path)


def random_vehicle(rng: np.random.Generator, path: Path, lorry_chance: float = 0.15) -> Actor:
    if rng.random() < lorry_chance:
        return vehicle("truck", lorry(PAINTS[rng.choice([0, 0, 1, 5])], _paint(rng)), path)
    return vehicle("car", car(str(rng.choice(list(BODIES))), _paint(rng)), path)


def random_person(rng: np.random.Generator, path: Path) -> Actor:
    trousers, skin = PAINTS[rng.choice([2, 3, 5])], SKINS[rng.integers(len(SKINS))]
    return Actor("person", partial(person, top=_paint(rng), trousers=trousers, skin=skin), path)


def demo_drive(size: Size = (1280, 720)) -> Drive:
    """A motorway: bends both ways, an overtake, a drift over the line, and a lead that brakes."""
    speed = 23.0

    def own_path(t: float) -> tuple[float, float]:
        drift = 1.15 * (ease(t, 14.0, 17.0) - ease(t, 17.2, 19.7))
        return speed * t - _braking_m(t - 24.6, 7.0, 14.0), 0.12 * math.sin(0.6 * t) + drift

    def lead_path(t: float) -> tuple[float, float]:
        return 27 + speed * t + 3 * math.sin(0.25 * t) - _braking_m(t - 22.6, 4.0, 12.0), 0.05

    def bends(station_m: Array) -> Array:
        return (
            np.interp(station_m, [0, 50, 190, 270, 330, 430, 500], [4, 16, 16, 0, -15, -15, 0])
            / 1e4
        )

    return Drive(
        road=Road(bends, wear=0.18),
        lens=Lens.from_fov(size, 60),
        mount=Pose(1.35, math.radians(1.5)),
        path=own_path,
        actors=(
            vehicle("car", car("saloon", PAINTS[4]), lead_path),
            vehicle("truck", lorry(PAINTS[0], PAINTS[5]), cruise(44, 19.2, 3.6)),
            vehicle("car", car("suv", PAINTS[0]), cruise(9, 26.2, -3.6)),
            vehicle("car", car("hatchback", PAINTS[5]), cruise(-42, 27.5, -3.55)),
            vehicle("car", car("saloon", PAINTS[2]), cruise(-95, 28.0, -3.6)),
            vehicle("car", car("hatchback", PAINTS[6]), cruise(96, 20.5, 3.65)),
        ),
        bounce_rad=math.radians(0.06),
        seed=11,
    )


def random_drive(seed: int, size: Size = (640, 360), traffic: int = 6, people: int = 0) -> Drive:
    """Any lens and mount, weaving gently in its lane along a winding road."""
    rng = np.random.default_rng(seed)
    bend, phase = rng.uniform(0, 1 / 350), rng.uniform(0, 2 * math.pi)
    road = Road(
        lambda station_m: bend * np.sin(station_m / 160 + phase),
        lane_width_m=rng.uniform(3.2, 3.8),
        lanes_left=int(rng.integers(0, 3)),
        lanes_right=int(rng.integers(0, 2)),
        shoulder_m=rng.uniform(0.5, 2.2),
        wear=rng.uniform(0.05, 0.45),
    )
    speed, weave = rng.uniform(14, 28), rng.uniform(0.2, 0.7)
    lanes = np.arange(-road.lanes_left, road.lanes_right + 1) * road.lane_width_m
    slots = [(lane, gap) for lane in lanes for gap in (5, 17, 29, 43, 60, 80)]
    actors = [
        random_vehicle(rng, cruise(gap + rng.uniform(0, 3), speed, lane + rng.normal(0, 0.2)))
        for lane, gap in rng.permutation(slots)[:traffic]
    ]
    for _ in range(people):
        start = np.array([rng.uniform(8, 160), rng.uniform(*road.edges_m)])
        velocity = rng.normal(0, (0.5, 1.0))
        actors.append(random_person(rng, partial(_walk, start, velocity)))
    return Drive(
        road=road,
        lens=Lens.from_fov(size, rng.uniform(50, 90)),
        mount=Pose(
            rng.uniform(1.1, 1.9), *np.radians(rng.uniform((-3, -2, -2), (5, 2, 2))).tolist()
        ),
        path=lambda t: (speed * t, weave * math.sin(0.7 * t + phase)),
        actors=tuple(actors),
        bounce_rad=math.radians(0.1),
        seed=seed,
    )


def with_traffic_all_ways(drive: Drive, count: int, duration_s: float) -> Drive:
    """Each added vehicle is near at some moment: parked, coming the other way, or crossing."""
    rng, actors = np.random.default_rng(drive.seed), list(drive.actors)
    for time_s in rng.uniform(0, duration_s, count):
        aside_m = rng.choice([-1, 1]) * rng.uniform(3, 8)
        place = np.array([drive.path(time_s)[0] + rng.uniform(8, 30), aside_m])
        crossing = (rng.normal(0, 0.3), rng.choice([-2, 2]))
        velocity = np.array([(0.1, 0), (-3, 0), rng.normal(0, 2, 2), crossing][rng.integers(4)])
        path = partial(_walk, place - time_s * velocity, velocity)
        actors.append(random_vehicle(rng, path, lorry_chance=0.3))
    return replace(drive, actors=tuple(actors))


def with_close_lead(drive: Drive, duration_s: float) -> Drive:
    """It comes from 6 m to little over one, where it fills the picture."""

    def path(time_s: float) -> tuple[float, float]:
        return drive.path(time_s)[0] + 6 - 5.5 * time_s / duration_s, 0.0

    lead = random_vehicle(np.random.default_rng(drive.seed), path, lorry_chance=0.5)
    return replace(drive, actors=(lead, *(a for a in drive.actors if abs(a.path(0)[1]) > 2)))


def _paint(rng: np.random.Generator) -> Colour:
    red, green, blue = PAINTS[rng.integers(len(PAINTS))] * rng.uniform(0.9, 1.05, 3)
    return red, green, blue


def _walk(start: Array, velocity: Array, time_s: float) -> tuple[float, float]:
    station_m, across_m = start + velocity * time_s
    return station_m, across_m


def _braking_m(since_s: float, deceleration_mps2: float, speed_lost_mps: float) -> float:
    """Distance given up by braking, `since_s` after it began."""
    braking_s = min(max(since_s, 0.0), speed_lost_mps / deceleration_mps2)
    return deceleration_mps2 * braking_s * (max(since_s, 0.0) - braking_s / 2)
