import math

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from calibration import Camera, CameraError, Lens, Pose

LENSES = [
    Lens((1280, 720), 900, 905, 650, 350),
    Lens((1280, 720), 1157, 1151, 670, 388, "pinhole", (-0.26, 0.07, -0.0003, 0.0004, -0.02)),
    Lens((1280, 960), 560, 561, 651, 499, "pinhole", (-0.23, 0.06, 0.001, -0.002, -0.0075)),
    Lens((720, 540), 347, 347, 342, 271, "fisheye", (-0.04, -0.004, 0.004, -0.002)),
]
angles = st.floats(-0.3, 0.3)
poses = st.builds(Pose, st.floats(0.3, 4), angles, angles, angles)


@given(st.sampled_from(LENSES), st.floats(0.05, 0.95), st.floats(0.05, 0.95))
def test_a_pixel_comes_back_from_its_ray(lens, across, down):
    pixel = np.multiply([[across, down]], lens.size)
    assert lens.pixels_from_rays(lens.rays_from_pixels(pixel)) == pytest.approx(pixel, abs=0.05)


def test_barrel_distortion_follows_its_formula():
    lens = Lens((1000, 1000), 500, 500, 500, 500, "pinhole", (-0.2, 0, 0, 0))
    expected = 500 + 500 * 0.5 * (1 - 0.2 * 0.5**2)
    assert lens.pixels_from_rays(np.array([0.5, 0.0])) == pytest.approx([expected, 500])


@pytest.mark.parametrize("lens", LENSES[1:3])
def test_rays_far_outside_the_field_do_not_fold_back_into_the_picture(lens):
    rays = np.column_stack([np.linspace(2.5, 50, 200), np.zeros(200)])
    assert (lens.pixels_from_rays(rays)[:, 0] > lens.size[0]).all()


@given(poses, st.floats(-8, 8), st.floats(8, 90))
def test_a_road_point_comes_back_from_its_ray(pose, x, z):
    assert pose.road_from_rays(pose.rays_from_road(np.array([x, z]))) == pytest.approx(
        [x, z], abs=1e-6
    )


@given(poses)
def test_the_far_road_meets_the_horizon(pose):
    far = pose.rays_from_road(np.array([[1e7, 1e8]]))
    assert pose.horizon_rays(far[:, 0]) == pytest.approx(far, abs=1e-6)
    assert np.isnan(pose.road_from_rays(far - (0, 0.01))).all()


def test_the_signs_of_pitch_roll_and_yaw():
    ahead = np.array([0.0, 1e9])
    assert Pose(1, pitch_rad=0.1).rays_from_road(ahead) == pytest.approx([0, -math.tan(0.1)])
    assert Pose(1, yaw_rad=0.1).rays_from_road(ahead) == pytest.approx(
        [-math.tan(0.1), 0], abs=1e-8
    )
    assert Pose(1, roll_rad=0.1).horizon_rays(np.array([1.0]))[0, 1] == pytest.approx(math.tan(0.1))


def test_field_of_view_agrees_with_opencv():
    lens = Camera(fov_deg=83).lens_for((1920, 1080))
    matrix = np.array([[lens.fx, 0, lens.cx], [0, lens.fy, lens.cy], [0, 0, 1]])
    assert cv2.calibrationMatrixValues(matrix, lens.size, 0, 0)[0] == pytest.approx(83)
    assert lens.horizontal_fov_deg == pytest.approx(83)


def test_a_calibration_scales_to_the_same_shape_only():
    camera = Camera(LENSES[0])
    assert camera.lens_for((1920, 1080)).fx == pytest.approx(1350)
    with pytest.raises(CameraError, match=r"1280x720.*640x480"):
        camera.lens_for((640, 480))


@pytest.mark.parametrize(
    "given_", [{"height_m": -1}, {"height_m": 165}, {"height_m": math.nan}, {"fov_deg": 180}]
)
def test_impossible_cameras_are_refused(given_):
    with pytest.raises(CameraError, match="must be from"):
        Camera(fov_deg=given_.get("fov_deg")).with_height(given_.get("height_m"))
