"""What Roadsight adds to a camera file, under the key `roadsight`."""

import difflib
from collections.abc import Callable, Iterator
from dataclasses import asdict, replace
from typing import Any, Literal

import msgspec

from calibration.camera import Camera, Mount
from calibration.errors import CameraError
from calibration.quantities import parse_angle_deg, parse_length_m, parse_number

SECTION, VERSION = "roadsight", 1

_QUANTITIES: dict[str, Callable[[str], float]] = {
    "focal_error": parse_number,
    "lane_width_m": parse_length_m,
    "height_m": parse_length_m,
    "pitch_deg": parse_angle_deg,
    "roll_deg": parse_angle_deg,
    "yaw_deg": parse_angle_deg,
    "bonnet": parse_number,
    "lateral_m": parse_length_m,
}
# What someone who means the mount may write at the top of the file.
_GUESSES = (SECTION, *_QUANTITIES, "camera_height", "mount", "pitch", "roll", "yaw")
_LOOKALIKES = ("height", "count", "camera_right")  # other tools' keys
_MISSPELT_FROM = 0.82  # difflib's ratio


class _Description(msgspec.Struct):
    version: int = VERSION
    name: str = ""
    lens: Literal["calibrated", "field of view", "assumed"] = "calibrated"
    learned: tuple[Literal["height_m", "pitch_deg", "roll_deg", "yaw_deg", "bonnet"], ...] = ()


def with_own_keys(camera: Camera, document: dict[str, Any]) -> Camera:
    """`camera` has the lens that the rest of the document gives."""
    section = document.get(SECTION, {})
    if not isinstance(section, dict):
        raise CameraError(f'{SECTION} must hold indented lines such as "height_m: 1.35"')
    if str(section.get("version", VERSION)).partition(".")[0] != str(VERSION):
        raise CameraError("it is from a newer Roadsight; upgrade to open it")
    _refuse_stray_keys(document)
    own = msgspec.convert(section, _Description, strict=False)
    values = {key: _quantity(key, section[key]) for key in _QUANTITIES if key in section}
    if own.lens != "calibrated" and camera.lens:
        fov_deg = round(camera.lens.horizontal_fov_deg, 4) if own.lens == "field of view" else None
        camera = Camera(fov_deg=fov_deg)
    return replace(
        camera,
        focal_error=values.pop("focal_error", None),
        lane_width_m=values.pop("lane_width_m", None),
        mount=Mount(**values),
        name=own.name,
        learned=tuple(key for key in own.learned if key in values),
    )


def own_keys(camera: Camera) -> dict[str, Any]:
    section = {
        "version": VERSION,
        "name": camera.name or None,
        "lens": "calibrated" if camera.lens else "field of view" if camera.fov_deg else "assumed",
        "focal_error": camera.focal_error if camera.lens else None,
        "lane_width_m": camera.lane_width_m,
        **asdict(camera.mount),
        "learned": list(camera.learned) or None,
    }
    return {SECTION: {key: value for key, value in section.items() if value is not None}}


def _quantity(key: str, text: object) -> float:
    try:
        return _QUANTITIES[key](text if isinstance(text, str) else "a list")
    except CameraError as error:
        raise CameraError(f"for {key}, {error}") from None


def _refuse_stray_keys(document: dict[str, Any]) -> None:
    """Other tools' keys are ignored, so one of ours that went astray would be lost unnoticed."""
    known = (*_Description.__struct_fields__, *_QUANTITIES)
    for key in document.get(SECTION, {}):
        if key not in known:
            raise CameraError(f"{SECTION} has no key {key}; its keys are {', '.join(known)}")
    others = {key: value for key, value in document.items() if key != SECTION}
    misspelt = (
        key
        for key in others
        if key not in _LOOKALIKES
        and difflib.get_close_matches(key.lower(), _GUESSES, cutoff=_MISSPELT_FROM)
    )
    misplaced = (key for key in _keys_within(others, set()) if key in (SECTION, *_QUANTITIES))
    if stray := next(misspelt, None) or next(misplaced, None):
        raise CameraError(
            f'its key {stray} would be ignored; the mount goes under an unindented "{SECTION}:", '
            'in indented lines such as "height_m: 1.35"'
        )


def _keys_within(mapping: dict[str, Any], seen: set[int]) -> Iterator[str]:
    for key, value in mapping.items():
        yield key
        if isinstance(value, dict) and id(value) not in seen:  # YAML's aliases repeat a mapping
            seen.add(id(value))
            yield from _keys_within(value, seen)
