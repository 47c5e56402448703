"""Groups keypoints into boundaries and polishes the whole road against pixel error."""

from dataclasses import dataclass

import numpy as np

from calibration.arrays import Array
from perception.lanes.keypoints import Keypoints
from perception.lanes.shape import MIN_DROP_PX, RoadShape, rectify

MAX_OFFSET = 9.0  # camera heights; beyond the second boundary of any road
OWN_LANE_WITHIN = 1.5  # camera heights
BINS = 160
MAX_BOUNDARIES = 6
MIN_SUPPORT = 3.0  # total keypoint weight; a keypoint stands for about 5 px of line
ANGLE_TOLERANCE_RAD = np.radians(14)
# Neighbouring keypoints err together, so each counts as a much noisier measurement than it is.
KEYPOINT_NOISE_PX = 3.5
# Real boundaries are not quite parallel: lanes merge, roads are cambered, lenses bend lines.
SHIFT_DEVIATION_PX = 3.0

_BIN_SCALE = BINS / (2 * np.arcsinh(MAX_OFFSET))
_BIN_BLUR = np.exp(-0.5 * (np.arange(-4, 5) / 1.6) ** 2)


@dataclass(frozen=True)
class ShapePrior:
    mean: RoadShape
    covariance: Array  # 3x3


@dataclass(frozen=True)
class RoadFit:
    start: RoadShape
    shape: RoadShape
    covariance: Array
    # By boundary:
    offsets: Array
    shifts: Array  # added to u
    supports: Array
    far_drops: Array  # how near the horizon it is seen
    inliers: Array  # by keypoint

    @property
    def support(self) -> float:
        return float(self.supports.sum())


def fit_road(
    keypoints: Keypoints,
    start: RoadShape,
    prior: ShapePrior,
    focal: float,
    min_gap: float,
    rounds: int,
) -> RoadFit | None:
    """Boundaries are `min_gap` camera heights apart or more. A round regroups, then steps twice."""
    shape, prior_precision = np.array(start), np.linalg.inv(prior.covariance)
    for remaining in reversed(range(rounds)):
        points = rectify(shape, keypoints.u, keypoints.v, focal)
        drops, offsets = points.drops, points.offsets
        turn = (points.angles - keypoints.angles) / ANGLE_TOLERANCE_RAD
        weights = keypoints.weights * (drops > MIN_DROP_PX) / (1 + turn**4)
        boundaries = _peaks(offsets, weights * np.minimum(drops / 20, 1), keypoints.paint, min_gap)
        count = len(boundaries)
        if not count:
            return None
        owners = np.abs(offsets[:, None] - boundaries).argmin(1)
        member = np.eye(count)[owners]
        shifts = np.zeros(count)
        shift_precision = 1 / (SHIFT_DEVIATION_PX**2 * (1 + boundaries**2))
        for is_moved, looseness in enumerate((2.0, 1.0 + remaining / 2)):
            if is_moved:
                points = rectify(shape, keypoints.u, keypoints.v, focal)
            drops, offsets, along_u, along_v, per_bend = points
            error_u = (offsets - boundaries[owners]) * drops - shifts[owners]
            across = 1 / (along_u**2 + along_v**2)  # squared pixels off the line, per unit error
            tolerance = looseness * (2.0 + 0.012 * drops)
            inliers = weights / (1 + error_u**2 * across / tolerance**2) ** 2

            jacobian = np.column_stack(
                [np.ones_like(drops), -along_u, per_bend, member * drops[:, None], member]
            )
            weighted = jacobian.T * (inliers * across / KEYPOINT_NOISE_PX**2)
            precision = weighted @ jacobian + np.diag([0, 0, 0, *np.ones(count), *shift_precision])
            precision[:3, :3] += prior_precision
            pull = np.concatenate(
                [prior_precision @ (prior.mean - shape), 0 * shifts, -shift_precision * shifts]
            )
            covariance = np.linalg.inv(precision)
            step = covariance @ (weighted @ error_u + pull)
            shape = shape + step[:3]
            boundaries = boundaries + step[3:-count]
            shifts = shifts + step[-count:]

    is_inlier = error_u**2 * across < (1.5 * tolerance) ** 2
    supports = (weights * is_inlier) @ member
    far_drops = np.where(
        (is_inlier & (weights > 0.25))[:, None] * member, drops[:, None], drops.max()
    ).min(0)
    kept = supports >= MIN_SUPPORT
    if not kept.any():
        return None
    by_boundary = boundaries[kept], shifts[kept], supports[kept], far_drops[kept]
    fitted = RoadShape(*shape.tolist())
    return RoadFit(start, fitted, covariance[:3, :3], *by_boundary, is_inlier & kept[owners])


def _peaks(offsets: Array, weights: Array, paint: Array, min_gap: float) -> Array:
    """Offsets where keypoints pile up, left to right. Bins widen outwards, as the noise does.

    Of two that are too close, the one with more paint stays. Paint far to the side counts for
    less: it lies flat in the picture, so that a short mark such as an arrow gives many keypoints.
    """
    bins = np.round(np.arcsinh(offsets) * _BIN_SCALE + BINS / 2).astype(int).clip(0, BINS)
    votes, painted = (
        np.convolve(np.bincount(bins, each, BINS + 1)[1:BINS], _BIN_BLUR, "same")
        for each in (weights, weights * paint)
    )
    tops = np.flatnonzero((votes[1:-1] >= votes[:-2]) & (votes[1:-1] > votes[2:])) + 1
    tops = tops[votes[tops] > MIN_SUPPORT / 2]
    places = np.sinh((tops + 1 - BINS / 2) / _BIN_SCALE)
    strengths = painted[tops] / np.abs(places).clip(OWN_LANE_WITHIN) ** 2
    peaks: list[float] = []
    for offset in places[np.argsort(-strengths)].tolist():
        if all(abs(offset - stronger) > min_gap for stronger in peaks):
            peaks.append(offset)
    return np.sort(peaks[:MAX_BOUNDARIES])
