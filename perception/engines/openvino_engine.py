"""OpenVINO on the CPU."""

import functools
from pathlib import Path

from calibration.arrays import Array
from perception.engines.base import EngineInfo
from perception.errors import ModelError
from perception.telemetry import block_telemetry

block_telemetry()

import openvino  # noqa: E402

SHAPES_KEPT = 3  # a folder of stills may mix a few; each compiled shape holds about 30 MB
SETTINGS = {
    "PERFORMANCE_HINT": "LATENCY",
    # Left alone, OpenVINO picks bf16 where it can, which coarsens boxes and logits.
    "INFERENCE_PRECISION_HINT": "f32",
    "ENABLE_CPU_PINNING": False,  # the other stages need the same cores
}


class OpenVinoEngine:
    def __init__(self, model: Path) -> None:
        self._core = openvino.Core()
        try:
            self._model = self._core.read_model(model)
        except RuntimeError as error:
            raise ModelError(f"Cannot read the model {model}: it is missing or damaged.") from error
        is_quantised = any(op.get_type_name() == "FakeQuantize" for op in self._model.get_ops())
        self.info = EngineInfo("openvino", "CPU", "INT8" if is_quantised else "FP32")
        self._request_for = functools.lru_cache(SHAPES_KEPT)(self._compile)

    def run(self, batch: Array) -> list[Array]:
        return list(self._request_for(batch.shape).infer([batch], share_inputs=True).to_tuple())

    def _compile(self, shape: tuple[int, ...]) -> openvino.InferRequest:
        model = self._model.clone()
        model.reshape(list(shape))
        return self._core.compile_model(model, "CPU", SETTINGS).create_infer_request()
