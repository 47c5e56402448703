"""The cameras that are plugged in."""

import sys
from dataclasses import dataclass

import cv2
from cv2_enumerate_cameras import enumerate_cameras

# DirectShow, since Media Foundation can take 20 s to open a camera.
BACKEND = {"win32": cv2.CAP_DSHOW, "darwin": cv2.CAP_AVFOUNDATION}.get(sys.platform, cv2.CAP_V4L2)


@dataclass(frozen=True)
class CameraDevice:
    number: int
    name: str


def list_cameras() -> list[CameraDevice]:
    return [CameraDevice(each.index, each.name) for each in enumerate_cameras(BACKEND)]
