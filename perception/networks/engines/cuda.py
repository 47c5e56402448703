"""The CUDA plumbing that the TensorRT and torch engines share. torch supplies the primitives."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

import torch
from torch import Tensor

from calibration.arrays import Array
from perception.errors import ModelError
from perception.networks.engines.base import SHAPES_KEPT

DEVICE = "cuda:0"

# Enqueues the network on the current stream: the input on the device in, its outputs out.
Launch = Callable[[Tensor], Sequence[Tensor]]


def gpu_name() -> str:
    if not torch.cuda.is_available():
        raise ModelError("torch finds no CUDA device.")
    return torch.cuda.get_device_name(DEVICE)


class CudaRunner:
    """Runs a network on a thread of its own.

    A TensorRT context belongs to one thread, and callers come from several, so everything is
    allocated, run and released on this one.
    """

    def __init__(self, launch_for: Callable[[Array], Launch]) -> None:
        """`launch_for` readies the network for inputs like its argument."""
        self._launch_for = launch_for
        self._sessions: OrderedDict[tuple[int, ...], _Session] = OrderedDict()
        self._thread = ThreadPoolExecutor(1, "roadsight-gpu", torch.cuda.set_device, (DEVICE,))

    def run(self, batch: Array) -> list[Array]:
        return self._thread.submit(self._run, batch).result()

    def close(self) -> None:
        self._thread.submit(self._sessions.clear)
        self._thread.shutdown()

    def _run(self, batch: Array) -> list[Array]:
        with torch.inference_mode():
            if batch.shape not in self._sessions:
                if len(self._sessions) == SHAPES_KEPT:
                    self._sessions.popitem(last=False)
                self._sessions[batch.shape] = _Session(self._launch_for(batch), batch)
            self._sessions.move_to_end(batch.shape)
            return self._sessions[batch.shape].run(batch)


class _Session:
    """Pinned buffers, a stream and a CUDA graph for one input shape."""

    def __init__(self, launch: Launch, example: Array) -> None:
        self._launch = launch
        self._stream = torch.cuda.Stream()  # type: ignore[no-untyped-call]
        with torch.cuda.stream(self._stream):
            self._host_input = torch.tensor(example).pin_memory()
            self._input = self._host_input.to(DEVICE, copy=True)
            # The first launch allocates and tunes, which a graph cannot capture.
            self._outputs = launch(self._input)
            self._host_outputs = [
                torch.empty(each.shape, dtype=each.dtype).pin_memory() for each in self._outputs
            ]
        self._stream.synchronize()
        self._graph = self._capture()

    def run(self, batch: Array) -> list[Array]:
        self._host_input.numpy()[...] = batch
        with torch.cuda.stream(self._stream):
            self._input.copy_(self._host_input, non_blocking=True)
            if self._graph:
                self._graph.replay()
            else:
                self._outputs = self._launch(self._input)
            for host, device in zip(self._host_outputs, self._outputs, strict=True):
                host.copy_(device, non_blocking=True)
        self._stream.synchronize()
        return [host.numpy().copy() for host in self._host_outputs]

    def _capture(self) -> torch.cuda.CUDAGraph | None:
        graph = torch.cuda.CUDAGraph()
        try:
            # thread_local: another engine's thread may be using the GPU meanwhile.
            with torch.cuda.graph(graph, stream=self._stream, capture_error_mode="thread_local"):
                self._outputs = self._launch(self._input)
        except RuntimeError:
            return None  # some layers cannot be captured; launching each time is only slower
        return graph
