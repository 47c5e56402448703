import pytest
from cyclopts import CycloptsError

from app.cli import cli
from app.options import Thresholds
from calibration import Camera
from perception.reporting import Reporter


def options_from(*typed):
    _, bound, _ = cli.parse_args(["demo", *typed], exit_on_error=False, print_error=False)
    return bound.kwargs["options"]


def test_every_number_is_read_as_people_type_it():
    options = options_from(
        *("--fov", "92,5°", "--camera-height", "4ft 5in", "--lane-width", "3,6 m"),
        *("--min-score", "40%", "--sensitivity", "1,2", "--fps", "29,97", "--rotate", "270°"),
    )
    camera = options.camera_at(None, Camera(), Reporter())
    assert (camera.fov_deg, camera.mount.height_m, camera.lane_width_m) == pytest.approx(
        (92.5, 53 * 0.0254, 3.6)
    )
    assert (options.thresholds(), options.fps, options.rotate) == ((0.4, 1.2), 29.97, 270)


@pytest.mark.parametrize(
    ("option", "text"),
    [("--fov", "wide"), ("--min-score", "nan"), ("--min-score", "35"), ("--rotate", "45")],
)
def test_a_bad_number_is_refused_by_its_option_s_name(option, text):
    with pytest.raises(CycloptsError, match=f"(?s){text}.*{option}|{option}.*{text}"):
        options_from(option, text)


def test_an_option_typed_at_its_default_beats_a_remembered_value():
    remembered = Thresholds(0.8, 1.4)
    assert options_from("--min-score", "0.35").thresholds(remembered) == (0.35, 1.4)
    assert options_from("--sensitivity", "1").thresholds(remembered) == (0.8, 1.0)
