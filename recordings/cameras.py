"""USB and built-in cameras."""

import re
import sys
from collections.abc import Generator
from dataclasses import dataclass

import cv2
from cv2_enumerate_cameras import enumerate_cameras

from perception.frame import ArrayPicture, Picture
from recordings.errors import SourceError
from recordings.live import LiveSource

# DirectShow, since Media Foundation can take 20 s to open a camera.
BACKEND = {"win32": cv2.CAP_DSHOW, "darwin": cv2.CAP_AVFOUNDATION}.get(sys.platform, cv2.CAP_V4L2)
CAMERA_SOURCE = re.compile(r"(?:/dev/video)?(\d{1,2})(?::(\d{2,4})x(\d{2,4})(?:@(\d{1,3}))?)?")
DEFAULT_MODE = (1280, 720, 30)


@dataclass(frozen=True)
class CameraDevice:
    number: int
    name: str


def list_cameras() -> list[CameraDevice]:
    found = [CameraDevice(each.index, each.name) for each in enumerate_cameras(BACKEND)]
    return sorted(found, key=lambda device: device.number)


class CameraSource(LiveSource):
    """Asks for a mode; a camera that lacks it gives the nearest that it has."""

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

    def connect(self) -> Generator[tuple[float | None, Picture]]:
        capture = cv2.VideoCapture(self._current_number(), BACKEND)
        try:
            if not capture.isOpened():
                raise SourceError(self.name, "it is not plugged in, or another program is using it")
            # Uncompressed, which is the default, USB carries only about 5 frames a second.
            capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
            settings = (cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT, cv2.CAP_PROP_FPS)
            for setting, value in zip(settings, self._mode, strict=True):
                capture.set(setting, value)
            while True:
                has_frame, image = capture.read()
                if not has_frame:
                    raise SourceError(self.name, "it gives no picture")
                yield None, ArrayPicture(image)
        finally:
            capture.release()

    def _current_number(self) -> int:
        """Plugged in again, a camera may get a new number, and another camera its old one."""
        if self._twins != 1:
            return self._number
        for device in list_cameras():
            if device.name == self.name:
                return device.number
        raise SourceError(self.name, "it is not plugged in")
