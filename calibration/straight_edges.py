"""A lens's barrel distortion, from how it bends poles and the corners of buildings.

Only upright edges are used, since roads bend, wires sag and bonnets are round. Lengths are in
halves of the picture's longer side, from its middle. A `barrel` of b draws a point that belongs at
r in towards r (1 - b r²); for the commonest fisheye, the equidistant, b is 1 / (3 f²).
"""

from typing import NamedTuple

import cv2
import numpy as np

from calibration.arrays import Array, Image
from calibration.estimate import Estimate

EDGE_LEVELS = (20, 50)
UPRIGHT_SLOPE = 1.5
MARGIN_SHARE = 0.02  # of the width: a rectified or cropped picture has an edge of its own there
SHORTEST_PX, ROUNDED_END_PX = 40, 3
ROUGHEST_PX = 0.45
SAG_NOISE_PX, CURVATURE_NOISE = 0.15, 0.02  # that no length of edge averages out
CROOKED_DENSITY = 1.0  # over curvature, of edges that are not straight in the world

BARRELS = np.linspace(-0.2, 1.0, 241)
COLUMNS = 12
# Log likelihoods. One thing that stays in view, such as a pillar, can say no more than this,
MOST_FROM_COLUMN = 15.0
LEAST_FROM_SIDE = 6.0  # and each side of the picture must say this much by itself.


class Arcs(NamedTuple):
    """(N,) each, at the middle of an edge."""

    x: Array
    y: Array
    slopes: Array  # to the right, going down
    curvatures: Array  # positive if its middle bulges to the right
    deviations: Array  # of the curvatures


def find_arcs(grey: Image, is_open: Array) -> Arcs:
    """`is_open` is a map of any size, False over what has no straight edges."""
    (height, width), unit = grey.shape, max(grey.shape) / 2
    across, down = cv2.spatialGradient(cv2.GaussianBlur(grey, (3, 5), 0))
    edges = cv2.Canny(across, down, *EDGE_LEVELS, L2gradient=True)
    kept = cv2.resize(is_open.view(np.uint8), (width, height), interpolation=cv2.INTER_NEAREST)
    edges = cv2.multiply(edges, kept)
    margin = max(round(MARGIN_SHARE * width), 1)
    edges[:, :margin] = edges[:, -margin:] = 0
    at = np.flatnonzero(edges > 0)
    at = at[np.abs(across.take(at)) > UPRIGHT_SLOPE * np.abs(down.take(at))]

    found = []
    for sign in (1, -1):  # so that a thin pole's two sides stay apart
        for chain in _chains(at[sign * across.take(at) > 0], grey.shape):
            left, top, right = sign * across.take(np.add.outer((-1, 0, 1), chain)).astype(float)
            between = ((right - left) / np.maximum(2 * top - left - right, 1) / 2).clip(-1, 1)
            rows, columns = np.divmod(chain, width)
            found += _arc(columns + between + (1 - width) / 2, rows + (1 - height) / 2)
    return Arcs(*np.multiply(np.reshape(found, (-1, 5)), (1 / unit, 1 / unit, 1, unit, unit)).T)


def _chains(at: Array, shape: tuple[int, ...]) -> list[Array]:
    """The long ones among the pixels that touch, as flat indices from the top down."""
    marked = np.zeros(shape, np.uint8)
    marked.put(at, 1)
    labels = cv2.connectedComponents(marked)[1].take(at).astype(int)
    return [at[labels == each] for each in np.flatnonzero(np.bincount(labels) >= SHORTEST_PX)]


def _arc(x: Array, y: Array) -> list[tuple[float, ...]]:
    """In pixels. None if the edge is short or ragged."""
    if y[-1] - y[0] < SHORTEST_PX:
        return []
    x, y = x[ROUNDED_END_PX:-ROUNDED_END_PX], y[ROUNDED_END_PX:-ROUNDED_END_PX]
    middle, reach = (y[-1] + y[0]) / 2, (y[-1] - y[0]) / 2
    (bend, slope, place), squares, *_ = np.linalg.lstsq(np.vander(y - middle, 3), x)
    roughness = np.sqrt(squares.sum() / len(x))
    deviation = 2 * np.hypot(SAG_NOISE_PX, 1.5 * roughness) / reach**2
    curvature = -2 * bend / np.hypot(1, slope) ** 3
    return [(place, middle, slope, curvature, deviation)] if roughness < ROUGHEST_PX else []


class BarrelEstimator:
    def __init__(self) -> None:
        self._evidence = np.zeros((COLUMNS, len(BARRELS)))  # log likelihoods

    def update(self, arcs: Arcs) -> None:
        x, y, slopes, curvatures, deviations = (each[:, None] for each in arcs)
        # A straight line is n.p = c g(p²), where g takes in the equidistant lens's next term.
        radii2, length = x**2 + y**2, np.hypot(1, slopes)
        aside, along = (x - slopes * y) / length, (slopes * x + y) / length
        g2 = -0.4 * BARRELS**2
        g1 = -BARRELS + g2 * radii2
        g = 1 - BARRELS * radii2 + g2 * radii2**2 / 2
        expected = -aside * (2 * g1 + 4 * g2 * along**2) / (g - 2 * g1 * radii2)
        deviations = np.hypot(deviations, CURVATURE_NOISE)
        straight = np.exp(-(((curvatures - expected) / deviations) ** 2) / 2) / deviations
        columns = ((arcs.x + 1) / 2 * COLUMNS).astype(int)
        np.add.at(self._evidence, columns, np.log(straight + CROOKED_DENSITY))

    @property
    def barrel(self) -> Estimate | None:
        """None unless both sides of the picture show some."""
        spans = np.ptp(self._evidence, axis=1, keepdims=True)
        capped = self._evidence * MOST_FROM_COLUMN / np.maximum(spans, MOST_FROM_COLUMN)
        sides = capped.reshape(2, COLUMNS // 2, -1).sum(1)
        total = sides.sum(0)
        best, none = total.argmax(), np.abs(BARRELS).argmin()
        if best <= none or (sides[:, best] - sides[:, none]).min() < LEAST_FROM_SIDE:
            return None
        spread = np.average((BARRELS - BARRELS[best]) ** 2, weights=np.exp(total - total[best]))
        return Estimate(float(BARRELS[best]), float(spread) ** 0.5)
