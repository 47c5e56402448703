"""Drives that must raise one warning in time, or none; and drives with an unknown mount."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from perception.labels import CAR_WIDTH_M
from perception.scene import WarningName
from simulation.drive import Actor, Drive, Path, cruise, ease
from simulation.scenarios import random_drive, random_person, random_vehicle

SIZE = (768, 432)
SPEED_MPS = 20.0  # NHTSA's 72 km/h
TOWN_MPS, CROSSING_MPS = 13.0, 5.0
EARLIEST_TTC_S = 4.0
INSIDE_LINE_M, PAST_LINE_M = 0.75, 0.3
KNOCK_AT_S, KNOCK_DEG = 10.0, 3.0


@dataclass(frozen=True)
class Case:
    drive: Drive
    duration_s: float
    warning: WarningName | None = None
    between_s: tuple[float, float] = (0.0, 0.0)  # when it must first be raised


def stopped_lead(seed: int) -> Case:
    return _collision(seed, cruise(5.5 * SPEED_MPS, 0.0), impact_s=5.5, latest_ttc_s=2.1)


def slow_lead(seed: int) -> Case:
    lead_mps = 32 / 3.6
    return _collision(
        seed, cruise(6 * (SPEED_MPS - lead_mps), lead_mps), impact_s=6.0, latest_ttc_s=2.0
    )


def braking_lead(seed: int) -> Case:
    gap_m, from_s, braking_mps2 = 30.0, 2.0, 0.3 * 9.81

    def path(t: float) -> tuple[float, float]:
        return gap_m + SPEED_MPS * t - braking_mps2 * max(t - from_s, 0) ** 2 / 2, 0.0

    return _collision(seed, path, from_s + math.sqrt(2 * gap_m / braking_mps2), latest_ttc_s=2.4)


def drift_left(seed: int) -> Case:
    return _drift(seed, -1, "lane_departure_left")


def drift_right(seed: int) -> Case:
    return _drift(seed, 1, "lane_departure_right")


def person_steps_in(seed: int) -> Case:
    """At 40 km/h, someone walks in from the side and would be hit at 4.5 s."""
    speed, impact_s, side = 11.0, 4.5, (-1) ** seed
    walker = random_person(
        np.random.default_rng(seed),
        lambda t: (speed * impact_s, side * 1.3 * min(impact_s - t, 3.5)),
    )
    return Case(
        _drive(seed, cruise(0, speed), walker), impact_s - 1.0, "pedestrian", (0.5, impact_s - 1.2)
    )


def car_crosses(seed: int) -> Case:
    """From a side road, at 18 km/h; its middle would be hit at 4 s."""
    return _collision(seed, _crossing(seed, TOWN_MPS * 4.0 + 0.9, 4.0), 4.0, 1.2, TOWN_MPS)


def car_cuts_in(seed: int) -> Case:
    """At 43 km/h, from the next lane, between 0.8 and 2.8 s."""
    side, slow_mps, impact_s = (-1) ** seed, 12.0, 4.5

    def path(t: float) -> tuple[float, float]:
        gap_m = (SPEED_MPS - slow_mps) * impact_s
        return gap_m + slow_mps * t, side * 3.5 * (1 - ease(t, 0.8, 2.8))

    return _collision(seed, path, impact_s, 1.5)


def oncoming_car_strays(seed: int) -> Case:
    impact_s, length_m = 4.5, 4.4

    def path(t: float) -> tuple[float, float]:
        return TOWN_MPS * (2 * impact_s - t) + length_m, -3.5 * (1 - ease(t, 0.5, 2.5))

    return _collision(seed, path, impact_s, 1.2, TOWN_MPS)


def car_crosses_well_ahead(seed: int) -> Case:
    """It is clear of the path two seconds before the car gets there."""
    car = random_vehicle(np.random.default_rng(seed), _crossing(seed, TOWN_MPS * 5, 2.3), 0)
    return Case(_drive(seed, cruise(0, TOWN_MPS), car), 4.5)


def turning_at_a_junction(seed: int) -> Case:
    """Straight ahead, beyond the corner, stand a person and a car."""
    side, rng, drive = (-1) ** seed, np.random.default_rng(seed), _drive(seed, cruise(0, 6.0))
    road = replace(
        drive.road,
        curvature_per_m=lambda at_m: side / 15 * ((at_m > 14) & (at_m < 37)),
        lanes_left=0,
        lanes_right=0,
    )
    outside_m = -side * (road.edges_m[1] + 1.5)
    actors = (
        random_person(rng, cruise(24, 0, outside_m)),
        random_vehicle(rng, cruise(31, 0, outside_m), 0),
    )
    return Case(replace(drive, road=road, actors=actors), 5.0)


def waiting_at_a_junction(seed: int) -> Case:
    rng = np.random.default_rng(seed)
    walker = random_person(rng, lambda t: (5.0, (-1) ** seed * 1.4 * (t - 2.5)))
    return Case(
        _drive(seed, cruise(0, 0), walker, random_vehicle(rng, _crossing(seed, 10, 2))), 4.0
    )


def steady_following(seed: int) -> Case:
    gap_m = 12 + 4 * (seed % 7)
    lead = random_vehicle(
        np.random.default_rng(seed),
        lambda t: (gap_m + SPEED_MPS * t + 1.5 * math.sin(0.6 * t), 0.1),
    )
    return Case(
        _drive(seed, lambda t: (SPEED_MPS * t, 0.2 * math.sin(0.8 * t)), lead, is_winding=True), 6.0
    )


def passing_on_a_curve(seed: int) -> Case:
    """The road bends so that a slow car in the next lane is at first dead ahead."""
    side = (-1) ** seed
    drive = _drive(seed, cruise(0, SPEED_MPS))
    road = replace(
        drive.road,
        curvature_per_m=lambda station_m: 0 * station_m - side / 300,
        lanes_left=1,
        lanes_right=1,
    )
    slow = random_vehicle(np.random.default_rng(seed), cruise(66, 8.0, side * road.lane_width_m))
    return Case(replace(drive, road=road, actors=(slow,)), 5.5)


def person_on_the_pavement(seed: int) -> Case:
    drive, rng = _drive(seed, cruise(0, 11.0)), np.random.default_rng(seed)
    road = replace(drive.road, lanes_right=0, shoulder_m=0.5)
    people = (
        random_person(rng, cruise(start_m, speed, road.edges_m[1] + 1.1))
        for start_m, speed in ((28, 1.3), (55, -1.3))
    )
    return Case(replace(drive, road=road, actors=tuple(people)), 4.5)


CASES: tuple[Callable[[int], Case], ...] = (
    stopped_lead,
    braking_lead,
    slow_lead,
    drift_left,
    drift_right,
    person_steps_in,
    car_crosses,
    car_cuts_in,
    oncoming_car_strays,
    car_crosses_well_ahead,
    turning_at_a_junction,
    waiting_at_a_junction,
    steady_following,
    passing_on_a_curve,
    person_on_the_pavement,
)


def knocked_mount(seed: int) -> Drive:
    """Any mount, in traffic.

    At KNOCK_AT_S it turns by KNOCK_DEG: in pitch, roll or yaw, by seed.
    """
    drive = random_drive(seed, SIZE, traffic=3)
    road = replace(drive.road, lanes_left=max(drive.road.lanes_left, 1))
    pitch, roll, yaw = (
        math.radians(KNOCK_DEG) * (-1) ** seed * (axis == seed % 3) for axis in range(3)
    )
    return replace(drive, road=road, knock=(KNOCK_AT_S, pitch, roll, yaw))


def _drive(seed: int, path: Path, *actors: Actor, is_winding: bool = False) -> Drive:
    drive = random_drive(seed, SIZE, traffic=0)
    road = drive.road if is_winding else replace(drive.road, curvature_per_m=np.zeros_like)
    return replace(drive, road=road, path=path, actors=actors)


def _crossing(seed: int, station_m: float, at_s: float) -> Path:
    """A car whose middle is on the own lane's at `at_s`."""
    return lambda t: (station_m, (-1) ** seed * (CROSSING_MPS * (t - at_s) - 2.2))


def _collision(
    seed: int, its_path: Path, impact_s: float, latest_ttc_s: float, own_mps: float = SPEED_MPS
) -> Case:
    other = random_vehicle(np.random.default_rng(seed), its_path)
    between_s = (impact_s - EARLIEST_TTC_S, impact_s - latest_ttc_s)
    return Case(
        _drive(seed, cruise(0, own_mps), other), between_s[1] + 0.5, "forward_collision", between_s
    )


def _drift(seed: int, side: int, warning: WarningName) -> Case:
    from_s, rate_mps = 2.5, 0.2 + 0.8 * (seed % 7) / 6
    drive = _drive(seed, lambda t: (SPEED_MPS * t, side * rate_mps * max(t - from_s, 0)))
    room_m = (drive.road.lane_width_m - CAR_WIDTH_M) / 2
    between_s = (
        from_s + max(room_m - INSIDE_LINE_M, 0) / rate_mps,
        from_s + (room_m + PAST_LINE_M) / rate_mps,
    )
    return Case(drive, between_s[1] + 0.2, warning, between_s)
