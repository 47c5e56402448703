import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calibration import CameraError, read_camera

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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_reads_ros_yaml_however_it_was_saved(tmp_path, encoding, newline):
    path = tmp_path / "camera.yaml"
    path.write_text(ROS, encoding, newline=newline)
    lens = read_camera(path).lens
    assert (lens.size, lens.fx, lens.fy) == ((640, 480), 451.2, 452.9)
    assert (lens.cx, lens.cy) == pytest.approx((324.6, 234.7))
    assert lens.distortion == (-0.04, 0.028, -0.005, 0.0009, 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ROS.replace("image_width: 640", ""), "image_width"),
        (ROS.replace("451.2", "451,2"), "10 numbers"),
        (ROS.replace("451.2", ".nan"), "not a number"),
        (ROS.replace("451.2", "-451.2"), "does not describe"),
        (ROS.replace("plumb_bob", "equidistant"), "cannot have 5"),
        (ROS.replace("plumb_bob", "omni"), "omni"),
        ("a: [1, 2\nb: 3", "line 2"),
        ("[" * 5000, "not YAML"),
        ("#" * 200_000, "over 128 KB"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, text, cause):
    path = tmp_path / "camera.yaml"
    path.write_text(text)
    with pytest.raises(CameraError, match=rf"camera\.yaml.*{cause}"):
        read_camera(path)


@given(st.integers(0, len(ROS)), st.integers(0, 30), st.binary(max_size=8))
def test_a_damaged_file_is_read_or_refused_but_never_crashes(
    tmp_path_factory, start, cut, inserted
):
    path = tmp_path_factory.mktemp("fuzz") / "camera.yaml"
    path.write_bytes(ROS.encode()[:start] + inserted + ROS.encode()[start + cut :])
    with contextlib.suppress(CameraError):
        assert read_camera(path).lens.fx > 0
