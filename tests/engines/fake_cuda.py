"""Stands in for torch's CUDA primitives, with the CPU as the device."""

import contextlib
import threading

import torch


class FakeCuda:
    def __init__(self, monkeypatch):
        self.name, self.capability = "Fake GPU", (8, 9)
        self.capture_fails = False
        self.capturing = None
        self.replays = 0
        self.local = threading.local()
        gpu = self

        class Stream:
            def __init__(self):
                assert gpu.local.device, "the device must be chosen on the thread that uses it"
                self.cuda_stream = id(self)

            def synchronize(self):
                assert gpu.capturing is None, "a capture cannot be synchronised"

        class CUDAGraph:
            def __init__(self):
                self.work = []

            def replay(self):
                gpu.replays += 1
                for work in self.work:
                    work()

        replacements = {
            "is_available": lambda: True,
            "get_device_name": lambda device: self.name,
            "get_device_capability": lambda device: self.capability,
            "set_device": lambda device: setattr(self.local, "device", device),
            "current_stream": lambda: self.local.stream,
            "stream": self._stream,
            "graph": self._graph,
            "Stream": Stream,
            "CUDAGraph": CUDAGraph,
        }
        for name, replacement in replacements.items():
            monkeypatch.setattr(torch.cuda, name, replacement)
        monkeypatch.setattr(torch.Tensor, "pin_memory", lambda tensor: tensor)
        monkeypatch.setattr("perception.networks.engines.cuda.DEVICE", "cpu")
        monkeypatch.setattr(
            "perception.networks.engines.availability.cuda_driver_version", lambda: 13
        )

    def enqueue(self, stream_handle, work):
        """Captured work does not run until it is replayed."""
        assert stream_handle == self.local.stream.cuda_stream
        if self.capturing:
            self.capturing.work.append(work)
        else:
            work()

    @contextlib.contextmanager
    def _stream(self, stream):
        self.local.stream = stream
        yield
        del self.local.stream

    @contextlib.contextmanager
    def _graph(self, cuda_graph, stream, capture_error_mode):
        if self.capture_fails:
            raise RuntimeError("operation not permitted when stream is capturing")
        self.capturing = cuda_graph
        try:
            with self._stream(stream):
                yield
        finally:
            self.capturing = None
