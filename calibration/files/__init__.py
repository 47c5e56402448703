"""Camera files: ROS, OpenCV, Autoware, Kalibr and KITTI in; ROS out. See docs/calibration.md."""

from pathlib import Path

import msgspec

from calibration.camera import Camera
from calibration.errors import CameraError
from calibration.files.dialects import camera_from
from calibration.files.documents import read_document
from calibration.files.ros import camera_yaml

__all__ = ["camera_yaml", "read_camera"]


def read_camera(path: Path | str) -> Camera:
    try:
        return camera_from(read_document(Path(path)))
    except OSError as error:
        cause = str(error.strerror).lower()
    except msgspec.ValidationError as error:
        cause = str(error).replace("`$.", "`").replace("Object missing required field", "it has no")
    except CameraError as error:
        cause = str(error).rstrip(".")
    raise CameraError(f"Cannot read the camera file {path}: {cause[0].lower()}{cause[1:]}.")
