import pickle
import shutil
import sys
import threading
from pathlib import Path

import cv2
import numpy as np
import pytest

from app.cli import main
from calibration import Camera
from perception import Frame, ModelError, Perceiver
from perception.frame import ArrayPicture
from perception.networks.engines.graph import Graph
from perception.networks.user_models.depth_model import DepthModel
from perception.networks.user_models.detector import YoloDetector
from perception.networks.user_models.locate import locate_model
from simulation.renderer import Renderer
from simulation.scenarios import demo_drive
from tests.onnx_models import save_detector, save_graph
from tests.support import read_results

CELLS = 16 * 16 + 8 * 8 + 4 * 4  # of a 128x128 input
PICTURE = np.full((320, 640, 3), (10, 20, 200), np.uint8)  # a fifth of the size there, 128x64
BOX = (200, 100, 400, 220)


def output_of(family, label=2, classes=80):
    """BOX with a score of 0.8, as that family would give it."""
    scores = np.eye(classes)[label]
    if family == "v26":
        return np.array([[[40, 52, 80, 76, 0.8, label]] + [[0] * 6] * 299])
    if family.startswith("rt-detr"):  # in shares of the picture; older exports give every score
        ending = 0.8 * scores if family.endswith("old") else [0.8, label]
        return np.array(
            [
                [[300 / 640, 0.5, 200 / 640, 120 / 320, *ending]]
                + [[0.1] * 4 + [0] * len(ending)] * 299
            ]
        )
    if family == "yolox":  # in the fourth cell of the second row at stride 16; padded below only
        rows = np.zeros((CELLS, 5 + classes))
        rows[256 + 8 + 3] = [60 / 16 - 3, 1, np.log(40 / 16), np.log(24 / 16), 0.8, *scores]
    elif family == "v5":
        rows = np.zeros((3 * CELLS, 5 + classes))
        rows[:2] = [60, 64, 40, 24, 0.8, *scores]
    else:
        rows = np.zeros((CELLS + (32 * 32 if family == "v8-p2" else 0), 4 + classes))
        rows[:2] = [60, 64, 40, 24, *0.8 * scores]
        return rows.T[None]
    return rows[None]


def detector(tmp_path, reporter, output, **metadata):
    return YoloDetector(
        save_detector(tmp_path / "m.onnx", output, metadata=metadata), "openvino", reporter
    )


@pytest.mark.parametrize("family", ["v5", "v8", "v8-p2", "v26", "yolox", "rt-detr", "rt-detr-old"])
def test_each_layout_gives_the_box_in_the_picture_s_pixels(tmp_path, family):
    names = {"names": "{0: 'dog', 1: 'Pedestrian', 2: 'car'}"}
    path = save_detector(tmp_path / "m.onnx", output_of(family, classes=3), metadata=names)
    (found,) = Perceiver(detector=path).update(PICTURE).objects
    assert (found.label, found.score) == ("car", pytest.approx(0.8))
    assert found.box == pytest.approx(BOX, abs=0.01)
    assert found.distance_m > 0


@pytest.mark.parametrize(
    ("family", "top_left", "middle"),
    [
        ("v5", [114 / 255] * 3, [200 / 255, 20 / 255, 10 / 255]),
        ("yolox", [10, 20, 200], [114] * 3),
        ("rt-detr", *[[200 / 255, 20 / 255, 10 / 255]] * 2),
    ],
)
def test_each_family_gets_the_input_that_it_was_trained_on(
    tmp_path, reporter, family, top_left, middle
):
    model, batches = detector(tmp_path, reporter, output_of(family)), []
    run = model.engine.run
    model.engine.run = lambda batch: batches.append(batch) or run(batch)
    assert len(model.detect(ArrayPicture(PICTURE), 0.3)) == 1  # COCO's classes are assumed
    assert batches[0][0, :, 0, 0] == pytest.approx(top_left)
    assert batches[0][0, :, 80, 64] == pytest.approx(middle)


def test_six_columns_of_many_rows_are_a_one_class_yolov5_not_an_end_to_end_model(
    tmp_path, reporter
):
    model = detector(tmp_path, reporter, output_of("v5", 0, 1), names="['lorry']")
    assert model.detect(ArrayPicture(PICTURE), 0.3).boxes.tolist() == [pytest.approx(BOX)]


def test_two_scores_of_an_old_rt_detr_are_not_a_score_and_a_class(tmp_path, reporter):
    model = detector(tmp_path, reporter, output_of("rt-detr-old", 1, 2), names="['dog', 'bus']")
    assert model.detect(ArrayPicture(PICTURE), 0.3).boxes.tolist() == [pytest.approx(BOX)]


def test_a_model_is_parsed_once_for_all_its_engines_and_checks(
    trt, tmp_path, reporter, monkeypatch
):
    path, parsed, parse = save_detector(tmp_path / "m.onnx", output_of("v26")), [], Graph.model.func
    monkeypatch.setattr(Graph.model, "func", lambda graph: parsed.append(graph) or parse(graph))
    trt.fail.add("build")
    model = YoloDetector(path, None, reporter)
    assert len(model.detect(ArrayPicture(PICTURE), 0.3)) == 1
    assert (model.engine.info.name, len(parsed)) == ("openvino", 1)


def test_a_class_that_is_not_ours_is_left_out(tmp_path, reporter):
    assert (
        len(
            detector(tmp_path, reporter, output_of("v26", label=56)).detect(
                ArrayPicture(PICTURE), 0.3
            )
        )
        == 0
    )


@pytest.mark.parametrize(
    ("output", "metadata", "message"),
    [
        (np.zeros((1, 1000)), {}, r"\[1, 3, 128, 128\] and gives \[1, 1000\].*YOLOX"),
        (output_of("v26") / [128, 128, 128, 128, 1, 1], {}, "none of those supported"),
        (output_of("v8", 0, 52), {"task": "pose"}, "none of those supported"),
        (output_of("v8", 0, 3), {"names": "__import__('os').abort()"}, "3 classes"),
        (output_of("v8", 0, 2), {"names": "{0: 'cup', 1: 'fork'}"}, "cup, fork"),
    ],
)
def test_a_model_that_is_not_understood_is_described(tmp_path, reporter, output, metadata, message):
    with pytest.raises(ModelError, match=message):
        detector(tmp_path, reporter, output, **metadata)


@pytest.mark.parametrize("name", ["best.pt", "renamed.onnx"])
def test_nothing_is_unpickled(tmp_path, name):
    class Touch:
        def __reduce__(self):
            return Path.touch, (tmp_path / "touched",)

    (tmp_path / name).write_bytes(pickle.dumps(Touch()))
    with pytest.raises(ModelError, match="ONNX"):
        Perceiver(detector=tmp_path / name)
    assert not (tmp_path / "touched").exists()


@pytest.fixture
def hub(monkeypatch, tmp_path):
    """The repository maker/yolo, and a cache that is laid out as the hub's is."""
    files, snapshot = tmp_path / "remote", tmp_path / "snapshots" / "c0ffee"
    (files / "onnx").mkdir(parents=True)

    def download(repository, name, revision=None, local_dir=None):
        assert (repository, revision or snapshot.name) == ("maker/yolo", snapshot.name)
        (path := (local_dir or snapshot) / name).parent.mkdir(parents=True, exist_ok=True)
        if local_dir or sys.platform == "win32":
            return str(shutil.copy(files / name, path))
        path.symlink_to(shutil.copy(files / name, tmp_path / f"blob of {path.name}"))
        return str(path)

    def cached(_, name):
        return str(snapshot / name) if (snapshot / name).exists() else None

    def listed(_):
        return [path.relative_to(files).as_posix() for path in files.rglob("*.*")]

    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    monkeypatch.setattr("huggingface_hub.try_to_load_from_cache", cached)
    monkeypatch.setattr("huggingface_hub.list_repo_files", listed)
    return files


def test_only_a_repository_s_name_reaches_the_hub(hub, reporter):
    for name in ("a.pt", "n.onnx", "onnx/model_q4.onnx", "onnx/model.onnx"):
        (hub / name).write_text(name)
    assert locate_model("maker/yolo", reporter).read_text() == "onnx/model.onnx"
    page = "https://huggingface.co/maker/yolo/blob/main/n.onnx"
    assert locate_model(page, reporter).read_text() == "n.onnx"
    for mistyped in ("modles/yolo.onnx", "yolo", "./a/yolo", Path("maker/yolo")):
        with pytest.raises(ModelError, match="no such file"):
            locate_model(mistyped, reporter)


def test_separate_weights_come_with_a_graph_from_the_hub(hub, reporter):
    save_detector(hub / "onnx" / "model.onnx", output_of("v8"), weights_in="any name.bin")
    for _ in range(2):
        model = YoloDetector("maker/yolo", "openvino", reporter)
        assert model.detect(ArrayPicture(PICTURE), 0.3).boxes.tolist() == [pytest.approx(BOX)]
        shutil.rmtree(hub, ignore_errors=True)  # the second time needs no network


def test_weights_that_were_left_behind_are_named(tmp_path, reporter):
    path = save_detector(tmp_path / "m.onnx", output_of("v8"), weights_in="m.onnx.data")
    (tmp_path / "m.onnx.data").unlink()
    with pytest.raises(ModelError, match=r"its weights are in m\.onnx\.data"):
        YoloDetector(path, "openvino", reporter)


def save_red_channel(path, **metadata):
    """A depth model of any size that gives what it was given."""
    text = """(float[1,3,H,W] x) => (float[1,1,H,W] y) { y = Conv(x, red) }"""
    return save_graph(path, text, {"red": np.eye(3)[0].reshape(1, 3, 1, 1)}, metadata)


@pytest.mark.parametrize(
    ("metadata", "picture", "shape", "red"),
    [
        ({}, (720, 1280), (518, 924), (200 / 255 - 0.485) / 0.229),
        ({}, (640, 480), (686, 518), (200 / 255 - 0.485) / 0.229),
        ({"task": "depth", "imgsz": "[96, 128]"}, (720, 1280), (96, 128), 200 / 255),
    ],
)
def test_each_depth_family_gets_the_input_that_it_was_trained_on(
    tmp_path, reporter, metadata, picture, shape, red
):
    model = DepthModel(
        save_red_channel(tmp_path / "d.onnx", **metadata), "openvino", reporter, False
    )
    given = model.estimate(Frame(ArrayPicture(cv2.resize(PICTURE, picture[::-1]))))
    assert given.shape == shape
    assert np.allclose(given, red, atol=1e-4)


def test_a_map_of_classes_is_not_taken_for_depth(tmp_path, reporter):
    with pytest.raises(ModelError, match="none of those supported"):
        DepthModel(save_red_channel(tmp_path / "d.onnx", task="semantic"), None, reporter, False)


def save_depth_model(path, values):
    text = """(float[1,3,294,518] x) => (float[1,294,518] y) {
        mean = ReduceMean<keepdims=0>(x)
        nothing = Mul(mean, zero)
        y = Add(output, nothing)
    }"""
    return save_graph(path, text, {"output": values[None], "zero": 0})


@pytest.mark.parametrize(
    "form",
    [lambda metres: 37 / metres + 0.4, lambda metres: 1.7 * metres],
    ids=["relative", "metric"],
)
def test_another_model_s_depth_is_anchored_to_the_road(tmp_path, form):
    image, truth = Renderer(demo_drive((640, 360))).render(1.0)
    true_m = cv2.resize(truth.depth_m.clip(0, 500), (518, 294))
    path = save_depth_model(tmp_path / "d.onnx", form(true_m))
    scene = Perceiver(Camera(fov_deg=60).with_height(1.35), depth_model=path).update(image)
    assert np.median(np.abs(scene.depth_m / true_m - 1)[true_m < 30]) < 0.05


def test_live_frames_do_not_wait_for_a_slow_depth_model(tmp_path, reporter):
    model = DepthModel(
        save_depth_model(tmp_path / "d.onnx", np.ones((294, 518))), None, reporter, live=True
    )
    run, may_finish = model.engine.run, threading.Event()
    model.engine.run = lambda batch: may_finish.wait(20) and run(batch)

    def at(time_s):
        return model.estimate(Frame(ArrayPicture(PICTURE), time_s=time_s))

    assert [at(0.0), at(0.1), at(0.2)] == [None] * 3
    may_finish.set()
    while at(0.3) is None:
        may_finish.wait(0.01)
    assert at(9.0) is None  # too old to show
    model.close()


def test_the_header_and_bench_name_each_model_and_engine(tmp_path, clip, capsys):
    path = save_detector(tmp_path / "mine.onnx", output_of("v8"))
    main(
        [
            "analyze",
            str(clip),
            "-o",
            str(tmp_path / "r.jsonl"),
            "--detector",
            str(path),
            "--engine",
            "openvino",
        ]
    )
    header, _ = read_results(tmp_path / "r.jsonl")
    assert header["engine"] == {"name": "openvino", "device": "CPU", "precision": "INT8"}
    assert (header["detector"]["model"], header["detector"]["engine"]["precision"]) == (
        "mine.onnx",
        "FP32",
    )
    main(["bench", str(clip), "--detector", str(path), "--engine", "openvino"])
    assert "mine.onnx: openvino FP32 on CPU" in capsys.readouterr().out
