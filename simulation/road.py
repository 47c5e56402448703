"""A flat road of parallel lanes along a winding centre line.

A place on it is (station, across): metres along the centre line, and metres to its right.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from calibration.arrays import Array

FIRST_STATION_M, LAST_STATION_M, STATION_STEP_M = -100.0, 3000.0, 0.5


@dataclass(frozen=True)
class Road:
    """Lane 0 lies on the centre line; negative lanes are to its left."""

    curvature_per_m: Callable[[Array], Array] = np.zeros_like  # by station; positive bends right
    lane_width_m: float = 3.6
    lanes_left: int = 1
    lanes_right: int = 1
    shoulder_m: float = 1.2
    wear: float = 0.25  # share of the paint that has worn away
    unpainted: frozenset[int] = frozenset()  # boundaries with no paint, counted from the left

    @property
    def boundaries_m(self) -> Array:
        return (np.arange(-self.lanes_left, self.lanes_right + 2) - 0.5) * self.lane_width_m

    @property
    def edges_m(self) -> tuple[float, float]:
        """Where the asphalt ends, left and right."""
        return self.boundaries_m[0] - self.shoulder_m, self.boundaries_m[-1] + self.shoulder_m

    def heading_rad(self, station_m: Array | float) -> Array:
        stations, headings, _, _ = self._centre_line
        return np.asarray(np.interp(station_m, stations, headings))

    def world_from_place(self, station_m: Array | float, across_m: Array | float) -> Array:
        """(..., 2) world x and z."""
        stations, _, xs, zs = self._centre_line
        heading = self.heading_rad(station_m)
        x = np.interp(station_m, stations, xs) + across_m * np.cos(heading)
        z = np.interp(station_m, stations, zs) - across_m * np.sin(heading)
        return np.stack([x, z], -1)

    @cached_property
    def _centre_line(self) -> tuple[Array, Array, Array, Array]:
        stations = np.arange(FIRST_STATION_M, LAST_STATION_M, STATION_STEP_M)
        headings = _integral(self.curvature_per_m(stations))
        return stations, headings, _integral(np.sin(headings)), _integral(np.cos(headings))


def _integral(values: Array) -> Array:
    return (np.cumsum(values) - (values + values[0]) / 2) * STATION_STEP_M
