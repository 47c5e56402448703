"""The shipped model's accuracy on real footage, by the reference scorer."""

import pytest

from app.cli import main
from perception.weights import Weights
from tests.support import reference_score
from training.dataset import LabelledSet
from training.evaluate import evaluate

AT_LEAST = {
    "objects": {
        "ap50_vehicle": 0.60,
        "ap50_person": 0.25,
        "ap50_traffic_light": 0.25,
        "ap50_traffic_sign": 0.33,
    },
    "lanes_highway": {"lane_f1": 0.80, "ego_lane_f1": 0.85},
    "lanes_city": {"lane_f1": 0.65, "ego_lane_f1": 0.75},
    "range": {"distance_recall": 0.9},
    "depth": {},
}
AT_MOST = {"range": {"distance_absrel": 0.11}, "depth": {"depth_absrel": 0.22}}


@pytest.mark.parametrize("name", AT_LEAST)
def test_analyze_meets_the_release_floor_and_evaluate_agrees(data, tmp_path, name):
    folder, results = data / "val" / name, tmp_path / "results.jsonl"
    options = ["--min-score", "0.05"] if name == "objects" else []
    if (folder / "camera.yaml").exists():
        options += ["--camera", str(folder / "camera.yaml"), "--camera-height", "1.65"]
    depth = ["--depth", str(tmp_path / "depth")] if name == "depth" else []
    main(["analyze", str(folder / "images"), "-o", str(results), *options, *depth])
    reference = reference_score(folder, results, *depth)

    ours = evaluate(LabelledSet(folder), Weights())
    for figure in AT_LEAST[name] | AT_MOST.get(name, {}):
        assert ours[figure] == pytest.approx(reference[figure], abs=0.011), figure
    for figure, floor in AT_LEAST[name].items():
        assert reference[figure] >= floor, figure
    for figure, ceiling in AT_MOST.get(name, {}).items():
        assert reference[figure] <= ceiling, figure
