import contextlib
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calibration import CameraError
from calibration.quantities import parse_angle_deg, parse_length_m, parse_number, parse_rate

PARSERS = [parse_angle_deg, parse_length_m, parse_number, parse_rate]


@pytest.mark.parametrize(
    ("parse", "value", "texts"),
    [
        (parse_length_m, 1.27, ["1.27", "1,27", " 1,27\xa0m ", "127cm", "127 Centimetres"]),
        (parse_length_m, 1.27, ["50 in", '50"', "50\u2033", "1270 mm", "\uff11.27"]),
        (parse_length_m, 1.27, ["4ft 2in", "4'2\"", "4' 2", "4 feet, 2 inches", "4\u20192\u201d"]),
        (parse_length_m, -0.4572, ["-1ft 6in", "\u22121.5 ft"]),
        (parse_angle_deg, 92.5, ["92,5", "92.5°", "92.5\xba", "92,5 deg", "92.5 Degrees"]),
        (parse_angle_deg, math.degrees(1.5), ["1.5 rad"]),
        (parse_number, 0.35, ["0,35", ".35", "35%", "35 %", "3.5e-1"]),
        (parse_rate, 29.97, ["29,97", "29.97 fps", "2997/100"]),
    ],
)
def test_numbers_as_people_type_them(parse, value, texts):
    assert [parse(text) for text in texts] == pytest.approx([value] * len(texts))


@pytest.mark.parametrize("parse", PARSERS)
@pytest.mark.parametrize(
    "text", ["", "tall", "1.2.3", "1,270 mm", "3 furlongs", "nan", "inf", "1 2", "3/0"]
)
def test_other_text_is_refused_and_quoted(parse, text):
    with pytest.raises(CameraError, match=f'"{text}"'):
        parse(text)


@given(st.sampled_from(PARSERS), st.floats(-1e6, 1e6).filter(lambda value: abs(value) > 1e-30))
def test_a_printed_number_comes_back_exactly_with_a_point_or_a_comma(parse, value):
    assert parse(repr(value)) == parse(repr(value).replace(".", ",")) == value


@given(st.sampled_from(PARSERS), st.text("019.,-e/ ftinm'\"%°", max_size=10))
def test_any_text_gives_a_finite_number_or_a_message(parse, text):
    with contextlib.suppress(CameraError):
        assert math.isfinite(parse(text))
