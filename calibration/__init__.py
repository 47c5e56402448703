"""The camera model. docs/architecture.md defines the frames and signs."""

from calibration.camera import Camera
from calibration.errors import CameraError
from calibration.files import read_camera
from calibration.lens import Lens
from calibration.pose import Pose

__all__ = ["Camera", "CameraError", "Lens", "Pose", "read_camera"]
