"""The engines give the same Scene on real frames."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest

from calibration import Camera
from perception import ModelError, Perceiver
from perception.networks.engines import availability
from perception.networks.engines.base import Model
from perception.networks.engines.graph import Graph
from perception.networks.engines.selection import CheckedEngine
from perception.weights import Weights
from recordings import open_source
from tests.onnx_models import save_graph
from tests.support import assert_scenes_agree

CLIPS = ("udacity_highway_two_cars", "udacity_solid_white_right", "desert_curves")


@pytest.fixture(scope="module")
def real_images(data):
    pictures = [
        next(open_source(data / "clips" / f"{name}.mp4").frames()).picture for name in CLIPS
    ]
    return [picture.to_array(picture.size, "bgr") for picture in pictures]


@pytest.fixture
def reference(monkeypatch):
    """torch in FP32 on the CPU."""
    torch = pytest.importorskip("torch", reason="the reference engine needs the `torch` extra")
    with monkeypatch.context() as patch:
        patch.setattr(torch.cuda, "is_available", lambda: False)
        patch.setattr(torch.backends.mps, "is_available", lambda: False)
        return Perceiver(engine="torch")


@pytest.mark.parametrize("precision", ["INT8", "FP16"])
def test_each_shipped_graph_agrees_with_the_reference(
    reference, real_images, precision, monkeypatch
):
    if precision == "FP16":
        monkeypatch.setattr(Weights, "int8", Weights.fp16)
    # From one still, the height can flip between one lane's and two's, and scale all of the depth.
    reference.camera = Camera().with_height(1.4)
    perceiver = Perceiver(reference.camera, engine="openvino")
    for image in real_images:
        assert_scenes_agree(perceiver.update(image), reference.update(image), precision)


def test_the_torch_engine_runs_in_fp16_through_the_shared_plumbing(
    reference, gpu, demo_images, reporter
):
    gpu.capture_fails = True  # the stand-in cannot record torch's own operations
    with Perceiver(engine="torch", reporter=reporter) as perceiver:
        assert str(perceiver.network.engine.info) == "torch FP16 on Fake GPU"
        assert_scenes_agree(
            perceiver.update(demo_images[0]), reference.update(demo_images[0]), "FP16"
        )


def test_an_idle_gpu_is_pointed_out_and_a_missing_engine_is_never_replaced(monkeypatch, reporter):
    monkeypatch.setattr(availability, "cuda_driver_version", lambda: 12)
    monkeypatch.setattr(availability, "missing_modules", lambda engine: [engine])
    assert Perceiver(reporter=reporter).network.engine.info.name == "openvino"
    assert "roadsight doctor" in reporter.notices[0]
    with pytest.raises(ModelError, match=r"pip install \"\.\[tensorrt-cu12\]\""):
        Perceiver(engine="tensorrt")


def test_on_arm_the_shipped_int8_graph_passes_its_check(monkeypatch, demo_images, reporter):
    monkeypatch.setattr("platform.machine", lambda: "aarch64")
    perceiver = Perceiver(engine="openvino", reporter=reporter)
    perceiver.update(demo_images[0])
    assert (perceiver.network.engine.info.precision, reporter.notices) == ("INT8", [])


@pytest.mark.parametrize("name", [None, "openvino"])
@pytest.mark.parametrize("wrong", ["Neg(x)", "Sqrt(x)", "Mystery(x)"])
def test_on_arm_a_wrong_int8_graph_gives_way_to_the_float_one(
    monkeypatch, tmp_path, reporter, wrong, name
):
    monkeypatch.setattr("platform.machine", lambda: "arm64")
    monkeypatch.setattr(availability, "missing_modules", lambda engine: [engine])
    monkeypatch.setattr(availability, "cuda_driver_version", lambda: None)
    text = "(float[9] x) => (float[9] a, float[9] b) {{ a = Abs(x) b = {} }}"
    graph = Graph(save_graph(tmp_path / "float.onnx", text.format("Add(x, x)")))
    weights = SimpleNamespace(int8=save_graph(tmp_path / "int8.onnx", text.format(wrong)))
    batch = np.linspace(-1, 1, 9, dtype=np.float32)
    engine = CheckedEngine(
        Model(graph, lambda _: batch, weights=weights, streams=2), name, reporter
    )
    with ThreadPoolExecutor(2) as threads:
        for _, doubled in threads.map(engine.run, [batch] * 4):
            assert doubled == pytest.approx(2 * batch)
    (notice,) = reporter.notices
    assert notice.startswith("Using openvino FP32, since the openvino INT8 engine cannot be used")


@pytest.mark.gpu
@pytest.mark.parametrize("engine", ["tensorrt", "torch"])
def test_a_real_gpu_agrees_and_is_timed(engine, request, demo_images, capsys):
    has_gpu = availability.cuda_driver_version() or (
        engine == "torch" and availability.has_apple_gpu()
    )
    if not has_gpu or availability.missing_modules(engine):
        pytest.skip(f"needs a GPU and the `{engine}` extra")
    reference = request.getfixturevalue("reference")
    with Perceiver(engine=engine) as perceiver:
        assert perceiver.network.engine.info.device != "CPU"
        for image in demo_images[::4]:
            assert_scenes_agree(perceiver.update(image), reference.update(image), "FP16")
        scenes = [perceiver.update(demo_images[index % 12], index / 25) for index in range(300)]
    network, total = (
        np.median([s.latency_ms[stage] for s in scenes]) for stage in ("network", "total")
    )
    with capsys.disabled():
        print(
            f"\n{perceiver.network.engine.info}: network {network:.2f} ms (goal 1), frame to "
            f"Scene {total:.2f} ms (goal 3)"
        )
