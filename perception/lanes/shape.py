"""The road's shape in the level view.

On a flat road that bends evenly, the boundaries are circles about one centre. With
d = v - horizon_v and the focal length f, each is

    u = vanishing_u + offset * d + bend * (1 + (u / f)^2) / d

and only `offset` differs between them. It is the boundary's distance to the right of the camera,
in camera heights, but for a little on a tight corner. `bend` is 0 for a straight road.
"""

from typing import NamedTuple

import numpy as np

from calibration.arrays import Array

MIN_DROP_PX = 5.0  # nearer the horizon than this, boundaries cannot be told apart


class RoadShape(NamedTuple):
    vanishing_u: float
    horizon_v: float
    bend: float = 0.0

    def u(self, offsets: Array | float, drops: Array, focal: float) -> Array:
        parabola = self.vanishing_u + offsets * drops + self.bend / drops
        root = 1 - 4 * self.bend / focal**2 * parabola / drops  # negative beyond the circle's reach
        return 2 * parabola / (1 + np.sqrt(np.maximum(root, 0)))


class Rectified(NamedTuple):
    """Points on a road of some shape."""

    drops: Array  # below the horizon; MIN_DROP_PX marks a point too high to be on the road
    offsets: Array
    # The direction of a boundary there, and the derivatives of its equation.
    along_u: Array
    along_v: Array
    per_bend: Array

    @property
    def angles(self) -> Array:
        """From straight down."""
        return np.arctan2(self.along_u, self.along_v)


def rectify(shape: RoadShape | Array, u: Array, v: Array, focal: float) -> Rectified:
    """An array `shape` of (3, H, 1) rectifies under H shapes at once."""
    vanishing_u, horizon_v, bend = shape
    drops = np.maximum(v - horizon_v, MIN_DROP_PX)
    nearness, aside = 1 / drops, u / focal**2
    per_bend = (1 + u * aside) * nearness
    turning = bend * nearness
    bending = turning * per_bend
    offsets = (u - vanishing_u) * nearness - bending
    return Rectified(drops, offsets, offsets - bending, 1 - 2 * turning * aside, per_bend)
