"""Bundle adjustment of corners that are projected here, through a known lens on a known path."""

import math

import numpy as np
import pytest

from calibration import Lens, Pose
from calibration.bundle import LensInTurn, fit_turn
from calibration.estimate import Estimate
from calibration.lens_learning import ANY_BARREL, LensEstimator
from tests.support import fisheye

SIZE = (432, 240)


def fitted(lens, turn_deg, seed=0):
    rng = np.random.default_rng(seed)
    rays = lens.rays_from_pixels(rng.uniform((0, 0), (432, 170), (90, 2)))
    corners = np.insert(rays, 2, 1, 1) * rng.uniform(12, 70, (90, 1))
    tracks = []
    for share in np.linspace(-0.5, 0.5, 9):
        yaw, along_m = math.radians(turn_deg) * share, 12 * share
        corners[:5, 0] += 0.4  # crossing traffic
        seen = corners - along_m * np.array([math.sin(yaw / 2), 0, math.cos(yaw / 2)])
        seen = seen @ Pose(1, rng.normal(0, 0.003), 0, yaw).camera_from_road.T
        pixels = lens.pixels_from_rays(seen[:, :2] / seen[:, 2:]) + rng.normal(0, 0.1, (90, 2))
        is_inside = ((pixels > 0) & (pixels < SIZE)).all(1, keepdims=True) | (share == 0)
        tracks.append(np.where(is_inside, (pixels - (216, 120)) / 216, np.nan))
    steps = fit_turn(np.array(tracks), 1 / 216, ANY_BARREL)
    with pytest.raises(StopIteration) as end:
        while True:
            next(steps)
    return end.value.value


@pytest.mark.parametrize(
    ("lens", "turn_deg"),
    [(Lens.from_fov(SIZE, 55), 25), (Lens.from_fov(SIZE, 100), -35), (fisheye(SIZE, 125), 35)],
)
def test_a_turn_gives_the_focal_length_and_the_distortion(lens, turn_deg):
    turn, focal = fitted(lens, turn_deg), lens.fx / 216
    assert math.exp(turn.log_focal.value) == pytest.approx(focal, rel=0.04)
    assert turn.barrel.value == pytest.approx(lens.is_distorted / (3 * focal**2), abs=0.02)


def test_driving_straight_gives_none():
    assert fitted(Lens.from_fov(SIZE, 80), 0) is None


def test_turns_that_disagree_leave_the_lens_unknown():
    estimator = LensEstimator()
    estimator.update(LensInTurn(Estimate(0.0, 0.05), Estimate(0.0, 0.02)))
    assert estimator.learned.focal == pytest.approx(1)
    estimator.update(LensInTurn(Estimate(0.7, 0.05), Estimate(0.0, 0.02)))
    assert estimator.learned is None
