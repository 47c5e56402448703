"""Learning a lens from pictures of poles, drawn through lenses whose truth is known."""

import math

import numpy as np
import pytest

from calibration import Lens
from calibration.estimate import NINE_IN_TEN, Estimate
from calibration.lens_learning import LensEstimator, barrel_lens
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
