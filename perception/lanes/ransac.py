"""Finds the road's shape from one frame alone: horizon first, then line or quadratic."""

import numpy as np

from calibration.arrays import Array
from calibration.estimate import Estimate
from perception.lanes.keypoints import Keypoints
from perception.lanes.shape import MIN_DROP_PX, RoadShape, rectify

SAMPLES = 96
ANGLE_TOLERANCE_RAD = np.radians(2.0)
MIN_CROSSING_RAD = np.radians(8.0)  # nearly parallel strokes cross anywhere
QUADRATIC_MARGIN = 1.12  # a bend must explain this much more than a line
HORIZONS_TRIED = 3
HEADING_DEVIATION = 0.3  # of the focal length: the road mostly runs near the optical axis


def propose_shapes(
    strokes: Keypoints, horizon: Estimate, focal: float, seed: int = 0
) -> list[RoadShape]:
    """A line or a quadratic, or both where strokes cannot tell. `horizon` is its row, roughly."""
    if not len(strokes):
        return []
    rng = np.random.default_rng(seed)
    vanishing = vanishing_points(strokes, horizon)
    line_support = _verify(vanishing, strokes, horizon, focal)
    best = np.argsort(-line_support)[:HORIZONS_TRIED]

    rows = np.append(vanishing[1, best], horizon.value)
    quadratics = _sample_quadratics(strokes, rows, focal, rng)
    support = _verify(quadratics, strokes, horizon, focal)
    line = RoadShape(*vanishing[:, best[0]].tolist())
    if support.max(initial=0) <= line_support[best[0]]:
        return [line]
    quadratic = RoadShape(*quadratics[:, support.argmax()].tolist())
    is_plain = support.max() > QUADRATIC_MARGIN * line_support[best[0]]
    return [quadratic] if is_plain else [line, quadratic]


def vanishing_points(strokes: Keypoints, horizon: Estimate) -> Array:
    """(3, H) straight roads: where strokes cross each other, or the rough horizon."""
    slopes = np.tan(strokes.angles)
    intercepts = strokes.u - slopes * strokes.v
    a, b = np.nonzero(strokes.angles[:, None] - strokes.angles > MIN_CROSSING_RAD)
    v = np.append(
        (intercepts[b] - intercepts[a]) / (slopes[a] - slopes[b]),
        np.full(len(strokes), horizon.value),
    )
    through = np.append(a, np.arange(len(strokes)))
    return np.stack([intercepts[through] + slopes[through] * v, v, np.zeros_like(v)])


def _sample_quadratics(
    strokes: Keypoints, horizon_rows: Array, focal: float, rng: np.random.Generator
) -> Array:
    """(3, H). A boundary's tangent meets the horizon at vanishing_u + bend * its lever."""
    pairs = rng.integers(len(strokes), size=(2, SAMPLES))
    horizon_v = rng.choice(horizon_rows, SAMPLES)
    drops = strokes.v[pairs] - horizon_v
    usable = (drops[0] > MIN_DROP_PX) & (drops[1] > 1.3 * drops[0])
    pairs, drops = pairs[:, usable], drops[:, usable]
    u = strokes.u[pairs]
    far, near = meets = u - np.tan(strokes.angles[pairs]) * drops
    levers = 2 * (1 + u * meets / focal**2) / drops
    bend = (far - near) / (levers[0] - levers[1])
    return np.stack([near - bend * levers[1], horizon_v[usable], bend])


def _verify(shapes: Array, strokes: Keypoints, horizon: Estimate, focal: float) -> Array:
    """(H,) weight of the strokes that lie along each shape, less for an unlikely shape."""
    points = rectify(shapes[..., None], strokes.u, strokes.v, focal)
    error = (points.angles - strokes.angles) / ANGLE_TOLERANCE_RAD
    support = ((points.drops > MIN_DROP_PX) / (1 + error**2)) @ strokes.weights
    surprise = ((shapes[1] - horizon.value) / horizon.deviation) ** 2 + (
        shapes[0] / (HEADING_DEVIATION * focal)
    ) ** 2
    return support / (1 + surprise / 16)
