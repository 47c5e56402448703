"""A lens from corners that were followed through a turn, by bundle adjustment.

Two views of a turn give only its angle times the focal length. Many views part them, since each
corner must stay at one place in the world. Lengths and `barrel` are as in `straight_edges`.
"""

import math
from collections.abc import Generator
from typing import NamedTuple

import cv2
import numpy as np

from calibration.arrays import Array
from calibration.estimate import Estimate

FIRST_NEARNESS = 0.3  # the length of the whole path, over a corner's distance
LOOSEST_LOG_FOCAL = 0.1
ROUNDS, LENS_HELD_FOR_ROUNDS = 32, 6  # the path and the corners must first be roughly right
# Corners further off than this count for less and less. It narrows as the fit improves.
FIRST_REACH_PX, LAST_REACH_PX, NARROWING = 8.0, 0.5, 0.7
WORST_MEDIAN_PX = 0.5
RIVAL_WITHIN = 1.3  # of the best cost: a fit this good that says otherwise leaves the lens open
GAUGE = 0.1  # a slight pull on every unknown, since nothing fixes the scale or the middle view
STEP = 1e-6


class LensInTurn(NamedTuple):
    log_focal: Estimate
    barrel: Estimate


class _State(NamedTuple):
    lens: Array  # log focal length, barrel
    poses: Array  # (views, 6): a rotation vector and a position, from the middle view
    nearness: Array  # (corners,): inverse depth in the middle view


class _Bundle:
    def __init__(self, tracks: Array, pixel: float, barrel: Estimate) -> None:
        self.middle, self._barrel = len(tracks) // 2, barrel
        self.is_seen = np.isfinite(tracks[..., 0])
        self.is_seen[self.middle] = False  # it defines the corners, so it has no error
        self._seen, self._per_px = np.nan_to_num(tracks), self.is_seen[..., None] / pixel
        self._radii2 = np.vecdot(self._seen, self._seen)[..., None]

    def first_guess(self, focal: float, barrel: float) -> _State:
        """Driving straight on, and turned by as much as most corners moved."""
        views, corners = self.is_seen.shape
        poses, bearings = np.zeros((views, 6)), np.arctan(self._seen[..., 0] / focal)
        poses[:, 5] = (np.arange(views) - self.middle) / views
        for view in np.flatnonzero(self.is_seen.any(1)):
            poses[view, 1] = np.median((bearings[self.middle] - bearings[view])[self.is_seen[view]])
        lens = np.array([math.log(focal), barrel])
        return _State(lens, poses, np.full(corners, FIRST_NEARNESS))

    def errors_px(self, state: _State) -> Array:
        """(views, corners, 2)."""
        focal, bent = math.exp(state.lens[0]), state.lens[1] * self._radii2
        shrink = np.maximum(1 - bent - bent**2 / 5, 0.1)
        straight = self._seen / shrink
        rays = np.insert(straight[self.middle] / focal, 2, 1.0, axis=1)
        rotations = np.array([cv2.Rodrigues(pose[:3])[0] for pose in state.poses])
        points = (rays - state.nearness[:, None] * state.poses[:, None, 3:]) @ rotations
        expected = focal * points[..., :2] / np.maximum(points[..., 2:], 0.05)
        # Back to the picture's own pixels, or less distortion would always seem to fit better.
        return (expected - straight) * shrink**1.5 * self._per_px

    def cost(self, state: _State, reach_px: float) -> float:
        errors = self.errors_px(state)
        from_prior = ((state.lens[1] - self._barrel.value) / self._barrel.deviation) ** 2
        return reach_px**2 * np.log1p(np.vecdot(errors, errors) / reach_px**2).sum() + from_prior

    def linearised(self, state: _State, reach_px: float) -> _NormalEquations:
        errors, (views, corners) = self.errors_px(state), self.is_seen.shape
        weights = 1 / np.sqrt(1 + np.vecdot(errors, errors)[..., None] / reach_px**2)

        def slopes(name: str, steps: Array) -> Array:
            moved = (state._replace(**{name: getattr(state, name) + STEP * by}) for by in steps)
            return (
                np.stack([(self.errors_px(each) - errors) * weights for each in moved], -1) / STEP
            )

        # An error depends on one view and one corner, so all of a kind can be moved at once.
        by_pose, by_lens = slopes("poses", np.eye(6)), slopes("lens", np.eye(2))
        by_corner, errors = slopes("nearness", np.ones(1)), (errors * weights)[..., None]
        both = np.concatenate([by_pose, by_lens], -1)
        flat = both.reshape(views, -1, 8)
        size = 6 * views + 2
        own, gradient, shared = GAUGE * np.eye(size), np.zeros(size), np.zeros((size, corners))
        for view in range(views):
            at = np.r_[6 * view : 6 * view + 6, size - 2, size - 1]
            own[np.ix_(at, at)] += flat[view].T @ flat[view]
            gradient[at] += flat[view].T @ errors[view].ravel()
            shared[at] += (both[view] * by_corner[view]).sum(1).T
        own[-1, -1] += self._barrel.deviation**-2
        gradient[-1] += (state.lens[1] - self._barrel.value) / self._barrel.deviation**2
        of_corners = ((by_corner * other).sum((0, 2, 3)) for other in (by_corner, errors))
        return _NormalEquations(own, gradient, shared, *of_corners)


class _NormalEquations(NamedTuple):
    """Of the poses and then the lens; and of the corners, whose own part is diagonal."""

    own: Array
    gradient: Array
    shared: Array
    corners_own: Array
    corners_gradient: Array

    def reduced(self, damping: float) -> tuple[Array, Array]:
        """The Schur complement, with the corners eliminated; and their diagonal."""
        diagonal = (self.corners_own + 1) * (1 + damping)
        own = self.own + damping * np.diag(self.own.diagonal())
        return own - (self.shared / diagonal) @ self.shared.T, diagonal

    def stepped(self, state: _State, damping: float, holds_lens: bool) -> _State:
        matrix, diagonal = self.reduced(damping)
        gradient = self.gradient - self.shared @ (self.corners_gradient / diagonal)
        step, free = np.zeros(len(matrix)), np.s_[: -2 if holds_lens else None]
        step[free] = -np.linalg.solve(matrix[free, free], gradient[free])
        nearness = state.nearness - (self.corners_gradient + step @ self.shared) / diagonal
        lens = state.lens + step[-2:].clip(-0.3, 0.3)
        return _State(lens, state.poses + step[:-2].reshape(-1, 6), np.maximum(nearness, 0))


def fit_turn(
    tracks: Array, pixel: float, barrel: Estimate
) -> Generator[None, None, LensInTurn | None]:
    """None unless they fix the focal length. It yields often, to be spread over frames.

    `tracks` is (views, corners, 2): NaN where lost, but never in the middle view. `pixel` is the
    size of one, and `barrel` what is known already.
    """
    bundle = _Bundle(tracks, pixel, barrel)
    from_wide = yield from _adjust(bundle, bundle.first_guess(0.8, barrel.value + barrel.deviation))
    from_long = yield from _adjust(bundle, bundle.first_guess(2.4, barrel.value - barrel.deviation))
    (cost, best), (rival_cost, rival) = sorted((from_wide, from_long), key=lambda fit: fit[0])
    if np.median(np.linalg.norm(bundle.errors_px(best)[bundle.is_seen], axis=1)) > WORST_MEDIAN_PX:
        return None
    # These allow each view of a corner a whole pixel, several times its scatter, since a followed
    # corner's errors persist.
    matrix, _ = bundle.linearised(best, LAST_REACH_PX).reduced(0.0)
    deviations = np.sqrt(np.abs(np.linalg.inv(matrix).diagonal()[-2:]))
    is_rivalled = (
        rival_cost < RIVAL_WITHIN * cost and abs(rival.lens - best.lens)[0] > deviations[0]
    )
    if is_rivalled or not deviations[0] < LOOSEST_LOG_FOCAL:
        return None
    return LensInTurn(*map(Estimate, best.lens.tolist(), deviations.tolist(), strict=True))


def _adjust(bundle: _Bundle, state: _State) -> Generator[None, None, tuple[float, _State]]:
    """By Levenberg-Marquardt. Returns the cost too."""
    damping = 1e-2
    for count in range(ROUNDS):
        reach_px = max(FIRST_REACH_PX * NARROWING**count, LAST_REACH_PX)
        equations, cost = bundle.linearised(state, reach_px), bundle.cost(state, reach_px)
        for _ in range(5):
            tried = equations.stepped(state, damping, count < LENS_HELD_FOR_ROUNDS)
            if bundle.cost(tried, reach_px) < cost:
                state, damping = tried, max(damping / 8, 1e-8)
                break
            damping *= 6
        else:
            if reach_px == LAST_REACH_PX:
                break
            damping = 1e-2
        yield
    return bundle.cost(state, LAST_REACH_PX), state
