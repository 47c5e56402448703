"""Our camera file: ROS `camera_info`, with our own keys under `roadsight`, which ROS ignores."""

import re
from typing import Any

import yaml

from calibration.arrays import Size
from calibration.camera import Camera
from calibration.files.own_keys import own_keys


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
    ros = yaml.safe_dump(document, sort_keys=False, default_flow_style=None, width=1000)
    return ros + yaml.safe_dump(own_keys(camera), sort_keys=False, allow_unicode=True)


def _matrix(rows: int, values: list[float]) -> dict[str, Any]:
    return {"rows": rows, "cols": len(values) // rows, "data": [float(value) for value in values]}
