"""USB and built-in cameras."""

import re
import sys
import time
from dataclasses import dataclass
from importlib import import_module

import cv2
from cv2_enumerate_cameras import enumerate_cameras

from perception.frame import ArrayPicture
from recordings.errors import SourceError
from recordings.sources.live import FinalError, LiveSource, NotYetError, Pictures

# DirectShow, since Media Foundation can take 20 s to open a camera.
BACKEND = {"win32": cv2.CAP_DSHOW, "darwin": cv2.CAP_AVFOUNDATION}.get(sys.platform, cv2.CAP_V4L2)
CAMERA_SOURCE = re.compile(r"(?:/dev/video)?(\d{1,2})(?::(\d{2,4})x(\d{2,4})(?:@(\d{1,3}))?)?")
DEFAULT_MODE = (1280, 720, 30)
ANSWER_WITHIN_S = 120.0  # for the user, when macOS asks whether the camera may be used


@dataclass(frozen=True)
class CameraDevice:
    number: int
    name: str


def list_cameras() -> list[CameraDevice]:
    found = [CameraDevice(each.index, each.name) for each in enumerate_cameras(BACKEND)]
    return sorted(found, key=lambda device: device.number)


class CameraSource(LiveSource):
    """Asks for a mode; a camera that lacks it gives the nearest that it has."""

    is_device = True

    def __init__(self, number: int, width: int, height: int, rate: int) -> None:
        super().__init__()
        devices = list_cameras()
        self._number, self._mode = number, (width, height, rate)
        self.name = next(
            (each.name for each in devices if each.number == number), f"camera {number}"
        )
        twins_before = sum(each.name == self.name and each.number < number for each in devices)
        self._twins = sum(each.name == self.name for each in devices)
        self.identity = f"camera:{self.name}:{twins_before}:{width}x{height}"
        self._asked_s: float | None = None

    def connect(self) -> Pictures:
        if BACKEND == cv2.CAP_AVFOUNDATION:
            self._check_permission()
        capture = cv2.VideoCapture(self._current_number(), BACKEND)
        try:
            if not capture.isOpened():
                raise SourceError(self.name, "it is not plugged in, or another program is using it")
            for setting, value in self._settings():
                capture.set(setting, value)
            while True:
                has_frame, image = capture.read()
                if not has_frame:
                    raise SourceError(self.name, "it gives no picture")
                yield None, ArrayPicture(image)
        finally:
            capture.release()

    def _settings(self) -> list[tuple[int, int]]:
        """In the order that the backend needs."""
        names = (cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT, cv2.CAP_PROP_FPS)
        mode = list(zip(names, self._mode, strict=True))
        # Uncompressed, which is the default, USB carries only about 5 frames a second.
        compression = (cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        # DirectShow restarts uncompressed at each new size or rate. V4L2 offers only the sizes
        # and rates of the compression that is already set.
        return [*mode, compression] if BACKEND == cv2.CAP_DSHOW else [compression, *mode]

    def _check_permission(self) -> None:
        """On macOS. OpenCV would ask too, but fails without waiting for the answer."""
        system = import_module("AVFoundation")  # installed with cv2_enumerate_cameras
        devices, video = system.AVCaptureDevice, system.AVMediaTypeVideo
        status = devices.authorizationStatusForMediaType_(video)
        if status == system.AVAuthorizationStatusAuthorized:
            return
        if status == system.AVAuthorizationStatusNotDetermined:
            if self._asked_s is None:
                self._asked_s = time.monotonic()
                devices.requestAccessForMediaType_completionHandler_(video, lambda _: None)
            if time.monotonic() - self._asked_s < ANSWER_WITHIN_S:
                raise NotYetError(self.name, "macOS is asking for permission")
        raise FinalError(
            self.name,
            "macOS has not allowed it; see System Settings > Privacy & Security > Camera",
        )

    def _current_number(self) -> int:
        """Plugged in again, a camera may get a new number, and another camera its old one."""
        if self._twins != 1:
            return self._number
        for device in list_cameras():
            if device.name == self.name:
                return device.number
        raise SourceError(self.name, "it is not plugged in")
