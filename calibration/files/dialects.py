"""Finds the lens in each tool's way of writing it down."""

import math
import re
from typing import Any

from calibration.camera import Camera
from calibration.errors import CameraError
from calibration.files.own_keys import with_own_keys
from calibration.lens import Lens, LensModel

Document = dict[str, Any]

KITTI_SIZE = (1242, 375)  # its object files give none; the pictures are within 2% of this
MAX_SIDE = 100_000
_MATRIX_KEYS = ("camera_matrix", "cameraMatrix", "Camera_Matrix", "CameraMat", "K", "k", "mtx")
_SIZE_KEYS = ("resolution", "image_size", "ImageSize", "cameraResolution")
_DISTORTION_KEYS = (
    "distortion_coefficients",
    "dist_coeffs",
    "distCoeffs",
    "Distortion_Coefficients",
    "dist_coeff",
    "DistCoeff",
    "distortion",
    "D",
    "d",
    "dist",
)
# Each name for a distortion model, with ours and the numbers of coefficients that it may have.
_MODELS: dict[str, tuple[LensModel, tuple[int, ...]]] = {
    "plumb_bob": ("pinhole", (0, 4, 5, 8, 12, 14)),
    "rational_polynomial": ("pinhole", (8, 12, 14)),
    "radtan": ("pinhole", (4, 5)),
    "none": ("pinhole", (0,)),
    "equidistant": ("fisheye", (4,)),
    "fisheye": ("fisheye", (4,)),
}


def camera_from(document: Document) -> Camera:
    return with_own_keys(_lens_alone(document), document)


def _lens_alone(document: Document) -> Camera:
    if any(key in document for key in _MATRIX_KEYS):
        return Camera(_cropped(_ros_or_opencv(document), document.get("roi")))
    if cameras := [key for key in document if re.fullmatch(r"cam\d+", key)]:
        if len(cameras) > 1:
            raise CameraError(
                f"it describes {' and '.join(cameras)}; keep only the one that filmed"
            )
        return Camera(_kalibr(document[cameras[0]]))
    # Of KITTI's four cameras, 2 is the left colour one, and its pictures are published rectified.
    if "P_rect_02" in document:
        return Camera(
            _kitti(
                _numbers(document, "P_rect_02", count=12), _numbers(document, "S_rect_02", count=2)
            )
        )
    if "P2" in document:
        return Camera(
            _kitti(_numbers(document, "P2", count=12), list(KITTI_SIZE)), size_is_nominal=True
        )
    raise CameraError("it has no camera_matrix, and is not a Kalibr or KITTI calibration")


def _ros_or_opencv(document: Document) -> Lens:
    matrix = _numbers(document, *_MATRIX_KEYS, count=9)
    if not any(matrix):  # what a ROS driver publishes until it is given a calibration
        raise CameraError("its camera matrix is all zeros, so that camera was never calibrated")
    if any(key in document for key in _SIZE_KEYS):
        size = _numbers(document, *_SIZE_KEYS, count=2)
    else:
        size = [
            *_numbers(document, "image_width", "image_Width", "width", count=1),
            *_numbers(document, "image_height", "image_Height", "height", count=1),
        ]
    distortion = _numbers(document, *_DISTORTION_KEYS)
    model = document.get("distortion_model", document.get("DistModel"))
    if model is None and "fisheye_model" in document:
        model = "fisheye" if _numbers(document, "fisheye_model", count=1)[0] else "plumb_bob"
    if model is None and len(distortion) == 4:
        raise CameraError(
            "its 4 coefficients could be a pinhole's or a fisheye's; "
            "in YAML, add distortion_model: plumb_bob or distortion_model: equidistant"
        )
    return _lens(size, matrix, model or "plumb_bob", distortion)


def _cropped(lens: Lens, region: Any) -> Lens:
    """A ROS message describes the whole sensor, and gives the part that its pictures show."""
    keys = ("x_offset", "y_offset", "width", "height")
    if not (isinstance(region, dict) and all(key in region for key in keys)):
        return lens
    x, y, width, height = (int(_numbers(region, key, count=1)[0]) for key in keys)
    return lens.cropped_to((x, y, x + width, y + height)) if min(width, height) > 0 else lens


def _kalibr(camera: Any) -> Lens:
    if not isinstance(camera, dict) or camera.get("camera_model") != "pinhole":
        raise CameraError("only Kalibr's pinhole camera_model is supported")
    fx, fy, cx, cy = _numbers(camera, "intrinsics", count=4)
    matrix = [fx, 0, cx, 0, fy, cy, 0, 0, 1]
    size = _numbers(camera, "resolution", count=2)
    return _lens(
        size, matrix, camera.get("distortion_model"), _numbers(camera, "distortion_coeffs")
    )


def _kitti(projection: list[float], size: list[float]) -> Lens:
    return _lens(
        size, [value for index, value in enumerate(projection) if index % 4 < 3], "none", []
    )


def _lens(size: list[float], matrix: list[float], name: Any, distortion: list[float]) -> Lens:
    (width, height), (fx, _, cx, _, fy, cy, *last_row) = size, matrix
    is_sized = all(side == int(side) and side < MAX_SIDE for side in size)
    is_centred = 0 < cx < width and 0 < cy < height
    if not (
        is_sized
        and is_centred
        and last_row == [0, 0, 1]
        and 1 < fx < 100 * width
        and 0.2 < fy / fx < 5
    ):
        raise CameraError(f"its camera matrix does not describe a {width:g}x{height:g} camera")
    if not isinstance(name, str) or name.lower() not in _MODELS:
        raise CameraError(f"its distortion_model is not one of {', '.join(_MODELS)}")
    model, counts = _MODELS[name.lower()]
    if len(distortion) not in counts:
        raise CameraError(f"{name} cannot have {len(distortion)} distortion coefficients")
    # All of these put a pixel's centre on the integer; we put its corner there.
    return Lens((int(width), int(height)), fx, fy, cx + 0.5, cy + 0.5, model, tuple(distortion))


def _numbers(document: Document, *keys: str, count: int | None = None) -> list[float]:
    """The first of `keys` that is there: a matrix with `data`, a list, rows of lists, or text."""
    key = next((key for key in keys if key in document), None)
    if key is None:
        raise CameraError(f"it has no {keys[0]}")
    value = document[key]
    if isinstance(value, dict):
        if "rows" in value and "cols" in value and count is None:
            count = int(_numbers(value, "rows", count=1)[0] * _numbers(value, "cols", count=1)[0])
        value = value.get("data", [None])
    items = value.split() if isinstance(value, str) else value
    try:
        numbers = [
            float(item)
            for row in items[:99]
            for item in (row[:99] if isinstance(row, list) else [row])
        ]
    except KeyError, TypeError, ValueError:
        numbers = [math.nan]
    if not all(map(math.isfinite, numbers)):
        raise CameraError(f"{key} has a value that is not a number with a decimal point")
    if count not in (None, len(numbers)):
        raise CameraError(f"{key} has {len(numbers)} numbers where {count} belong")
    return numbers
