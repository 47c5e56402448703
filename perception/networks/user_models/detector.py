"""A user's YOLO or RT-DETR in place of our detection head."""

import functools
from pathlib import Path

import cv2
import numpy as np

from calibration.arrays import Array, Image, Size
from perception.errors import ModelError
from perception.frame import ArrayPicture, Picture
from perception.labels import CLASSES, USUAL_HEIGHT_M
from perception.networks.detections import MAX_CANDIDATES, Detections, classify, suppress
from perception.networks.engines.availability import EngineName
from perception.networks.engines.base import Model
from perception.networks.engines.openvino_engine import OpenVinoEngine
from perception.networks.engines.selection import CheckedEngine, demo_picture
from perception.networks.user_models.class_names import COCO_NAMES, map_classes
from perception.networks.user_models.onnx_file import OnnxFile
from perception.networks.user_models.yolo_layouts import SUPPORTED, Layout, class_names, recognise
from perception.reporting import Reporter

LONGER_SIDE, SIZE_STEP = 640, 64  # for an export that takes any size
PADDING = 114
_HEIGHTS_M = np.array([USUAL_HEIGHT_M.get(name, 1.0) for name in CLASSES])


class YoloDetector:
    def __init__(self, model: str | Path, engine: EngineName | None, reporter: Reporter) -> None:
        self._file = file = OnnxFile(model, SUPPORTED, reporter)
        self._layout = self._recognise()
        self._classes = self._map_classes()
        self.name = file.name
        self.engine = CheckedEngine(
            Model(file.graph, self._example, self._digest), engine, reporter
        )

    def detect(self, picture: Picture, min_score: float) -> Detections:
        size = self._input_size(picture.size, self._layout.is_stretched)
        batch, corner, scale = self._letterbox(picture, size)
        output = self.engine.run(batch)[0][0].astype(np.float32, copy=False)
        boxes, class_scores = self._layout.decode(
            output, size, len(self._classes), max(min_score, 0.01) / 2
        )
        classes, scores = classify(
            class_scores @ (self._classes[:, None] == np.arange(len(CLASSES)))
        )
        boxes = ((boxes - np.tile(corner, 2)) / np.tile(scale, 2)).clip(0, picture.size * 2)
        candidates = Detections(boxes, scores, classes, _HEIGHTS_M[classes])
        return suppress(candidates[np.argsort(-scores)[:MAX_CANDIDATES]], min_score)

    def _input_size(self, picture: Size, is_stretched: bool) -> Size:
        if is_stretched:
            return self._file.input_size(self._file.export_size or (LONGER_SIDE, LONGER_SIDE))
        width, height = (
            max(round(side * LONGER_SIDE / max(picture) / SIZE_STEP + 0.25), 1) * SIZE_STEP
            for side in picture
        )
        return self._file.input_size((width, height))

    def _recognise(self) -> Layout:
        file = self._file
        size = self._input_size((16, 9), is_stretched=False)
        shapes = file.graph.output_shapes
        if any(len(shape) != 5 for shape in shapes[1:]):  # old YOLOv5 adds its raw 5-D maps
            raise file.not_understood()

        @functools.cache
        def sample() -> Array:
            batch = cv2.dnn.blobFromImage(demo_picture(size), 1 / 255)
            try:
                return OpenVinoEngine(file.graph).run(batch.astype(file.graph.input_type))[0]
            except ModelError as error:
                raise file.not_understood() from error

        shape = tuple(axis for axis in shapes[0] if axis)
        if len(shape) != 3:  # an export that takes any size tells its rows only when run
            shape = sample().shape
        layout = recognise(shape, size, file.graph.metadata, sample)
        if layout is None:
            raise file.not_understood()
        return layout

    def _map_classes(self) -> Array:
        names = class_names(self._file.graph.metadata) or COCO_NAMES
        count = self._layout.class_count
        if count not in (None, len(names)):
            raise ModelError(
                f"The model {self._file.name} has {count} classes, but its `names` metadata "
                "does not name them."
            )
        classes = map_classes(names)
        if (classes < 0).all():
            raise ModelError(
                f"None of the classes of {self._file.name} ({', '.join(names[:6])}) is one "
                f"of {', '.join(CLASSES)}."
            )
        return classes

    def _letterbox(self, picture: Picture, size: Size) -> tuple[Array, Array, Array]:
        """The input, and the corner and scale of the picture within it."""
        raw_bgr = self._layout.takes_raw_bgr
        scales = np.divide(size, picture.size)
        scale = scales if self._layout.is_stretched else scales.min()
        fitted = np.maximum(np.round(np.multiply(picture.size, scale)), 1).astype(int)
        (width, height) = fitted.tolist()
        (left, top) = (0, 0) if raw_bgr else (size - fitted) // 2
        canvas: Image = np.full((size[1], size[0], 3), PADDING, np.uint8)
        canvas[top : top + height, left : left + width] = picture.to_array(
            (width, height), "bgr" if raw_bgr else "rgb"
        )
        batch = cv2.dnn.blobFromImage(canvas, 1.0 if raw_bgr else 1 / 255)
        return (
            batch.astype(self._file.graph.input_type, copy=False),
            np.array([left, top]),
            fitted / picture.size,
        )

    def _example(self, shape: tuple[int, ...]) -> Array:
        return self._letterbox(
            ArrayPicture(demo_picture((640, 360))[..., ::-1]), (shape[3], shape[2])
        )[0]

    def _digest(self, outputs: list[Array]) -> list[Array]:
        """An end-to-end model sorts its rows by score, and near ties swap between engines."""
        output = outputs[0][0].astype(float)
        if not self._layout.is_ranked:
            return list(np.split(output, [4], axis=int(output.shape[0] > output.shape[1])))
        scores = output[:, 4] if self._layout.class_count is None else output[:, 4:].max(1)
        return [np.sort(scores), np.average(output[:, :4], 0, scores**2 + 1e-12)]
