import json
from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perception.labels import WEATHERS
from training import crops
from training.dataset import IGNORE, LabelledSet
from training.mosaic import mosaic, tile_size


@pytest.fixture(scope="module")
def frame(tmp_path_factory):
    """A red car 20 m away and a green lane line, on black."""
    folder = tmp_path_factory.mktemp("set")
    image = np.zeros((360, 640, 3), np.uint8)
    image[150:200, 300:360, 2] = 255
    cv2.line(image, (100, 359), (280, 210), (0, 255, 0), 5)
    cv2.imwrite(str(folder / "a.png"), image)
    cv2.imwrite(str(folder / "d.png"), np.full((36, 64), 150, np.uint8))
    label = {
        "image": "a.png",
        "width": 640,
        "height": 360,
        "intrinsics": [600, 600, 320, 180],
        "depth": "d.png",
        "boxes": [{"class": "car", "box": [300, 150, 360, 200], "distance_m": 20}],
        "lanes": [[[100.5, 359.5], [280.5, 210.5]]],
    }
    (folder / "labels.jsonl").write_text(json.dumps(label))
    return LabelledSet(folder).read(0)


@given(st.integers(0, 10_000))
def test_targets_move_with_the_picture(frame, seed):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(crops, "vary_appearance", lambda image, _: image)
        patch.setattr(crops, "RAIN_CHANCE", 0)
        crop = crops.random_crop(frame, (384, 224), np.random.default_rng(seed))
    red, green = crop.image[..., 0] > 200, cv2.resize(crop.image[..., 1], (96, 56)) > 200
    assert (cv2.dilate(crop.lanes[..., 0], None)[green] < 0.3).sum() <= 3  # the line's round ends
    assert not crop.drivable[..., 1].any()  # unlabelled, so it has no weight
    for *box, label, height_m in crop.objects:
        if label != IGNORE and np.isfinite(height_m):
            assert np.mean(np.nonzero(red), 1)[::-1] + 0.5 == pytest.approx(
                np.reshape(box, (2, 2)).mean(0), abs=2
            )
            # Depth over focal length, times height in pixels, is height in metres at any zoom.
            log_depth = np.median(crop.log_depth[..., 0][crop.log_depth[..., 1] > 0])
            assert np.exp(log_depth) * (box[3] - box[1]) == pytest.approx(height_m, rel=0.06)


def test_added_rain_changes_a_weather_label_but_never_makes_one(frame, monkeypatch):
    monkeypatch.setattr(crops, "RAIN_CHANCE", 1)
    for before, after in ((IGNORE, IGNORE), (WEATHERS.index("clear"), WEATHERS.index("rainy"))):
        tagged = replace(frame, tags=(before, 0))
        assert crops.random_crop(tagged, (384, 224), np.random.default_rng(0)).tags == (after, 0)


@given(st.integers(0, 10_000))
def test_a_mosaic_s_boxes_sit_on_its_tiles_objects(frame, seed):
    rng = np.random.default_rng(seed)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(crops, "vary_appearance", lambda image, _: image)
        patch.setattr(crops, "RAIN_CHANCE", 0)
        crop = mosaic(
            [crops.random_crop(frame, tile_size((384, 224)), rng, True) for _ in range(6)]
        )
    assert (crop.image.shape, len(crop.objects)) == ((224, 384, 3), 6)
    for x0, y0, x1, y1 in crop.objects[:, :4].round().astype(int):
        assert (crop.image[y0:y1, x0:x1, 0] > 200).mean() > 0.75
    assert not (crop.lanes.any() or crop.log_depth.any())
