"""Our camera file: ROS `camera_info`, with our own keys under `roadsight`, which ROS ignores."""

import re
from dataclasses import asdict
from typing import Any, Literal

import msgspec
import yaml

from calibration.arrays import Size
from calibration.camera import Camera, Mount
from calibration.errors import CameraError
from calibration.lens import Lens

VERSION = 1


class _OwnKeys(msgspec.Struct, forbid_unknown_fields=True):
    version: int = VERSION
    name: str = ""
    lens: Literal["calibrated", "field of view", "assumed"] = "calibrated"
    lane_width_m: float | None = None
    height_m: float | None = None
    pitch_deg: float | None = None
    roll_deg: float | None = None
    yaw_deg: float | None = None
    bonnet: float | None = None
    lateral_m: float = 0.0


def with_own_keys(lens: Lens, keys: Any) -> Camera:
    if isinstance(keys, dict) and keys.get("version", str(VERSION)) != str(VERSION):
        raise CameraError("it is from a newer Roadsight; upgrade to open it")
    own = msgspec.convert(keys or {}, _OwnKeys, strict=False)
    return Camera(
        lens=lens if own.lens == "calibrated" else None,
        mount=Mount(**{name: getattr(own, name) for name in asdict(Mount())}),
        fov_deg=round(lens.horizontal_fov_deg, 4) if own.lens == "field of view" else None,
        lane_width_m=own.lane_width_m,
        name=own.name,
    )


def camera_yaml(camera: Camera, size: Size) -> str:
    """The file's text, for pictures of `size`."""
    lens = camera.lens_for(size)
    fx, fy, cx, cy = lens.fx, lens.fy, lens.cx - 0.5, lens.cy - 0.5
    distortion = list(lens.distortion)
    if lens.model == "fisheye":
        model = "equidistant"
    else:
        model = "rational_polynomial" if len(distortion) > 5 else "plumb_bob"
        distortion += [0.0] * (5 - len(distortion))
    known = "calibrated" if camera.lens else "field of view" if camera.fov_deg else "assumed"
    own = {
        "version": VERSION,
        "name": camera.name or None,
        "lens": known,
        "lane_width_m": camera.lane_width_m,
    }
    document = {
        "image_width": size[0],
        "image_height": size[1],
        "camera_name": re.sub(r"\W", "_", camera.name, flags=re.ASCII)
        or "camera",  # all that ROS allows
        "camera_matrix": _matrix(3, [fx, 0, cx, 0, fy, cy, 0, 0, 1]),
        "distortion_model": model,
        "distortion_coefficients": _matrix(1, distortion),
        "rectification_matrix": _matrix(3, [1, 0, 0, 0, 1, 0, 0, 0, 1]),
        "projection_matrix": _matrix(3, [fx, 0, cx, 0, 0, fy, cy, 0, 0, 0, 1, 0]),
    }
    own = {key: value for key, value in (own | asdict(camera.mount)).items() if value is not None}
    ros = yaml.safe_dump(document, sort_keys=False, default_flow_style=None, width=1000)
    return ros + yaml.safe_dump({"roadsight": own}, sort_keys=False, allow_unicode=True)


def _matrix(rows: int, values: list[float]) -> dict[str, Any]:
    return {"rows": rows, "cols": len(values) // rows, "data": [float(value) for value in values]}
