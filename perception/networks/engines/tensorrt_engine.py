"""TensorRT on an NVIDIA GPU."""

import hashlib
from collections.abc import Sequence

import numpy as np
import tensorrt as trt
import torch
from torch import Tensor

from calibration.arrays import Array
from perception.errors import ModelError
from perception.networks.engines import cuda
from perception.networks.engines.base import EngineInfo, Model
from perception.networks.engines.cache import CacheEntry
from perception.networks.engines.graph import weight_files
from perception.networks.engines.tensorrt_build import build_plan, logger
from perception.reporting import Reporter

OLDEST_VERSION = (10, 12)


class TensorRtEngine:
    def __init__(self, model: Model, reporter: Reporter) -> None:
        if tuple(map(int, trt.__version__.split(".")[:2])) < OLDEST_VERSION:
            raise ModelError(f"TensorRT {trt.__version__} is too old; 10.12 or later is needed.")
        self._model, self._reporter = model, reporter
        self.info = EngineInfo("tensorrt", cuda.gpu_name(), model.graph.precision)
        self._runner = cuda.CudaRunner(self._load)

    def run(self, batch: Array) -> list[Array]:
        return self._runner.run(batch)

    def close(self) -> None:
        self._runner.close()

    def _load(self, example: Array) -> cuda.Launch:
        # A plan runs only on the version and the GPU that built it.
        system = (trt.__version__, self.info.device, torch.cuda.get_device_capability(cuda.DEVICE))
        graph = self._model.graph
        files = [graph.path, *(graph.path.parent / name for name in weight_files(graph.path))]
        contents = [hashlib.sha256(file.read_bytes()).hexdigest() for file in files]
        cached = CacheEntry("engine", *system, *contents, graph.precision, example.shape)
        runtime = trt.Runtime(logger())
        plan = cached.read()
        engine = runtime.deserialize_cuda_engine(plan) if plan else None
        if engine is None:
            plan = build_plan(
                graph.path, example.shape, CacheEntry("timings", *system), self._reporter
            )
            engine = runtime.deserialize_cuda_engine(plan)
            if engine is None:
                raise logger().failure("load the engine that it built")
            if not cached.write(plan):
                self._reporter.notice(
                    f"The TensorRT engine cannot be saved in {cached.path.parent}, so it "
                    "will be built again next time."
                )
        return _Context(runtime, engine, example.shape, graph.output_names)


class _Context:
    """An execution context with its output buffers."""

    def __init__(
        self,
        runtime: trt.Runtime,
        engine: trt.ICudaEngine,
        shape: tuple[int, ...],
        outputs: list[set[str]],
    ) -> None:
        context = engine.create_execution_context()
        if context is None:
            raise logger().failure("create an execution context")
        # A tuple releases its items last to first, which is the order that TensorRT needs.
        self._chain = (runtime, engine, context)
        names = [engine.get_tensor_name(index) for index in range(engine.num_io_tensors)]
        (input_name,) = (
            name for name in names if engine.get_tensor_mode(name) == trt.TensorIOMode.INPUT
        )
        if not context.set_input_shape(input_name, shape):
            raise logger().failure(f"take an input of {list(shape)}")
        names.remove(input_name)
        self._names, self._outputs = [input_name], []
        for aliases in outputs:  # in the graph's order, which TensorRT does not keep
            name = next((each for each in names if each in aliases), None)
            if name is None:
                raise logger().failure("run this model", f"it lost the output {min(aliases)}")
            names.remove(name)
            self._names.append(name)
            dimensions = tuple(context.get_tensor_shape(name))
            if -1 in dimensions:
                raise logger().failure(
                    "run this model", f"the size of {name} depends on the picture's content"
                )
            empty = np.empty(dimensions, trt.nptype(engine.get_tensor_dtype(name)))
            self._outputs.append(torch.from_numpy(empty).to(cuda.DEVICE))

    def __call__(self, batch: Tensor) -> Sequence[Tensor]:
        context = self._chain[-1]
        for name, tensor in zip(self._names, (batch, *self._outputs), strict=True):
            if not context.set_tensor_address(name, tensor.data_ptr()):
                raise logger().failure(f"bind {name}")
        if not context.execute_async_v3(torch.cuda.current_stream().cuda_stream):
            raise logger().failure("run the engine")
        return self._outputs
