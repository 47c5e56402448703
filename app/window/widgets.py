"""Small pieces that several panels use."""

import cv2
import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLabel

from calibration.arrays import Image


def label(text: str = "", role: str = "") -> QLabel:
    """Plain text only: a file's name must never be taken for markup."""
    widget = QLabel(text)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setProperty("role", role)
    return widget


def qimage(image: Image) -> QImage:
    """A copy of a BGR array in the format that Qt paints fastest."""
    height, width = image.shape[:2]
    result = QImage(width, height, QImage.Format.Format_RGB32)
    pixels = np.frombuffer(result.bits(), np.uint8).reshape(height, width, 4)
    cv2.cvtColor(image, cv2.COLOR_BGR2BGRA, pixels)
    return result
