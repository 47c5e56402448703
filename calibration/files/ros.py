"""Our camera file: ROS `camera_info`, with our own keys under `roadsight`, which ROS ignores."""

import re
from typing import Any

import numpy as np
import yaml

from calibration.arrays import Array, Size
from calibration.camera import Camera
from calibration.files.own_keys import own_keys


def camera_yaml(camera: Camera, size: Size) -> str:
    """The file's text, for pictures of `size`."""
    lens = camera.lens_for(size)
    model, distortion = lens.ros_distortion
    document = {
        "image_width": size[0],
        "image_height": size[1],
        "camera_name": re.sub(r"\W", "_", camera.name, flags=re.ASCII)
        or "camera",  # all that ROS allows
        "camera_matrix": _matrix(lens.projection[:, :3]),
        "distortion_model": model,
        "distortion_coefficients": _matrix(np.array([distortion])),
        "rectification_matrix": _matrix(np.eye(3)),
        "projection_matrix": _matrix(lens.projection),
    }
    ros = yaml.safe_dump(document, sort_keys=False, default_flow_style=None, width=1000)
    return ros + yaml.safe_dump(own_keys(camera), sort_keys=False, allow_unicode=True)


def _matrix(values: Array) -> dict[str, Any]:
    return {"rows": len(values), "cols": values.shape[1], "data": values.ravel().tolist()}
