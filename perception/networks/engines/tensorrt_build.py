"""Builds a TensorRT plan from an ONNX graph. One path serves TensorRT 10.12 and later, and 11."""

import functools
from pathlib import Path

import tensorrt as trt

from perception.errors import ModelError
from perception.networks.engines.cache import CacheEntry
from perception.reporting import Reporter

TASK = "Building the TensorRT engine, once for this picture shape"


class Logger(trt.ILogger):  # type: ignore[misc]
    """TensorRT's calls fail with None or False, and say why only here."""

    def __init__(self) -> None:
        trt.ILogger.__init__(self)
        self._last_error = ""

    def log(self, severity: trt.ILogger.Severity, message: str) -> None:
        if severity in (trt.ILogger.Severity.ERROR, trt.ILogger.Severity.INTERNAL_ERROR):
            self._last_error = message

    def failure(self, action: str, cause: str = "") -> ModelError:
        cause, self._last_error = cause or self._last_error or "it gave no reason", ""
        return ModelError(f"TensorRT could not {action}: {' '.join(cause.split()).rstrip('.')}.")


@functools.cache
def logger() -> Logger:
    """One for the process: TensorRT keeps its first logger, which must outlive the rest."""
    return Logger()


class _Monitor(trt.IProgressMonitor):  # type: ignore[misc]
    """Turns TensorRT's nested phases into one share that only rises."""

    def __init__(self, reporter: Reporter) -> None:
        trt.IProgressMonitor.__init__(self)
        self._reporter = reporter
        self._phases: dict[str, tuple[int, int]] = {}  # done and total steps, outermost first
        self._share = 0.0

    def phase_start(self, phase_name: str, parent_phase: str | None, num_steps: int) -> None:
        self._phases[phase_name] = (0, max(num_steps, 1))

    def step_complete(self, phase_name: str, step: int) -> bool:
        if phase_name in self._phases:
            self._phases[phase_name] = (step + 1, self._phases[phase_name][1])
        share = 0.0
        for done, total in reversed(list(self._phases.values())):
            share = min((done + share) / total, 0.99)
        self._share = max(self._share, share)
        return self._reporter.progress(TASK, self._share)

    def phase_finish(self, phase_name: str) -> None:
        self._phases.pop(phase_name, None)


def build_plan(
    onnx: Path, shape: tuple[int, ...], timings: CacheEntry, reporter: Reporter
) -> bytes:
    """The network is strongly typed, so the plan has the graph's own precision."""
    builder = trt.Builder(logger())
    network = builder.create_network(1 << int(trt.NetworkDefinitionCreationFlag.STRONGLY_TYPED))
    parser = trt.OnnxParser(network, logger())
    if not parser.parse(onnx.read_bytes(), str(onnx)):
        cause = parser.get_error(0).desc() if parser.num_errors else ""
        raise logger().failure(f"read {onnx.name}", cause)

    config = builder.create_builder_config()
    if -1 in tuple(network.get_input(0).shape):
        profile = builder.create_optimization_profile()
        profile.set_shape(network.get_input(0).name, shape, shape, shape)
        if config.add_optimization_profile(profile) < 0:
            raise logger().failure(f"take an input of {list(shape)}")
    timing_cache = config.create_timing_cache(timings.read() or b"")
    if timing_cache is None or not config.set_timing_cache(timing_cache, False):
        timing_cache = config.create_timing_cache(b"")
        config.set_timing_cache(timing_cache, False)
    monitor = _Monitor(reporter)  # named, so that it lives until the build ends
    config.progress_monitor = monitor

    reporter.progress(TASK, 0.0)
    try:
        plan = builder.build_serialized_network(network, config)
    finally:
        reporter.progress(TASK, 1.0)
    if plan is None:
        raise logger().failure("build the engine")
    timings.write(bytes(timing_cache.serialize()))
    return bytes(plan)
