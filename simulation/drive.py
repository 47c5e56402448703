"""The description of a drive: a road, a camera, and how everyone moves."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from calibration import Lens, Pose
from simulation.mesh import Mesh
from simulation.road import Road

Path = Callable[[float], tuple[float, float]]  # time in seconds to (station, across)

STEP_S = 0.05  # for the direction of travel


@dataclass(frozen=True)
class Actor:
    """A road user. The path is that of the middle of its rear end."""

    label: str
    shape: Callable[[float], Mesh]  # by time, so that people can walk
    path: Path


@dataclass(frozen=True)
class Drive:
    road: Road = field(default_factory=Road)
    lens: Lens = field(default_factory=lambda: Lens.from_fov((640, 360), 60))
    mount: Pose = field(default_factory=lambda: Pose(1.35))
    path: Path = lambda time_s: (22 * time_s, 0.0)
    actors: tuple[Actor, ...] = ()
    bounce_rad: float = 0.0  # how far the suspension pitches the camera
    # When; pitch, roll and yaw added.
    knock: tuple[float, float, float, float] = (math.inf, 0, 0, 0)
    seed: int = 0  # chooses the light, the colours and the scenery

    def pose(self, time_s: float) -> Pose:
        bounce = self.bounce_rad * (0.7 * math.sin(7.1 * time_s) + 0.3 * math.sin(12.3 * time_s))
        mount = self.mount
        (pitch, roll, yaw) = self.knock[1:] if time_s >= self.knock[0] else (0, 0, 0)
        return Pose(
            mount.height_m,
            mount.pitch_rad + pitch + bounce,
            mount.roll_rad + roll,
            mount.yaw_rad + yaw,
        )


def heading_rad(road: Road, path: Path, time_s: float) -> float:
    """The world direction in which something on `path` faces; along the road when standing."""
    along, across = np.subtract(path(time_s + STEP_S), path(time_s - STEP_S))
    return float(road.heading_rad(path(time_s)[0])) + math.atan2(across, along)


def cruise(start_m: float, speed_mps: float, across_m: float = 0.0) -> Path:
    return lambda time_s: (start_m + speed_mps * time_s, across_m)


def ease(value: float, start: float, end: float) -> float:
    """0 before `start`, 1 after `end`, and a smooth step between."""
    share = min(max((value - start) / (end - start), 0.0), 1.0)
    return share * share * (3 - 2 * share)
