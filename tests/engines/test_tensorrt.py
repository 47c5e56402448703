"""TensorRT's logic, on a stand-in. A small model keeps each case quick."""

import threading
from contextlib import closing
from dataclasses import replace

import numpy as np
import platformdirs
import pytest

from perception import ModelError, Perceiver
from perception.networks.engines.base import Model
from perception.networks.engines.graph import Graph
from perception.networks.engines.selection import CheckedEngine
from perception.pipeline import Pipeline
from recordings import open_source
from recordings.outputs.results import describer, results_writer
from tests.onnx_models import save_graph
from tests.support import assert_scenes_agree, read_results

BATCH = np.linspace(-1, 1, 12, dtype=np.float32).reshape(1, 3, 2, 2)


@pytest.fixture
def model(tmp_path):
    path = save_graph(
        tmp_path / "m.onnx", "(float[1,3,H,W] x) => (float[1,3,H,W] y) { y = Add(x, x) }"
    )
    return Model(Graph(path), lambda shape: np.random.default_rng(0).normal(size=shape).astype("f"))


@pytest.fixture
def cache():
    return platformdirs.user_cache_path("roadsight", appauthor=False)


@pytest.fixture
def run(model, reporter):
    def run(name=None, batch=BATCH):
        with closing(CheckedEngine(model, name, reporter)) as engine:
            assert engine.run(batch)[0] == pytest.approx(2 * batch)
            return engine.info

    return run


def test_it_builds_once_with_progress_and_then_replays_a_graph(trt, gpu, run, reporter):
    assert str(run()) == "tensorrt FP32 on Fake GPU"
    assert reporter.shares == sorted(reporter.shares)
    assert reporter.shares[:3] + reporter.shares[-1:] == pytest.approx([0, 1 / 6, 2 / 6, 1])
    run()
    assert (len(trt.builds), gpu.replays, reporter.notices) == (1, 4, [])


def test_another_shape_builds_again_with_the_timings_it_has(trt, run):
    run()
    run(batch=BATCH[..., :1])
    assert [build.had_timings for build in trt.builds] == [False, True]
    trt.fail.add("timings")
    run(batch=BATCH[..., :1, :])
    assert not trt.builds[-1].had_timings


@pytest.mark.parametrize("change", ["version", "gpu", "model", "truncated", "flipped", "stale"])
def test_the_cache_survives(trt, gpu, run, model, reporter, cache, monkeypatch, change):
    run()
    trt.builds.clear()
    if change == "version":
        monkeypatch.setattr("tests.engines.fake_tensorrt.__version__", "10.12.0.36")
    elif change == "gpu":
        gpu.name = "Another GPU"
    elif change == "model":
        save_graph(model.graph.path, "(float[1,3,H,W] x) => (float[1,3,H,W] y) { y = Sum(x, x) }")
    elif change == "stale":
        trt.fail.add("stale")
    else:
        for path in cache.iterdir():
            path.write_bytes(path.read_bytes()[:-1] + (b"?" if change == "flipped" else b""))
    assert run().name == run().name == "tensorrt"
    assert (len(trt.builds), reporter.notices) == (1, [])


def test_outputs_come_in_the_graph_s_order(trt, model, reporter, tmp_path):
    text = """(float[1,3,2,2] x) => (float[1,3,2,2] b, float[1,3,2,2] c, float[1,3,2,2] a) {
        a = Neg(x)
        twice = Add(x, x)
        b = Identity(twice)
        c = Mul(x, x)
    }"""
    model = replace(model, graph=Graph(save_graph(tmp_path / "three.onnx", text)))
    with closing(CheckedEngine(model, "tensorrt", reporter)) as engine:
        assert np.array(engine.run(BATCH)) == pytest.approx(np.array([2 * BATCH, BATCH**2, -BATCH]))


def test_new_weights_beside_the_same_graph_build_again(trt, model, reporter, tmp_path):
    text = "(float[1,3,2,2] x) => (float[1,3,2,2] y) { y = Mul(x, w) }"
    for factor in (2, 3):
        (folder := tmp_path / str(factor)).mkdir()
        path = save_graph(folder / "m.onnx", text, {"w": [factor]}, weights_in="m.data")
        with closing(
            CheckedEngine(replace(model, graph=Graph(path)), "tensorrt", reporter)
        ) as engine:
            assert engine.run(BATCH)[0] == pytest.approx(factor * BATCH)


def test_an_unwritable_cache_only_costs_time(trt, run, reporter, cache):
    cache.parent.mkdir(parents=True)
    cache.write_text("a file in the folder's place")
    assert run().name == "tensorrt"
    assert "cannot be saved" in reporter.notices[0]


def test_it_carries_on_without_a_graph(trt, gpu, run):
    gpu.capture_fails = True
    assert (run().name, gpu.replays) == ("tensorrt", 0)


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("start", "returned nullptr"),
        ("parse", "Mystery"),
        ("profile", "take an input"),
        *(
            (step, f"{step} went wrong")
            for step in ("build", "load", "context", "shape", "bind", "run")
        ),
        (lambda values: values * np.nan, "NaN"),
        (lambda values: values * 1.3, "differs from the CPU engine by 3"),
    ],
)
def test_each_failure_falls_back_with_its_reason_unless_the_engine_was_named(
    trt, run, reporter, fault, reason
):
    trt.fail, trt.spoil = (set(), fault) if callable(fault) else ({fault}, None)
    assert run().name == "openvino"
    (notice,) = reporter.notices
    assert reason in notice
    with pytest.raises(ModelError, match=reason):
        run("tensorrt")


def test_an_old_version_is_refused(trt, run, monkeypatch):
    monkeypatch.setattr("tests.engines.fake_tensorrt.__version__", "10.3.0")
    with pytest.raises(ModelError, match="too old"):
        run("tensorrt")


def test_a_cancelled_build_leaves_nothing_in_the_cache(trt, run, reporter, cache):
    reporter.carry_on = False
    with pytest.raises(ModelError):
        run("tensorrt")
    assert not cache.exists()


def test_callers_on_any_thread_share_one_context_that_is_released_in_order(trt, model, reporter):
    engine = CheckedEngine(model, "tensorrt", reporter)
    first = engine.run(BATCH)
    other = threading.Thread(target=engine.run, args=[0 * BATCH])
    other.start()
    other.join()
    engine.close()
    assert first[0] == pytest.approx(2 * BATCH)  # not overwritten by the second run
    assert trt.released == [
        (name, "roadsight-gpu_0") for name in ("IExecutionContext", "ICudaEngine", "Runtime")
    ]


def test_our_network_runs_on_it_and_a_nan_midway_is_recorded(
    trt, clip, demo_images, reporter, tmp_path
):
    source = open_source(clip)
    with (
        Perceiver(reporter=reporter) as perceiver,
        results_writer(tmp_path / "r", describer("clip", perceiver)) as write,
    ):
        assert_scenes_agree(
            perceiver.update(demo_images[0]),
            Perceiver(engine="openvino").update(demo_images[0]),
            "INT8",
        )
        with Pipeline(source.frames(), perceiver) as pipeline:
            for frame, scene in pipeline:
                write(frame, scene)
                trt.spoil = lambda values: values * np.nan
    header, frames = read_results(tmp_path / "r")
    assert header["engine"] == {"name": "tensorrt", "device": "Fake GPU", "precision": "FP16"}
    assert [frame["engine"]["name"] for frame in frames if "engine" in frame] == ["openvino"]
    assert all(frame["ego_lane"] for frame in frames)
    assert "NaN" in reporter.notices[0]
