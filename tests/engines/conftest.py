import sys

import pytest

from perception.reporting import Reporter


class Recorder(Reporter):
    def __init__(self):
        self.notices, self.shares, self.carry_on = [], [], True

    def notice(self, sentence):
        self.notices.append(sentence)

    def progress(self, task, share):
        self.shares.append(share)
        return self.carry_on


@pytest.fixture
def reporter():
    return Recorder()


@pytest.fixture
def gpu(monkeypatch):
    pytest.importorskip("torch", reason="the GPU engines need the `torch` extra")
    from tests.engines.fake_cuda import FakeCuda

    return FakeCuda(monkeypatch)


@pytest.fixture
def trt(gpu, monkeypatch):
    """The stand-in's state, with the stand-in installed as the only GPU engine."""
    from tests.engines import fake_tensorrt

    ours = (
        "perception.networks.engines.tensorrt_engine",
        "perception.networks.engines.tensorrt_build",
    )
    for name in ours:
        monkeypatch.delitem(sys.modules, name, raising=False)
    monkeypatch.setitem(sys.modules, "tensorrt", fake_tensorrt)
    monkeypatch.setattr(
        "perception.networks.engines.availability.missing_modules",
        lambda engine: ["safetensors"] if engine == "torch" else [],
    )
    yield fake_tensorrt._reset(gpu)
    for name in ours:
        sys.modules.pop(name, None)
