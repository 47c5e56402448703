"""OpenVINO on the CPU."""

import functools
import threading
from contextlib import nullcontext
from pathlib import Path
from queue import SimpleQueue

from calibration.arrays import Array
from perception.errors import ModelError
from perception.networks.engines.base import SHAPES_KEPT, EngineInfo
from perception.networks.engines.graph import Graph
from perception.networks.telemetry import block_telemetry

block_telemetry()

import openvino  # noqa: E402

SETTINGS = {
    "PERFORMANCE_HINT": "LATENCY",
    # Left alone, OpenVINO picks bf16 where it can, which coarsens boxes and logits.
    "INFERENCE_PRECISION_HINT": "f32",
    "ENABLE_CPU_PINNING": False,  # the other stages need the same cores
}
# The bindings set themselves up on first use, and deadlock on the GIL if two threads do so at once.
_FIRST_RUN = threading.Lock()


class OpenVinoEngine:
    """Any number of threads may call `run`, and `streams` of them work at once."""

    def __init__(self, graph: Graph | Path, streams: int = 1) -> None:
        self._graph = graph if isinstance(graph, Graph) else Graph(graph)
        self._streams = streams
        self.info = EngineInfo(
            "openvino", "CPU", "INT8" if self._graph.precision == "INT8" else "FP32"
        )
        self._requests_for = functools.lru_cache(SHAPES_KEPT)(self._compile)
        self._compiling, self._has_run = threading.Lock(), False

    def run(self, batch: Array) -> list[Array]:
        try:
            with self._compiling:
                idle = self._requests_for(batch.shape)
            request = idle.get()
            try:
                with nullcontext() if self._has_run else _FIRST_RUN:
                    outputs = list(request.infer([batch], share_inputs=True).to_tuple())
                self._has_run = True
                return outputs
            finally:
                idle.put(request)
        except RuntimeError as error:
            raise ModelError(
                f"OpenVINO cannot run {self._graph.path} on an input of {list(batch.shape)}."
            ) from error

    def close(self) -> None:
        self._requests_for.cache_clear()

    def _compile(self, shape: tuple[int, ...]) -> SimpleQueue[openvino.InferRequest]:
        model = self._graph.model.clone()
        model.reshape(list(shape))
        compiled = _core().compile_model(model, "CPU", SETTINGS | {"NUM_STREAMS": self._streams})
        idle = SimpleQueue[openvino.InferRequest]()
        for _ in range(self._streams):
            idle.put(compiled.create_infer_request())
        return idle


class _SharedEngine(OpenVinoEngine):
    def close(self) -> None:
        """It is kept for the next source."""


def shared_engine(path: Path, streams: int) -> OpenVinoEngine:
    """For a small model: compiling it again would add half a second to opening every source."""
    return _shared_engine(path, streams, path.stat().st_mtime_ns)


@functools.lru_cache(maxsize=4)
def _shared_engine(path: Path, streams: int, _written_ns: int) -> OpenVinoEngine:
    return _SharedEngine(path, streams)


def cpu_name() -> str:
    return str(_core().get_property("CPU", "FULL_DEVICE_NAME")).strip()


@functools.cache
def _core() -> openvino.Core:
    return openvino.Core()
