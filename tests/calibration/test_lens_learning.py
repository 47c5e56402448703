"""Learning a lens from pictures of poles, drawn through lenses whose truth is known."""

import math

import numpy as np
import pytest

from calibration import Lens
from calibration.estimate import NINE_IN_TEN, Estimate
from calibration.lens_doubt import LensDoubt
from calibration.lens_learning import LearnedLens, LensEstimator, barrel_lens, surest
from calibration.parallel_vehicles import Vehicles
from calibration.straight_edges import find_arcs
from tests.support import fisheye, poles_through

SIZE = (864, 480)
EVERYWHERE = np.ones((1, 1), bool)


def learned_from(pictures, tag=None):
    estimator = LensEstimator(tag)
    for picture in pictures:
        estimator.update(find_arcs(picture, EVERYWHERE))
    return estimator.learned


@pytest.mark.parametrize("fov_deg", [100, 130])
def test_a_fisheye_is_learned_from_bent_poles(fov_deg):
    true = fisheye(SIZE, fov_deg)
    learned = learned_from(poles_through(true, seed) for seed in range(3))
    assert learned.lens(SIZE).fx == pytest.approx(true.fx, rel=0.05)
    assert learned.lens(SIZE).horizontal_fov_deg == pytest.approx(fov_deg, rel=0.06)
    assert learned.doubt.origin == "learned"


def test_a_fisheye_of_another_kind_is_within_the_stated_error():
    stereographic = Lens(SIZE, 400, 400, 432, 240, "fisheye", (1 / 12, 1 / 120, 0, 0))
    learned = learned_from(poles_through(stereographic, seed) for seed in range(3))
    assert abs(math.log(learned.lens(SIZE).fx / 400)) < NINE_IN_TEN * learned.doubt.deviation


@pytest.mark.parametrize("fov_deg", [50, 110])
def test_a_lens_that_bends_nothing_stays_unknown(fov_deg):
    assert learned_from(poles_through(Lens.from_fov(SIZE, fov_deg), s) for s in range(3)) is None


def test_curved_things_on_one_side_or_in_one_place_are_no_lens():
    one_side = poles_through(fisheye(SIZE, 120), 0)
    one_side[:, SIZE[0] // 2 :] = 128
    assert learned_from([one_side] * 5) is None
    pillars = poles_through(fisheye(SIZE, 120), 0)[:, :70]
    street = [poles_through(Lens.from_fov(SIZE, 70), seed) for seed in range(3)]
    for picture in street:
        picture[:, :70], picture[:, -70:] = pillars, pillars[:, ::-1]
    assert learned_from(street * 3) is None


def test_a_tag_gives_the_focal_length_and_the_poles_add_the_distortion():
    true = fisheye(SIZE, 120)
    tag = Estimate(math.log(2 * true.fx / SIZE[0]), 0.06)
    assert learned_from([], tag).lens(SIZE) == barrel_lens(SIZE, pytest.approx(true.fx), 0)
    learned = learned_from([poles_through(true, 0)], tag)
    assert learned.lens(SIZE).horizontal_fov_deg == pytest.approx(120, abs=4)
    assert learned.doubt.origin == "file"


def cars_through(lens, seed, askew=1):
    """Six along the road and some across it, with the errors of the network's angles."""
    rng, unit = np.random.default_rng(seed), lens.size[0] / 2
    aside_m = rng.choice([-6.5, -3.5, 0, 3.5, 6], 6 + askew)
    ahead_m = rng.uniform(7, 35, len(aside_m))
    columns = lens.pixels_from_rays(np.column_stack([aside_m / ahead_m, 0 * aside_m]))[:, 0] - unit
    angles_rad = -np.arctan(aside_m / ahead_m) + rng.normal(0.02, 0.05, len(aside_m))
    angles_rad[:askew] = rng.uniform(-1.5, 1.5, askew)
    heights_px = lens.fy * 1.5 / ahead_m
    seen = (columns / unit, heights_px / unit, angles_rad, heights_px)
    return Vehicles(*(each[np.abs(columns) < unit] for each in seen))


@pytest.mark.parametrize("fov_deg", [55, 75, 105])
def test_cars_along_the_road_give_a_lens_that_bends_nothing(fov_deg):
    true, estimator = Lens.from_fov(SIZE, fov_deg), LensEstimator()
    for seed in range(25):
        estimator.update(cars_through(true, seed))
    assert estimator.learned.lens(SIZE).fx == pytest.approx(true.fx, rel=0.06)


def test_cars_and_poles_together_give_a_fisheye():
    true, estimator = fisheye(SIZE, 125), LensEstimator()
    for seed in range(25):
        estimator.update(cars_through(true, seed))
    estimator.update(find_arcs(poles_through(true, 0), EVERYWHERE))
    assert estimator.learned.lens(SIZE).fx == pytest.approx(true.fx, rel=0.05)
    assert estimator.learned.doubt.deviation < 0.07


def test_the_car_ahead_says_nothing_of_the_lens():
    estimator = LensEstimator()
    for _ in range(100):
        estimator.update(Vehicles(*np.array([[0.02], [0.2], [-0.01], [80.0]])))
    assert estimator.learned is None


def test_what_is_remembered_is_used_while_it_is_surer_and_not_contradicted():
    def lens(focal, deviation):
        return LearnedLens(focal, 0.0, LensDoubt("learned", deviation))

    remembered = lens(1.2, 0.05)
    assert surest(None, remembered) == surest(lens(1.3, 0.2), remembered) == remembered
    assert surest(lens(1.3, 0.04), remembered).focal == 1.3
    assert surest(lens(2.6, 0.1), remembered).focal == 2.6
