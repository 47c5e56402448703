"""Drives that must raise one warning in time, or none; and drives with an unknown mount."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from perception.labels import CAR_WIDTH_M
from perception.scene import WarningName
from simulation.drive import Actor, Drive, Path, cruise
from simulation.scenarios import random_drive, random_person, random_vehicle

SIZE = (768, 432)
SPEED_MPS = 20.0  # NHTSA's 72 km/h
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


def _collision(seed: int, lead_path: Path, impact_s: float, latest_ttc_s: float) -> Case:
    lead = random_vehicle(np.random.default_rng(seed), lead_path)
    between_s = (impact_s - EARLIEST_TTC_S, impact_s - latest_ttc_s)
    return Case(
        _drive(seed, cruise(0, SPEED_MPS), lead), between_s[1] + 0.5, "forward_collision", between_s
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
