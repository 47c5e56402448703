"""The camera model and its calibration. docs/architecture.md defines the frames and signs."""

from calibration.camera import Camera, Mount
from calibration.errors import CameraError
from calibration.files import read_camera
from calibration.lens import Lens
from calibration.pose import Pose

__all__ = ["Camera", "CameraError", "Lens", "Mount", "Pose", "read_camera"]
