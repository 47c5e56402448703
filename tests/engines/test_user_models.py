import pickle
import threading
from pathlib import Path

import cv2
import numpy as np
import pytest

from app.cli import main
from calibration import Camera
from perception import Frame, ModelError, Perceiver
from perception.frame import ArrayPicture
from perception.models.depth_model import DepthModel
from perception.models.detector import YoloDetector
from perception.models.locate import locate_model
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
    if family == "yolox":  # in the fourth cell of the second row at stride 16; padded below only
        rows = np.zeros((CELLS, 5 + classes))
        rows[256 + 8 + 3] = [60 / 16 - 3, 1, np.log(40 / 16), np.log(24 / 16), 0.8, *scores]
    elif family == "v5":
        rows = np.zeros((3 * CELLS, 5 + classes))
        rows[:2] = [60, 64, 40, 24, 0.8, *scores]
    else:
        rows = np.zeros((CELLS, 4 + classes))
        rows[:2] = [60, 64, 40, 24, *0.8 * scores]
        return rows.T[None]
    return rows[None]


def detector(tmp_path, reporter, output, **metadata):
    return YoloDetector(
        save_detector(tmp_path / "m.onnx", output, metadata=metadata), "openvino", reporter
    )


@pytest.mark.parametrize("family", ["v5", "v8", "v26", "yolox"])
def test_each_layout_gives_the_box_in_the_picture_s_pixels(tmp_path, family):
    names = {"names": "{0: 'dog', 1: 'Pedestrian', 2: 'car'}"}
    path = save_detector(tmp_path / "m.onnx", output_of(family, classes=3), metadata=names)
    (found,) = Perceiver(detector=path).update(PICTURE).objects
    assert (found.label, found.score) == ("car", pytest.approx(0.8))
    assert found.box == pytest.approx(BOX, abs=0.01)
    assert found.distance_m > 0


@pytest.mark.parametrize(
    ("family", "top_left", "middle"),
    [("v5", [114 / 255] * 3, [200 / 255, 20 / 255, 10 / 255]), ("yolox", [10, 20, 200], [114] * 3)],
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


def test_a_class_that_is_not_ours_is_left_out(tmp_path, reporter):
    assert (
        len(
            detector(tmp_path, reporter, output_of("v26", label=16)).detect(
                ArrayPicture(PICTURE), 0.3
            )
        )
        == 0
    )


@pytest.mark.parametrize(
    ("output", "metadata", "message"),
    [
        (np.zeros((1, 1000)), {}, r"\[1, 3, 128, 128\] and gives \[1, 1000\].*YOLOX"),
        (output_of("v8", 0, 52), {"task": "pose"}, "none of those supported"),
        (output_of("v8", 0, 3), {"names": "__import__('os').abort()"}, "3 classes"),
        (output_of("v8", 0, 2), {"names": "{0: 'cat', 1: 'dog'}"}, "cat, dog"),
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


def test_only_a_repository_s_name_reaches_the_hub(monkeypatch, reporter):
    monkeypatch.setattr(
        "huggingface_hub.list_repo_files",
        lambda _: ["a.pt", "onnx/model_q4.onnx", "onnx/model.onnx"],
    )
    monkeypatch.setattr(
        "huggingface_hub.hf_hub_download", lambda repository, file: f"{repository}/{file}"
    )
    assert locate_model("maker/yolo", reporter) == Path("maker/yolo/onnx/model.onnx")
    assert locate_model("https://huggingface.co/maker/yolo/blob/main/n.onnx", reporter) == Path(
        "maker/yolo/n.onnx"
    )
    for mistyped in ("modles/yolo.onnx", "yolo", "./a/yolo", Path("maker/yolo")):
        with pytest.raises(ModelError, match="no such file"):
            locate_model(mistyped, reporter)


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


def test_doctor_tries_each_engine_and_says_how_to_get_a_missing_one(monkeypatch, capsys):
    monkeypatch.setattr(
        "perception.engines.availability.missing_modules",
        lambda name: [name] * (name != "openvino"),
    )
    main(["doctor"])
    report = capsys.readouterr().out
    assert "works: openvino INT8 on CPU" in report
    assert 'pip install ".[torch]"' in report
