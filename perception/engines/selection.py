"""Chooses the fastest engine that works, and says so whenever it has to fall back."""

from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from calibration.arrays import Array, Image, Size
from perception.engines import availability
from perception.engines.availability import EngineName
from perception.engines.base import Engine, EngineInfo, Model
from perception.engines.openvino_engine import OpenVinoEngine, shared_engine
from perception.errors import ModelError
from perception.reporting import Reporter

# FP16 moves an output by about 1% of its spread; a broken engine, by all of it.
MAX_DISAGREEMENT = 0.1
# What torch and TensorRT raise: pybind11 gives TypeError when TensorRT cannot start at all.
_ENGINE_FAILURES = (ImportError, OSError, RuntimeError, TypeError, ValueError)


class CheckedEngine:
    """An engine that is trusted with an input shape only once it agrees with the CPU on it."""

    def __init__(self, model: Model, name: EngineName | None, reporter: Reporter) -> None:
        """With a `name`, any failure is an error. With None, the next engine takes over."""
        self._names = [name] if name else _candidates(model, reporter)
        # How many threads may call `run` at once. A GPU takes one input at a time.
        self.streams = model.streams if self._names == ["openvino"] else 1
        self._model = replace(model, streams=self.streams)
        self._reporter, self._is_forced = reporter, name is not None
        self._checked_shapes: set[tuple[int, ...]] = set()
        self._engine = self._start()

    @property
    def info(self) -> EngineInfo:
        return self._engine.info

    def run(self, batch: Array) -> list[Array]:
        while True:
            try:
                return self._run_checked(batch)
            except _ENGINE_FAILURES as error:
                self._give_up(error)
                self._engine.close()
                self._engine = self._start()

    def close(self) -> None:
        self._engine.close()

    def _run_checked(self, batch: Array) -> list[Array]:
        if self._names[0] == "openvino":
            return self._engine.run(batch)
        if batch.shape not in self._checked_shapes:
            self._check(self._model.example(batch.shape))
            self._checked_shapes.add(batch.shape)
        return _finite(self._engine.run(batch))  # FP16 can overflow on some pictures only

    def _check(self, example: Array) -> None:
        found = self._model.digest(_finite(self._engine.run(example)))
        expected = self._model.digest(OpenVinoEngine(self._model.onnx).run(example))
        worst = max(map(_disagreement, found, expected))
        if worst > MAX_DISAGREEMENT:
            raise ModelError(f"on a test frame it differs from the CPU engine by {worst:.0%}")

    def _start(self) -> Engine:
        self._checked_shapes.clear()
        while True:
            try:
                engine = _open(self._names[0], self._model, self._reporter)
                if (
                    engine.info.name == "torch"
                    and engine.info.device == "CPU"
                    and not self._is_forced
                ):
                    raise ModelError("it finds no GPU")
                return engine
            except _ENGINE_FAILURES as error:
                self._give_up(error)

    def _give_up(self, error: Exception) -> None:
        """Move on to the next engine, or raise if there may be none."""
        if self._names[0] == "openvino":
            raise error
        cause = (str(error).strip().splitlines() or [type(error).__name__])[0].rstrip(".")
        if self._is_forced:
            raise ModelError(f"The {self._names[0]} engine cannot be used: {cause}.") from error
        failed = self._names.pop(0)
        self._reporter.notice(
            f"Using {self._names[0]}, since the {failed} engine cannot be used: {cause}."
        )


def demo_picture(size: Size) -> Image:
    """A frame of the demo drive, RGB."""
    content = np.fromfile(Path(__file__).with_name("demo-frame.jpg"), np.uint8)
    return cv2.resize(np.asarray(cv2.imdecode(content, cv2.IMREAD_COLOR_RGB)), size)


def _candidates(model: Model, reporter: Reporter) -> list[EngineName]:
    has_nvidia = availability.cuda_driver_version() is not None
    names: list[EngineName] = []
    if "tensorrt" not in availability.missing_modules("tensorrt"):
        names.append("tensorrt")  # installed on purpose, so a failure deserves a reason
    has_gpu = has_nvidia or availability.has_apple_gpu()
    if model.weights and has_gpu and not availability.missing_modules("torch"):
        names.append("torch")
    if has_nvidia and not names:
        reporter.notice(
            "Using the CPU, since TensorRT is not installed; `roadsight doctor` says how to get it."
        )
    return [*names, "openvino"]


def _open(name: EngineName, model: Model, reporter: Reporter) -> Engine:
    if name == "openvino" and model.weights:
        return shared_engine(model.weights.int8, model.streams)
    if name == "openvino":
        return OpenVinoEngine(model.onnx)
    if missing := availability.missing_modules(name):
        raise ModelError(f"{missing[0]} is not installed; run {availability.install_command(name)}")
    if name == "tensorrt":
        from perception.engines.tensorrt_engine import TensorRtEngine

        return TensorRtEngine(model, reporter)
    if model.weights is None:
        raise ModelError(f"it runs only the built-in network, not {model.onnx.name}")
    from perception.engines.torch_engine import TorchEngine

    return TorchEngine(model.weights)


def _finite(outputs: list[Array]) -> list[Array]:
    if not all(np.isfinite(output).all() for output in outputs):
        raise ModelError("it gave NaN or infinity")
    return outputs


def _disagreement(found: Array, expected: Array) -> float:
    """The root-mean-square difference, as a share of the expected values' spread."""
    if found.shape != expected.shape:
        return 1.0
    found, expected = found.astype(float), expected.astype(float)
    return float(np.sqrt(np.mean((found - expected) ** 2)) / max(expected.std(), 0.05))
