"""Open Model Zoo's road-segmentation-adas-0001, which tells paint from road."""

from pathlib import Path

import cv2
import numpy as np

from calibration.arrays import Array, Image
from perception.networks.telemetry import block_telemetry

block_telemetry()

import openvino  # noqa: E402

INPUT_SIZE = (896, 512)


class PaintNetwork:
    def __init__(self, model: Path) -> None:
        self._model = openvino.compile_model(model, "CPU", {"INFERENCE_NUM_THREADS": 1})

    def __call__(self, image: Image) -> tuple[Array, Array]:
        """From BGR, the chances of bare road and of paint, each of INPUT_SIZE."""
        planes = cv2.resize(image, INPUT_SIZE).transpose(2, 0, 1)
        _, road, _, paint = self._model(np.ascontiguousarray(planes[None], np.float32))[0][0]
        return road, paint
