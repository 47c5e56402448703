"""The shipped model's accuracy on real footage, by the reference scorer."""

import json

import pytest

from perception import Frame
from perception.thresholds import DEFAULT_MIN_SCORE
from recordings.outputs.depth_maps import write_depth_map
from recordings.schema.lines import frame_record
from tests.support import reference_score
from training.data.labelled_set import LabelledSet
from training.evaluation.figures import figures
from training.evaluation.perceiving import Trial

AT_LEAST = {
    "objects": {
        "ap50_vehicle": 0.725,
        "ap50_person": 0.475,
        "ap50_traffic_light": 0.52,
        "ap50_traffic_sign": 0.55,
        "weather_accuracy": 0.72,
    },
    "lanes_highway": {"lane_f1": 0.92, "ego_lane_f1": 0.95},
    "lanes_city": {"lane_f1": 0.845, "ego_lane_f1": 0.91},
    "range": {"distance_recall": 0.92, "tall_vehicle_recall": 0.88},
    "depth": {},
    "tracks_town": {"idf1_vehicle": 0.82, "closing_coverage": 0.7},
    "tracks_queue": {"idf1_vehicle": 0.755, "closing_coverage": 0.71},
    "lead": {},
}
AT_MOST = {
    "range": {"distance_absrel": 0.067},
    "depth": {"depth_absrel": 0.176},
    "tracks_town": {"distance_absrel": 0.105, "closing_mae_mps": 1.6},
    "tracks_queue": {"distance_absrel": 0.064, "closing_mae_mps": 1.25},
    "lead": {"lead_absrel": 0.02, "lead_closing_mae_mps": 0.1},
}


@pytest.mark.parametrize("name", AT_LEAST)
def test_the_model_meets_its_floor_and_evaluate_agrees_with_the_reference(data, tmp_path, name):
    folder, results = data / "val" / name, tmp_path / "results.jsonl"
    frames = Trial().on_frames(LabelledSet(folder))
    with results.open("w") as file:
        for index, (label, scene) in enumerate(frames):
            frame = Frame(None, index, name=label.get("image", "").rpartition("/")[2])
            shown = scene if name == "objects" else scene.above_score(DEFAULT_MIN_SCORE)
            print(json.dumps(frame_record(frame, shown), default=float), file=file)
            if name == "depth":
                write_depth_map(tmp_path, frame, scene)
    reference, ours = reference_score(folder, results, "--depth", tmp_path), figures(frames, folder)

    for figure in AT_LEAST[name] | AT_MOST.get(name, {}):
        assert ours[figure] == pytest.approx(reference[figure], abs=0.011), figure
    for figure, floor in AT_LEAST[name].items():
        assert reference[figure] >= floor, figure
    for figure, ceiling in AT_MOST.get(name, {}).items():
        assert reference[figure] <= ceiling, figure
