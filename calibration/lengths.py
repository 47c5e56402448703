"""Lengths as people type them."""

import re

from calibration.errors import CameraError

METRES_PER_UNIT = {"m": 1.0, "cm": 0.01, "mm": 0.001, "in": 0.0254, "ft": 0.3048}
_SPELLINGS = {
    "m": "met(?:re|er)s?",
    "cm": "centimet(?:re|er)s?",
    "mm": "millimet(?:re|er)s?",
    "in": 'inch(?:es)?|"|″',
    "ft": "f(?:oo|ee)t|'",
}


def parse_length_m(text: str, unit: str = "m") -> float:
    """Reads "1.35", "1,35 m", "135cm" or "53 in". `unit` applies where none is typed."""
    if match := re.fullmatch(r"\s*([-+]?(?:\d+[.,]?\d*|[.,]\d+))\s*(\S*)\s*", text[:40].lower()):
        number, typed = match[1], match[2] or unit
        if typed == "mm" and re.fullmatch(r"\d{1,2}[.,]\d{3}", number):
            raise CameraError(
                f'"{text}" could be thousands of millimetres or a few; leave the separator out.'
            )
        for name, spelling in _SPELLINGS.items():
            if re.fullmatch(f"{name}|{spelling}", typed):
                return float(number.replace(",", ".")) * METRES_PER_UNIT[name]
    raise CameraError(f'"{text}" is not a length; type one such as 1.35 m, 135 cm or 53 in.')
