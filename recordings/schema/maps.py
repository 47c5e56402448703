"""A Scene's maps, as small base64 PNGs."""

import base64
from typing import Any

import cv2
import numpy as np

from calibration.arrays import Array
from perception import Scene

DEPTH_STEPS_PER_LOG = 40  # with depth in half-metres, 8 bits reach from 0.5 to 290 m in 2.5% steps
MAX_MAP_SIDE = 256
UNKNOWN_MAPS: dict[str, Any] = {
    "depth_m": np.zeros((8, 8), np.float32),
    "drivable": np.zeros((8, 8), np.uint8),
}


def maps_record(scene: Scene) -> dict[str, str]:
    depth = cv2.convertScaleAbs(np.log(np.maximum(2 * scene.depth_m, 1)), alpha=DEPTH_STEPS_PER_LOG)
    maps = {"depth": depth, "drivable": scene.drivable, "outline": scene.outline}
    return {name: _png(pixels) for name, pixels in maps.items() if pixels is not None}


def maps_from(record: dict[str, str], *, has_bars: bool) -> dict[str, Any]:
    """By the Scene's names for them."""
    steps = _pixels(record["depth"])
    depth_m = np.exp(steps / np.float32(DEPTH_STEPS_PER_LOG)) / 2
    if has_bars:
        depth_m[steps == 0] = 0
    outline = _pixels(record["outline"]) if "outline" in record else None
    return {"depth_m": depth_m, "drivable": _pixels(record["drivable"]), "outline": outline}


def _png(pixels: Array) -> str:
    if (shrink := MAX_MAP_SIDE / max(pixels.shape)) < 1:
        pixels = cv2.resize(pixels, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    return base64.b64encode(cv2.imencode(".png", pixels)[1].tobytes()).decode()


def _pixels(png: str) -> Array:
    pixels = cv2.imdecode(np.frombuffer(base64.b64decode(png), np.uint8), cv2.IMREAD_GRAYSCALE)
    if pixels is None:
        raise ValueError("a map is not a picture")
    return pixels
