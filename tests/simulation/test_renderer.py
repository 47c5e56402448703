"""The simulator's truth, against the pinhole formula and against its own pictures."""

import numpy as np
import pytest

from calibration import Lens, Pose
from simulation.drive import Drive, cruise
from simulation.renderer import Renderer
from simulation.road import Road
from simulation.scenarios import vehicle
from simulation.vehicles import car

LENS = Lens((960, 540), 800, 800, 480, 270)


def test_a_car_stands_where_the_pinhole_formula_puts_it():
    red = vehicle("car", car("saloon", (255, 0, 0)), cruise(20, 0, 3.6))
    image, truth = Renderer(Drive(lens=LENS, mount=Pose(1.5), actors=(red,))).render(0)
    (found,) = truth.objects
    assert (found.distance_m, found.lateral_m) == pytest.approx((20, 3.6))
    assert found.box[3] == pytest.approx(270 + 800 * 1.5 / 20.85, abs=1.5)  # under the rear axle
    rows, columns = np.nonzero(image[..., 2] > 2.5 * image[..., 1].astype(int))
    assert [columns.min(), rows.min(), columns.max()] == pytest.approx(found.box[:3], abs=6)
    assert truth.depth_m[469, 480] == pytest.approx(800 * 1.5 / 199.5)


def test_the_true_boundaries_lie_on_the_paint_of_a_bend():
    road = Road(lambda station: 0 * station + 1 / 200, lanes_left=0, lanes_right=0, wear=0)
    image, truth = Renderer(Drive(road, LENS, Pose(1.5, 0.05, 0.03, -0.02))).render(2)
    for line in truth.boundaries:
        columns, rows = line[(line[:, 1] > 270) & (line[:, 1] < 440)].astype(int).T
        assert len(rows) > 10
        assert image[rows, columns, 2].min() > 190


def test_a_steady_bend_is_a_circle():
    road = Road(lambda station: 0 * station + 1 / 200)
    points = road.world_from_place(np.linspace(-100, 300, 9), 0.0)
    assert np.linalg.norm(points - (200, 0), axis=1) == pytest.approx(200, abs=0.01)
