"""Numbers, lengths and angles as people type them."""

import math
import re
import unicodedata
from collections.abc import Mapping

from calibration.errors import CameraError

Units = Mapping[str, float]  # a pattern for each unit's spellings, with what one of it is worth

_FEET, _INCHES = r"ft\.?|f(?:oo|ee)t|['\u2019\u2032]", r"in\.?|inch(?:es)?|\"|\u201d|['\u2032]{2}"
_MILLIMETRES = "mm|millimet(?:re|er)s?"
_METRES: Units = {
    "|m|met(?:re|er)s?": 1.0,
    "cm|centimet(?:re|er)s?": 0.01,
    _MILLIMETRES: 0.001,
    _INCHES: 0.0254,
    _FEET: 0.3048,
}
# A Spanish keyboard's ordinal sign, which often stands in for the degree sign, normalises to "o".
_DEGREES: Units = {"|°|o|deg(?:ree)?s?": 1.0, "rad(?:ian)?s?": math.degrees(1)}
_UNSIGNED = r"(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d{1,2})?"
_LONGEST_TEXT = 60


def parse_length_m(text: str) -> float:
    """Reads "1.35", "1,35 m", "135cm", "53 in" or "4ft 5in"."""
    typed = _normalised(text)
    if match := re.fullmatch(
        rf"([-+]?)(\d+) ?(?:{_FEET})[ ,-]*({_UNSIGNED}) ?(?:{_INCHES})?", typed
    ):
        sign, feet, inches = match.groups()
        return float(f"{sign}1") * (int(feet) * _METRES[_FEET] + _float(inches) * _METRES[_INCHES])
    if re.fullmatch(rf"[-+]?\d{{1,2}}[.,]\d{{3}} ?(?:{_MILLIMETRES})", typed):
        raise CameraError(
            f'"{text}" could be thousands of millimetres or a few; leave the separator out.'
        )
    return _parse(text, _METRES, "a length; type one such as 1.35 m, 135 cm or 4 ft 5 in")


def parse_angle_deg(text: str) -> float:
    return _parse(text, _DEGREES, "an angle; type one in degrees, such as 92.5")


def parse_number(text: str, percent: bool = False) -> float:
    """Reads "0.35", "0,35" or "35%". With `percent`, "35" is the same again."""
    return _parse(text, {"": 100**-percent, "%": 0.01}, "a number")


def parse_time_s(text: str) -> float:
    """Seconds, or minutes and perhaps hours before them, as in 1:20."""
    if not (match := re.fullmatch(r"(\d{1,6}:){0,2}(\d{1,9}[.,]?\d*) ?s?", text.strip())):
        raise CameraError(f'"{text}" is not a time such as 80 or 1:20.')
    *larger, _ = text.strip().split(":")
    return parse_number(match[2]) + sum(60**n * int(each) for n, each in enumerate(larger[::-1], 1))


def parse_rate(text: str) -> float:
    """Frames a second: "25", "29,97 fps", or "30000/1001" as FFmpeg gives it."""
    if match := re.fullmatch(r"(\d+) ?/ ?([1-9]\d*)", _normalised(text)):
        return int(match[1]) / int(match[2])
    return _parse(text, {"|fps|hz": 1.0}, "a frame rate; type one such as 25 or 29.97")


def _parse(text: str, units: Units, what: str) -> float:
    for spellings, worth in units.items():
        if match := re.fullmatch(rf"([-+]?{_UNSIGNED}) ?(?:{spellings})", _normalised(text)):
            # Without the product's rounding error, 35% is the very number that 0.35 is.
            return float(f"{_float(match[1]) * worth:.15g}") if worth != 1 else _float(match[1])
    raise CameraError(f'"{text}" is not {what}.')


def _normalised(text: str) -> str:
    """Plain digits, spaces and minus, also from a data sheet or an East Asian keyboard."""
    plain = unicodedata.normalize("NFKC", text).replace("\N{MINUS SIGN}", "-")
    return " ".join(plain.lower().split()) if len(text) <= _LONGEST_TEXT else ""


def _float(digits: str) -> float:
    return float(digits.replace(",", "."))
