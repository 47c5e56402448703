"""The road's shape in the level view.

With d = v - horizon_v, every boundary of a flat road that bends evenly is

    u = vanishing_u + offset * d + bend / d

and only `offset` differs between boundaries. It is the boundary's distance to the right of the
camera, in camera heights. `bend` is 0 for a straight road.
"""

from typing import NamedTuple

import numpy as np

from calibration.arrays import Array

MIN_DROP_PX = 5.0  # nearer the horizon than this, boundaries cannot be told apart


class RoadShape(NamedTuple):
    vanishing_u: float
    horizon_v: float
    bend: float = 0.0

    def u(self, offsets: Array | float, drops: Array) -> Array:
        return self.vanishing_u + offsets * drops + self.bend / drops


def rectify(shape: RoadShape | Array, u: Array, v: Array) -> tuple[Array, Array, Array]:
    """Each point's drop below the horizon, its offset, and the slope du/dv of a boundary there.

    An array `shape` of (3, H, 1) rectifies under H shapes at once. A drop of MIN_DROP_PX marks a
    point that is too high to be on the road.
    """
    vanishing_u, horizon_v, bend = shape
    drops = np.maximum(v - horizon_v, MIN_DROP_PX)
    bending = bend / drops**2
    offsets = (u - vanishing_u) / drops - bending
    return drops, offsets, offsets - bending
