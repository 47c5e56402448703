"""A strict stand-in for the `tensorrt` module that computes with OpenVINO.

It has only what Roadsight may use, and test_bindings.py checks every public name and signature
here against the real bindings. Like TensorRT, it fails by returning None or False.
"""

import ctypes
import enum
import json
import threading
import weakref
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import onnx

from perception.networks.engines.openvino_engine import OpenVinoEngine

__version__ = "11.4.0.106"
_state = SimpleNamespace()


def _reset(gpu):
    vars(_state).update(gpu=gpu, fail=set(), builds=[], released=[], spoil=None)
    return _state


def _fails(step, logger):
    if step in _state.fail:
        logger.log(ILogger.Severity.ERROR, f"Error Code 1: {step}\nwent wrong")
    return step in _state.fail


class _Owned:
    """Notes when, and on which thread, it is released."""

    def __init__(self):
        released, name = _state.released, type(self).__name__
        weakref.finalize(self, lambda: released.append((name, threading.current_thread().name)))


class NetworkDefinitionCreationFlag(enum.IntEnum):
    STRONGLY_TYPED = 1


class TensorIOMode(enum.Enum):
    INPUT = 1
    OUTPUT = 2


def nptype(trt_type):
    return trt_type.type


class ILogger:
    class Severity(enum.Enum):
        INTERNAL_ERROR = 0
        ERROR = 1

    def __init__(self):
        self._is_initialised = True

    def log(self, severity, msg):
        raise NotImplementedError


class IProgressMonitor:
    def __init__(self):
        self._is_initialised = True

    def phase_start(self, phase_name, parent_phase, num_steps):
        raise NotImplementedError

    def step_complete(self, phase_name, step):
        raise NotImplementedError

    def phase_finish(self, phase_name):
        raise NotImplementedError


class ITensor:
    __slots__ = ("name", "shape")


class INetworkDefinition:
    def get_input(self, index):
        declared, tensor = self._graph.input[index], ITensor()
        tensor.name = declared.name
        tensor.shape = [axis.dim_value or -1 for axis in declared.type.tensor_type.shape.dim]
        return tensor


class ParserError:
    def desc(self):
        return "No importer registered for op: Mystery"


class OnnxParser:
    def __init__(self, network, logger):
        self._network, self._logger = network, logger

    @property
    def num_errors(self):
        return int("parse" in _state.fail)

    def parse(self, model, path=None):
        graph = onnx.load_from_string(model).graph
        self._network._graph, self._network._path = graph, path
        if graph.input[0].type.tensor_type.elem_type == onnx.TensorProto.UINT8:
            readers = {node.op_type for node in graph.node if graph.input[0].name in node.input}
            assert readers == {"Cast"}, "TensorRT can only cast a uint8 input"
        return not _fails("parse", self._logger)

    def get_error(self, index):
        return ParserError()


class IOptimizationProfile:
    def set_shape(self, input, min, opt, max):
        assert min == opt == max
        self._shape = list(opt)


class ITimingCache:
    def serialize(self):
        return memoryview(b"timings")


class IBuilderConfig:
    __slots__ = ("_cache", "_shape", "progress_monitor")

    def add_optimization_profile(self, profile):
        self._shape = profile._shape
        return -1 if "profile" in _state.fail else 0

    def create_timing_cache(self, serialized_timing_cache):
        assert serialized_timing_cache in (b"", b"timings"), "given a damaged timing cache"
        cache = ITimingCache()
        cache._is_warm = bool(serialized_timing_cache)
        return cache

    def set_timing_cache(self, cache, ignore_mismatch):
        assert not ignore_mismatch
        if cache._is_warm and "timings" in _state.fail:
            return False
        self._cache = weakref.ref(cache)  # TensorRT does not keep it alive
        return True


class Builder:
    def __init__(self, logger):
        assert logger._is_initialised
        if "start" in _state.fail:
            raise TypeError("pybind11::init(): factory function returned nullptr")
        self._logger = logger

    def create_network(self, flags=0):
        assert flags == 1 << NetworkDefinitionCreationFlag.STRONGLY_TYPED
        return INetworkDefinition()

    def create_builder_config(self):
        return IBuilderConfig()

    def create_optimization_profile(self):
        return IOptimizationProfile()

    def build_serialized_network(self, network, config):
        declared = network.get_input(0).shape
        shape = config._shape if -1 in declared else declared
        _state.builds.append(SimpleNamespace(shape=shape, had_timings=config._cache()._is_warm))
        monitor = config.progress_monitor
        assert monitor._is_initialised
        monitor.phase_start("Building", None, 2)
        for outer in range(2):
            monitor.phase_start("Timing", "Building", 3)
            if not all(monitor.step_complete("Timing", step) for step in range(3)):
                return None
            monitor.phase_finish("Timing")
            monitor.step_complete("Building", outer)
        monitor.phase_finish("Building")
        if _fails("build", self._logger):
            return None
        return memoryview(json.dumps([__version__, _state.gpu.name, network._path, shape]).encode())


class Runtime(_Owned):
    def __init__(self, logger):
        super().__init__()
        self._logger = logger

    def deserialize_cuda_engine(self, serialized_engine):
        version, gpu, path, shape = json.loads(serialized_engine)  # a damaged plan may crash it
        if "stale" in _state.fail and not _state.builds:
            return None
        if (version, gpu) != (__version__, _state.gpu.name) or _fails("load", self._logger):
            return None
        return ICudaEngine(Path(path), tuple(shape), self._logger)


class ICudaEngine(_Owned):
    def __init__(self, _path, _shape, _logger):
        super().__init__()
        graph = onnx.load(_path).graph
        example = np.zeros(
            _shape, onnx.helper.tensor_dtype_to_np_dtype(graph.input[0].type.tensor_type.elem_type)
        )
        self._cpu, self._logger = OpenVinoEngine(_path), _logger
        names = [each.name for each in (graph.input[0], *graph.output)]
        self._tensors = dict(zip(names, [example, *self._cpu.run(example)], strict=True))

    @property
    def num_io_tensors(self):
        return len(self._tensors)

    def get_tensor_name(self, index):
        return list(self._tensors)[-1 - index]  # TensorRT promises no order

    def get_tensor_mode(self, name):
        return TensorIOMode.INPUT if name == next(iter(self._tensors)) else TensorIOMode.OUTPUT

    def get_tensor_dtype(self, name):
        return self._tensors[name].dtype

    def create_execution_context(self):
        return None if _fails("context", self._logger) else IExecutionContext(self)


class IExecutionContext(_Owned):
    def __init__(self, _engine):
        super().__init__()
        # No reference to the engine itself: keeping that alive is the caller's job.
        self._cpu, self._tensors, self._logger = _engine._cpu, _engine._tensors, _engine._logger
        self._engine, self._thread = weakref.ref(_engine), threading.current_thread()
        self._addresses, self._has_shape, self._has_run = {}, False, False

    def set_input_shape(self, name, shape):
        self._has_shape = shape == self._tensors[name].shape and not _fails("shape", self._logger)
        return self._has_shape

    def get_tensor_shape(self, name):
        assert self._has_shape
        return self._tensors[name].shape

    def set_tensor_address(self, name, memory):
        self._addresses[name] = memory
        return not _fails("bind", self._logger)

    def execute_async_v3(self, stream_handle):
        assert self._engine() is not None
        assert threading.current_thread() is self._thread
        assert self._has_run or not _state.gpu.capturing, "enqueue once before capturing"
        self._has_run, cpu = True, self._cpu
        batch, *outputs = (
            np.frombuffer(
                (ctypes.c_byte * like.nbytes).from_address(self._addresses[name]), like.dtype
            ).reshape(like.shape)
            for name, like in self._tensors.items()
        )

        def work():
            for output, values in zip(outputs, cpu.run(batch), strict=True):
                output[...] = _state.spoil(values) if _state.spoil else values

        _state.gpu.enqueue(stream_handle, work)
        return not _fails("run", self._logger)
