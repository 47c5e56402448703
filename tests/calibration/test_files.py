import contextlib
import math

import cv2
import numpy as np
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from calibration import Camera, CameraError, Lens, Mount, read_camera
from calibration.files import camera_yaml
from calibration.lengths import parse_length_m
from recordings.camera_library import folder, open_camera, remembered_camera, save_camera

ROS = """\
image_width: 640
image_height: 480
camera_name: front
camera_matrix:
  rows: 3
  cols: 3
  data: [451.2, 0, 324.1, 0, 452.9, 234.2, 0, 0, 1]
distortion_model: plumb_bob
distortion_coefficients:
  rows: 1
  cols: 5
  data: [-0.04, 0.028, -5e-3, 0.0009, 0]
"""
KALIBR = """\
cam0:
  camera_model: pinhole
  distortion_model: radtan
  distortion_coeffs: [-0.04, 0.028, -0.005, 0.0009]
  intrinsics: [451.2, 452.9, 324.1, 234.2]
  resolution: [640, 480]
"""


def assert_is_the_lens(lens):
    assert (lens.size, lens.fx, lens.fy, lens.model) == ((640, 480), 451.2, 452.9, "pinhole")
    assert (lens.cx, lens.cy) == pytest.approx((324.6, 234.7))
    assert lens.distortion[:4] == (-0.04, 0.028, -0.005, 0.0009)


@pytest.mark.parametrize("text", [ROS, KALIBR], ids=["ros", "kalibr"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_reads_yaml_however_it_was_saved(tmp_path, text, encoding, newline):
    (tmp_path / "camera.yaml").write_text(text, encoding, newline=newline)
    assert_is_the_lens(read_camera(tmp_path / "camera.yaml").lens)


@pytest.mark.parametrize("name", ["camera.yml", "camera.xml"])
def test_reads_what_opencv_writes(tmp_path, name):
    storage = cv2.FileStorage(str(tmp_path / name), cv2.FILE_STORAGE_WRITE)
    storage.write("image_width", 640)
    storage.write("image_height", 480)
    storage.write("camera_matrix", np.array([[451.2, 0, 324.1], [0, 452.9, 234.2], [0, 0, 1]]))
    storage.write("distortion_coefficients", np.array([[-0.04, 0.028, -0.005, 0.0009, 0]]).T)
    storage.release()
    assert_is_the_lens(read_camera(tmp_path / name).lens)


@pytest.mark.parametrize(
    ("name", "size", "fx", "model", "coefficients"),
    [
        ("ros_plumb_bob_ost.yaml", (640, 480), 451.217, "pinhole", 5),
        ("ros_rational_polynomial.yaml", (2880, 1860), 1519.734, "pinhole", 14),
        ("ros_equidistant.yaml", (720, 540), 347.548, "fisheye", 4),
        ("kalibr_equidistant_camchain.yaml", (752, 480), 461.487, "fisheye", 4),
        ("opencv_left_intrinsics.yml", (640, 480), 535.916, "pinhole", 5),
        ("kitti_calib_cam_to_cam.txt", (1242, 375), 721.538, "pinhole", 0),
        ("kitti_object_000000.txt", (1224, 370), 707.049, "pinhole", 0),
    ],
)
def test_reads_each_tool_s_real_file(data, name, size, fx, model, coefficients):
    lens = read_camera(data / "boards" / "files" / name).lens_for(size)
    assert (lens.fx, lens.model, len(lens.distortion)) == (
        pytest.approx(fx, abs=1e-3),
        model,
        coefficients,
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ROS.replace("image_width: 640", ""), "no image_width"),
        (ROS.replace("451.2", "451,2"), "10 numbers"),
        (ROS.replace("0.028", "0,028"), "6 numbers"),
        (ROS.replace("451.2", ".nan"), "not a number"),
        (ROS.replace("451.2", "-451.2"), "does not describe"),
        (ROS.replace("plumb_bob", "equidistant"), "cannot have 5"),
        (ROS.replace("plumb_bob", "omni"), "not one of"),
        (
            ROS.replace("distortion_model", "#").replace(": 5", ": 4").replace("9, 0]", "9]"),
            "pinhole's or a fisheye's",
        ),
        (ROS + "image_width: 320", "image_width twice"),
        (ROS + "roadsight: {height_m: -1.2}", "height must be from"),
        (ROS + "roadsight: {hieght_m: 1.2}", "hieght_m"),
        (ROS + "roadsight: {version: 2}", "newer"),
        (KALIBR + KALIBR.replace("cam0", "cam1"), "cam0 and cam1"),
        ("a: [1, 2\nb: 3", "line 2"),
        ("[" * 5000, "not YAML"),
        ("#" * 600_000, "over 512 KB"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, text, cause):
    (tmp_path / "camera.yaml").write_text(text)
    with pytest.raises(CameraError, match=rf"camera\.yaml.*{cause}"):
        read_camera(tmp_path / "camera.yaml")


@given(
    st.sampled_from([ROS, KALIBR]),
    st.integers(0, len(ROS)),
    st.integers(0, 30),
    st.binary(max_size=8),
)
def test_a_damaged_file_is_read_or_refused_but_never_crashes(
    tmp_path_factory, text, start, cut, inserted
):
    path = tmp_path_factory.mktemp("fuzz") / "camera.yaml"
    path.write_bytes(text.encode()[:start] + inserted + text.encode()[start + cut :])
    with contextlib.suppress(CameraError):
        assert read_camera(path).lens.fx > 0


@pytest.mark.parametrize(
    "camera",
    [
        Camera(
            Lens((640, 480), 300, 301, 320.5, 240.5, "fisheye", (1e-5, 0, 0, 0.25)), name="Büs: #1"
        ),
        Camera(
            mount=Mount(height_m=1.2, pitch_deg=-2, yaw_deg=0, bonnet=0.9, lateral_m=-0.3),
            fov_deg=83,
        ),
        Camera(lane_width_m=3.5),
    ],
)
def test_what_is_written_comes_back_and_has_all_that_ros_needs(tmp_path, camera):
    (tmp_path / "c.yaml").write_text(camera_yaml(camera, (640, 480)), "utf-8")
    assert read_camera(tmp_path / "c.yaml") == camera
    ros = yaml.safe_load((tmp_path / "c.yaml").read_bytes())
    for key, rows, columns in (
        ("camera_matrix", 3, 3),
        ("rectification_matrix", 3, 3),
        ("projection_matrix", 3, 4),
    ):
        assert (ros[key]["rows"], ros[key]["cols"], len(ros[key]["data"])) == (
            rows,
            columns,
            rows * columns,
        )
    assert ros["camera_name"].isascii()
    assert ros["camera_name"].isidentifier()


def test_a_saved_camera_is_found_by_name_and_by_source_and_stays_in_its_folder():
    camera = Camera(fov_deg=70, name="../front/cam")
    path = save_camera(camera, (640, 480), "camera:C920")
    assert path.parent == folder()
    assert (
        open_camera(path.__class__(camera.name))
        == read_camera(remembered_camera("camera:C920"))
        == camera
    )
    assert remembered_camera("camera:other") is None


@pytest.mark.parametrize(
    "text", ["1.27", "1,27", " 1,27 m ", "127cm", "127 Centimetres", "50 in", '50"', "1270 mm"]
)
def test_lengths_as_people_type_them(text):
    assert math.isclose(parse_length_m(text), 1.27)


@pytest.mark.parametrize("text", ["", "tall", "1.2.3", "1,270 mm", "3 furlongs", "nan"])
def test_other_text_is_not_a_length(text):
    with pytest.raises(CameraError):
        parse_length_m(text)
