"""Chooses the fastest engine that works, and says so whenever it has to fall back."""

import threading
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from calibration.arrays import Array, Image, Size
from perception.errors import ModelError
from perception.networks.engines import availability
from perception.networks.engines.availability import EngineName
from perception.networks.engines.base import Engine, EngineInfo, Model
from perception.networks.engines.openvino_engine import OpenVinoEngine, shared_engine
from perception.reporting import Reporter

# FP16 moves an output by about 1% of its spread; a broken engine, by all of it.
MAX_DISAGREEMENT = 0.1
MAX_INT8_DISAGREEMENT = 0.5  # sound INT8 moves an output by up to 40% on a stretched test frame
# What torch and TensorRT raise: pybind11 gives TypeError when TensorRT cannot start at all.
_ENGINE_FAILURES = (ImportError, OSError, RuntimeError, TypeError, ValueError)


@dataclass(frozen=True)
class _Choice:
    name: EngineName
    is_int8: bool = False  # our network's quantised graph, in place of the model's own

    def __str__(self) -> str:
        return f"{self.name} INT8" if self.is_int8 else self.name


class CheckedEngine:
    """An engine that is trusted with an input shape only once it agrees with the CPU on it."""

    def __init__(self, model: Model, name: EngineName | None, reporter: Reporter) -> None:
        """With a `name`, no other engine is used. With None, the next takes over on a failure."""
        names = [name] if name else _candidates(model, reporter)
        self._choices = [choice for each in names for choice in _choices(each, model)]
        # How many threads may call `run` at once. A GPU takes one input at a time.
        self.streams = model.streams if names == ["openvino"] else 1
        self._model = replace(model, streams=self.streams)
        self._reporter, self._is_forced = reporter, name is not None
        self._checked_shapes: set[tuple[int, ...]] = set()
        self._choosing = threading.Lock()
        self._engine = self._start()

    @property
    def info(self) -> EngineInfo:
        return self._engine.info

    def run(self, batch: Array) -> list[Array]:
        while True:
            try:
                with self._choosing:
                    engine, is_last = self._engine, self._is_last_resort()
                    if not is_last and batch.shape not in self._checked_shapes:
                        self._check(batch.shape)
                outputs = engine.run(batch)
                return outputs if is_last else _finite(outputs)  # FP16 overflows on some pictures
            except _ENGINE_FAILURES as error:
                with self._choosing:
                    if engine is self._engine:  # or another thread has already moved on
                        self._give_up(error)
                        engine.close()
                        self._engine = self._start()

    def close(self) -> None:
        self._engine.close()

    def _is_last_resort(self) -> bool:
        """The last choice on the CPU needs no check."""
        return len(self._choices) == 1 and self._choices[0].name == "openvino"

    def _check(self, shape: tuple[int, ...]) -> None:
        example, is_int8 = self._model.example(shape), self._choices[0].is_int8
        found = self._model.digest(_finite(self._engine.run(example)))
        reference = _open(_Choice("openvino"), self._model, self._reporter)
        expected = self._model.digest(reference.run(example))
        worst = max(_disagreement(*pair) for pair in zip(found, expected, strict=True))
        if worst > (MAX_INT8_DISAGREEMENT if is_int8 else MAX_DISAGREEMENT):
            other = "the float graph" if is_int8 else "the CPU engine"
            raise ModelError(f"on a test frame it differs from {other} by {worst:.0%}")
        self._checked_shapes.add(shape)

    def _start(self) -> Engine:
        self._checked_shapes.clear()
        while True:
            try:
                engine = _open(self._choices[0], self._model, self._reporter)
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
        """Move on to the next choice, or raise if there is none."""
        if self._is_last_resort():
            raise error
        failed, *others = self._choices
        cause = (str(error).strip().splitlines() or [type(error).__name__])[0].rstrip(".")
        if not others:
            raise ModelError(f"The {failed} engine cannot be used: {cause}.") from error
        self._choices = others
        using = f"{others[0].name} FP32" if failed.is_int8 else others[0].name
        self._reporter.notice(f"Using {using}, since the {failed} engine cannot be used: {cause}.")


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


def _choices(name: EngineName, model: Model) -> list[_Choice]:
    if name != "openvino" or model.weights is None:
        return [_Choice(name)]
    # OpenVINO's INT8 kernels for ARM are a separate, younger set, and have given wrong outputs.
    return [_Choice(name, is_int8=True), *([_Choice(name)] if availability.is_arm() else [])]


def _open(choice: _Choice, model: Model, reporter: Reporter) -> Engine:
    name = choice.name
    if name == "openvino" and model.weights:
        return shared_engine(
            model.weights.int8 if choice.is_int8 else model.graph.path, model.streams
        )
    if name == "openvino":
        return OpenVinoEngine(model.graph)
    if missing := availability.missing_modules(name):
        raise ModelError(f"{missing[0]} is not installed; {availability.remedy(name)}")
    if name == "tensorrt":
        from perception.networks.engines.tensorrt_engine import TensorRtEngine

        return TensorRtEngine(model, reporter)
    if model.weights is None:
        raise ModelError(f"it runs only the built-in network, not {model.graph.path.name}")
    from perception.networks.engines.torch_engine import TorchEngine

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
    spread = expected.std() if expected.size > 1 else 1 + abs(expected.item())  # a lone logit
    return float(np.sqrt(np.mean((found - expected) ** 2)) / max(spread, 0.05))
