import contextlib

import cv2
import numpy as np
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from calibration import Camera, CameraError, Lens, Mount, read_camera
from calibration.files import camera_yaml
from recordings.store.camera_library import folder, open_camera, remembered_camera, save_camera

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
OST = """\
# oST version 5.0 parameters

[image]
width
640
height
480

[narrow_stereo]
camera matrix
451.2 0 324.1
0 452.9 234.2
0 0 1

distortion
-0.04 0.028 -0.005 0.0009 0
"""
MESSAGE = {
    "height": 480,
    "width": 640,
    "distortion_model": "plumb_bob",
    "D": [-0.04, 0.028, -0.005, 0.0009, 0.0],
    "K": [451.2, 0.0, 324.1, 0.0, 452.9, 234.2, 0.0, 0.0, 1.0],
    "roi": {"x_offset": 0, "y_offset": 0, "height": 0, "width": 0, "do_rectify": False},
}


def echoed(message, ros=1):
    """Three messages, as `rostopic echo` or `ros2 topic echo` prints them."""
    message = {key.lower() if ros == 2 else key: value for key, value in message.items()}
    return "".join(
        yaml.safe_dump({"header": {"seq": n}} | message, default_flow_style=ros == 1 and None)
        + "---\n"
        for n in range(3)
    )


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


@pytest.mark.parametrize(
    "text", [OST, echoed(MESSAGE), echoed(MESSAGE, ros=2)], ids=["ost", "ros 1", "ros 2"]
)
@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_reads_what_ros_tools_print(tmp_path, text, encoding, newline):
    (tmp_path / "camera.txt").write_text(text, encoding, newline=newline)
    assert_is_the_lens(read_camera(tmp_path / "camera.txt").lens)


def test_reads_yaml_pasted_from_a_web_page(tmp_path):
    pasted = ROS.replace("  ", "\xa0 ").replace(": ", ":\xa0")
    (tmp_path / "camera.yaml").write_text(pasted, "utf-8")
    assert_is_the_lens(read_camera(tmp_path / "camera.yaml").lens)


def test_a_message_s_region_of_interest_crops_the_lens(tmp_path):
    region = {"x_offset": 20, "y_offset": 100, "height": 300, "width": 600}
    (tmp_path / "camera.yaml").write_text(echoed(MESSAGE | {"roi": region}))
    lens = read_camera(tmp_path / "camera.yaml").lens
    assert (*lens.size, lens.fx, lens.cx, lens.cy) == pytest.approx((600, 300, 451.2, 304.6, 134.7))


@pytest.mark.parametrize(
    ("name", "size", "matrix", "distortion"),
    [
        ("autoware.yaml", "ImageSize", "CameraMat", "DistCoeff"),
        ("cameraParameters.xml", "cameraResolution", "cameraMatrix", "dist_coeffs"),
    ],
)
def test_reads_autoware_and_opencv_s_interactive_calibration(
    tmp_path, name, size, matrix, distortion
):
    storage = cv2.FileStorage(str(tmp_path / name), cv2.FILE_STORAGE_WRITE)
    storage.startWriteStruct(size, cv2.FileNode_SEQ | cv2.FileNode_FLOW)
    for side in (640, 480):
        storage.write("", side)
    storage.endWriteStruct()
    storage.write("framesCount", 20)
    storage.write(matrix, np.reshape(MESSAGE["K"], (3, 3)))
    storage.write(distortion, np.array([MESSAGE["D"]]))
    storage.release()
    assert_is_the_lens(read_camera(tmp_path / name).lens)


@pytest.mark.parametrize("name", ["ost.txt", "autoware.yaml", "rostopic_echo.yaml"])
def test_three_ros_tools_give_one_lens(data, name):
    lens = read_camera(data / "cases" / name).lens
    assert (lens.size, lens.fx, lens.distortion[-1]) == ((1280, 720), 1157.1, -0.146)


@pytest.mark.parametrize(
    "text",
    [ROS, KALIBR, echoed(MESSAGE), "P2: 700 0 600 0 0 700 180 0 0 0 1 0\n"],
    ids=["ros", "kalibr", "topic", "kitti"],
)
def test_a_mount_can_be_typed_into_any_tool_s_yaml(tmp_path, text):
    mount = "roadsight:\n  height_m: 135 cm\n  pitch_deg: 1,5°\n"
    (tmp_path / "camera.yaml").write_text(text + mount, "utf-8")
    assert read_camera(tmp_path / "camera.yaml").mount == Mount(height_m=1.35, pitch_deg=1.5)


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
        (ROS + "roadsigth: {hieght_m: 1.2}", "roadsigth would be ignored"),
        (ROS + "Roadsight: {height_m: 1.2}", "Roadsight would be ignored"),
        (ROS + "roadsight:\nheight_m: 1.2", "height_m would be ignored"),
        (ROS + "  roadsight:\n    height_m: 1.2", "roadsight would be ignored"),
        (ROS + "camera_height: 1.2", "camera_height would be ignored"),
        (ROS + "roadsight:\n  height_m:1.2", "indented lines"),
        (ROS + "roadsight: {height_m: tall}", "height_m.*not a length"),
        (KALIBR + "  pitch_deg: 2", "pitch_deg would be ignored"),
        (OST + "roadsight:\n  height_m: 1.2", "ost.yaml"),
        (OST + OST, "two cameras"),
        (echoed(MESSAGE) + echoed(MESSAGE | {"width": 800}), "differ in width"),
        (echoed(MESSAGE | {"K": [0.0] * 9}), "never calibrated"),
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
    st.sampled_from([ROS, KALIBR, OST, echoed(MESSAGE)]),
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
        Camera(mount=Mount(height_m=1.2, roll_deg=1.234e-07), learned=("roll_deg",)),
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
