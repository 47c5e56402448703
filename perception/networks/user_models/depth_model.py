"""A user's Depth Anything V2 or YOLO26 depth model in place of our depth head."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np

from calibration.arrays import Array, Image, Size
from perception.frame import Frame
from perception.networks.engines.availability import EngineName
from perception.networks.engines.base import Model
from perception.networks.engines.selection import CheckedEngine, demo_picture
from perception.networks.grid import IMAGENET_DEVIATION, IMAGENET_MEAN
from perception.networks.user_models.onnx_file import OnnxFile
from perception.reporting import Reporter

SUPPORTED = (
    "Depth Anything V2 and YOLO26 depth exports, which take [1, 3, height, width] and give "
    "[1, height, width]"
)
SHORTER_SIDE, PATCH = 518, 14  # as Depth Anything was trained
MAX_SIDE = 4 * SHORTER_SIDE  # attention's cost grows with the square of a sliver's length
YOLO_SIZE = (768, 768)
STALE_AFTER_S = 1.0  # an older map shows another stretch of road; our own fresh one is better


class DepthModel:
    def __init__(
        self, model: str | Path, engine: EngineName | None, reporter: Reporter, live: bool
    ) -> None:
        """When `live`, the model runs at its own rate and each frame gets its newest map."""
        self._file = file = OnnxFile(model, SUPPORTED, reporter)
        (_, _, *size), (output, *others) = file.graph.input_shapes[0], file.graph.output_shapes
        is_one_map = len(output) in (3, 4) and all(axis in (1, None) for axis in output[:-2])
        task = file.graph.metadata.get("task")  # only Ultralytics names one
        self._is_yolo = task is not None
        if (
            others
            or task not in (None, "depth")
            or not is_one_map
            or any(a and b and a != b for a, b in zip(size, output[-2:], strict=True))
        ):
            raise file.not_understood()
        self.name = file.name
        self.engine = CheckedEngine(Model(file.graph, self._example), engine, reporter)
        self._worker = ThreadPoolExecutor(1, "roadsight-depth") if live else None
        self._running: Future[tuple[float, Array]] | None = None
        self._newest: tuple[float, Array] | None = None

    def estimate(self, frame: Frame) -> Array | None:
        """Inverse depth or metres, as the model gives it; None if no map is ready."""
        if self._worker is None or frame.time_s is None:
            if self._running:
                self._running.result()  # an engine runs one input at a time
            return self._run(frame)[1]
        if self._running and self._running.done():
            self._newest, self._running = self._running.result(), None
        self._running = self._running or self._worker.submit(self._run, frame)
        if self._newest and 0 <= frame.time_s - self._newest[0] <= STALE_AFTER_S:
            return self._newest[1]
        return None

    def close(self) -> None:
        if self._worker:
            self._worker.shutdown()
        self.engine.close()

    def _run(self, frame: Frame) -> tuple[float, Array]:
        size = self._file.input_size(self._wanted_size(frame.picture.size))
        output = self.engine.run(self._normalised(frame.picture.to_array(size, "rgb")))[0]
        if output.size != size[0] * size[1]:
            raise self._file.not_understood()
        return frame.time_s or 0.0, output.reshape(size[::-1]).astype(np.float32)

    def _wanted_size(self, picture: Size) -> Size:
        if self._is_yolo:  # stretched, whatever the picture's shape
            return self._file.export_size or YOLO_SIZE
        width, height = (
            min(round(side * SHORTER_SIDE / min(picture) / PATCH) * PATCH, MAX_SIDE)
            for side in picture
        )
        return width, height

    def _normalised(self, image: Image) -> Array:
        mean, deviation = (
            ((0, 0, 0), (255, 255, 255)) if self._is_yolo else (IMAGENET_MEAN, IMAGENET_DEVIATION)
        )
        batch = (
            cv2.dnn.blobFromImage(image, mean=mean) / np.array(deviation, np.float32)[:, None, None]
        )
        return batch.astype(self._file.graph.input_type)

    def _example(self, shape: tuple[int, ...]) -> Array:
        return self._normalised(demo_picture((shape[3], shape[2])))
