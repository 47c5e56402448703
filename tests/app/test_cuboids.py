"""3D boxes on the picture, against a plain projection of the true corners."""

from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.overlay.cuboids import cuboids, visible_edges
from calibration import Lens, Pose
from perception import SceneObject

LENS, HEIGHT_M, SIZE_M = Lens((1280, 720), 900, 900, 640, 360), 1.4, (4.4, 1.8, 1.6)
SIDES = ((1, 1), (1, -1), (-1, -1), (-1, 1))


def drawn_and_true(right_m, ahead_m, heading_deg):
    heading = np.radians(heading_deg)
    front, right = np.array(
        [[np.sin(heading), np.cos(heading)], [np.cos(heading), -np.sin(heading)]]
    )
    corners = [(right_m, ahead_m) + 2.2 * a * front + 0.9 * b * right for a, b in SIDES]
    true = np.array(
        [[(640 + 900 * x / z, 360 + 900 * y / z) for x, z in corners] for y in (HEIGHT_M, -0.2)]
    )
    box = (*true.min((0, 1)), *true.max((0, 1)))
    nearest_m = min(z for _, z in corners)
    car = SceneObject("car", 1, box, nearest_m, right_m, heading_deg=heading_deg, size_m=SIZE_M)
    return cuboids([car], SimpleNamespace(lens=LENS, pose=Pose(HEIGHT_M)))[0], true


@given(st.floats(-5, 5), st.floats(10, 40), st.floats(-180, 180))
def test_the_corners_are_where_the_true_ones_are(right_m, ahead_m, heading_deg):
    drawn, true = drawn_and_true(right_m, ahead_m, heading_deg)
    assert drawn == pytest.approx(true, abs=0.1)


@pytest.mark.parametrize(("right_m", "heading_deg", "sides"), [(0, 0, 1), (4, 0, 2), (0, 40, 2)])
def test_only_the_sides_that_face_the_camera_are_drawn(right_m, heading_deg, sides):
    drawn, true = drawn_and_true(right_m, 12, heading_deg)
    edges = visible_edges(drawn)
    assert len(edges) == sides
    assert all(each[:, 1].max() == pytest.approx(true[..., 1].max()) for each in edges)
