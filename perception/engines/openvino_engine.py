"""OpenVINO on the CPU."""

import functools
from pathlib import Path

import numpy as np

from calibration.arrays import Array
from perception.engines.base import SHAPES_KEPT, EngineInfo
from perception.errors import ModelError
from perception.telemetry import block_telemetry

block_telemetry()

import openvino  # noqa: E402

SETTINGS = {
    "PERFORMANCE_HINT": "LATENCY",
    # Left alone, OpenVINO picks bf16 where it can, which coarsens boxes and logits.
    "INFERENCE_PRECISION_HINT": "f32",
    "ENABLE_CPU_PINNING": False,  # the other stages need the same cores
}
Shape = tuple[int | None, ...]  # None is an axis of any length


class Graph:
    """A model file, read but not compiled."""

    def __init__(self, path: Path) -> None:
        # Naming the front end keeps OpenVINO from guessing at any other kind of file.
        try:
            front_end = openvino.frontend.FrontEndManager().load_by_framework(
                "ir" if path.suffix == ".xml" else "onnx"
            )
            self.model = front_end.convert(front_end.load(str(path)))
        except Exception as error:  # the front ends' failures share no closer base class
            raise ModelError(
                f"Cannot read the model {path}: it is not an ONNX file that OpenVINO understands."
            ) from error

    @property
    def input_shapes(self) -> list[Shape]:
        return [_shape(port) for port in self.model.inputs]

    @property
    def input_type(self) -> np.dtype:
        return self.model.input(0).element_type.to_dtype()

    @property
    def output_shapes(self) -> list[Shape]:
        return [_shape(port) for port in self.model.outputs]

    @property
    def metadata(self) -> dict[str, str]:
        if not self.model.has_rt_info("framework"):
            return {}
        return {
            key: str(value.value)
            for key, value in self.model.get_rt_info("framework").astype(dict).items()
        }

    @property
    def precision(self) -> str:
        operations = self.model.get_ops()
        if any(each.get_type_name() == "FakeQuantize" for each in operations):
            return "INT8"
        heavy = (each for each in operations if each.get_type_name() in ("Convolution", "MatMul"))
        return (
            "FP16"
            if any(each.get_output_element_type(0) == openvino.Type.f16 for each in heavy)
            else "FP32"
        )


class OpenVinoEngine:
    def __init__(self, path: Path) -> None:
        self._path, self._graph = path, Graph(path)
        self.info = EngineInfo(
            "openvino", "CPU", "INT8" if self._graph.precision == "INT8" else "FP32"
        )
        self._request_for = functools.lru_cache(SHAPES_KEPT)(self._compile)

    def run(self, batch: Array) -> list[Array]:
        try:
            return list(self._request_for(batch.shape).infer([batch], share_inputs=True).to_tuple())
        except RuntimeError as error:
            raise ModelError(
                f"OpenVINO cannot run {self._path} on an input of {list(batch.shape)}."
            ) from error

    def close(self) -> None:
        self._request_for.cache_clear()

    def _compile(self, shape: tuple[int, ...]) -> openvino.InferRequest:
        model = self._graph.model.clone()
        model.reshape(list(shape))
        return _core().compile_model(model, "CPU", SETTINGS).create_infer_request()


def cpu_name() -> str:
    return str(_core().get_property("CPU", "FULL_DEVICE_NAME")).strip()


@functools.cache
def _core() -> openvino.Core:
    return openvino.Core()


def _shape(port: openvino.Output) -> Shape:
    shape = port.get_partial_shape()
    return (
        ()
        if shape.rank.is_dynamic
        else tuple(None if axis.is_dynamic else axis.get_length() for axis in shape)
    )
