"""Reads ROS `camera_info` YAML."""

import math
from pathlib import Path

import msgspec
import yaml

from calibration.camera import Camera
from calibration.errors import CameraError
from calibration.lens import Lens, LensModel

MAX_FILE_BYTES = 128 * 1024  # a real one is about 1 KB

# Each ROS distortion model, with ours and the numbers of coefficients that it may have.
_MODELS: dict[str, tuple[LensModel, tuple[int, ...]]] = {
    "plumb_bob": ("pinhole", (0, 4, 5)),
    "rational_polynomial": ("pinhole", (8, 12, 14)),
    "equidistant": ("fisheye", (4,)),
    "fisheye": ("fisheye", (4,)),
}


class _Matrix(msgspec.Struct):
    rows: int
    cols: int
    data: list[float]

    def __post_init__(self) -> None:
        if len(self.data) != self.rows * self.cols:
            raise ValueError(f"a {self.rows}x{self.cols} matrix has {len(self.data)} numbers")
        if not all(map(math.isfinite, self.data)):
            raise ValueError("a matrix has a value that is not a number")


class _CameraInfo(msgspec.Struct):
    image_width: int
    image_height: int
    camera_matrix: _Matrix
    distortion_coefficients: _Matrix
    distortion_model: str | None = None


def read_camera(path: Path | str) -> Camera:
    try:
        with open(path, "rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise CameraError(f"it is over {MAX_FILE_BYTES // 1024} KB")
        return Camera(_lens(msgspec.convert(yaml.safe_load(content), _CameraInfo, strict=False)))
    except OSError as error:
        cause = str(error.strerror).lower()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = f"line {line} is not valid YAML ({error.problem})"
    except (yaml.YAMLError, RecursionError):
        cause = "it is not YAML text"
    except msgspec.ValidationError as error:
        cause = f"it is not ROS camera_info YAML ({error})"
    except CameraError as error:
        cause = str(error)
    raise CameraError(f"Cannot read the camera file {path}: {cause}.")


def _lens(info: _CameraInfo) -> Lens:
    size, distortion = (info.image_width, info.image_height), info.distortion_coefficients.data
    if len(info.camera_matrix.data) != 9:
        raise CameraError("camera_matrix is not 3x3")
    fx, _, cx, _, fy, cy, *last_row = info.camera_matrix.data
    if min(fx, fy) <= 0 or last_row != [0, 0, 1] or not (0 < cx < size[0] and 0 < cy < size[1]):
        raise CameraError(f"camera_matrix does not describe a {size[0]}x{size[1]} camera")
    if info.distortion_model is None and len(distortion) == 4:
        raise CameraError("4 coefficients could be plumb_bob or equidistant; add distortion_model")
    name = info.distortion_model or ("rational_polynomial" if len(distortion) > 5 else "plumb_bob")
    if name not in _MODELS:
        raise CameraError(f"distortion_model {name!r} is not one of {', '.join(_MODELS)}")
    model, counts = _MODELS[name]
    if len(distortion) not in counts:
        raise CameraError(f"{name} cannot have {len(distortion)} distortion coefficients")
    # ROS and OpenCV put a pixel's centre on the integer; we put its corner there.
    return Lens(size, fx, fy, cx + 0.5, cy + 0.5, model, tuple(distortion))
