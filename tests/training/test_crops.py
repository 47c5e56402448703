import json
from dataclasses import replace
from unittest import mock

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perception.labels import WEATHERS
from training import crops
from training.appearance import wear_paint
from training.dataset import IGNORE, LabelledSet
from training.mosaic import mosaic, tile_size
from training.poles import add_poles
from training.twins import twin
from training.weather import add_spray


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


def geometry_only():
    never = dict.fromkeys(("RAIN_CHANCE", "POLES_CHANCE", "WORN_PAINT_CHANCE"), 0)
    return mock.patch.multiple(crops, vary_appearance=lambda image, _: image, **never)


@given(st.integers(0, 10_000))
def test_targets_move_with_the_picture(frame, seed):
    with geometry_only():
        crop = crops.random_crop(frame, (384, 224), np.random.default_rng(seed))
    red, green = crop.image[..., 0] > 200, cv2.resize(crop.image[..., 1], (96, 56)) > 200
    assert (cv2.dilate(crop.lanes[..., 0], None)[green] < 0.3).sum() <= 3  # the line's round ends
    assert not crop.drivable[..., 1].any()  # unlabelled, so it has no weight
    for box, label, height_m in zip(*crop.objects, strict=True):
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
    with geometry_only():
        crop = mosaic(
            [crops.random_crop(frame, tile_size((384, 224)), rng, True) for _ in range(6)]
        )
    assert (crop.image.shape, len(crop.objects.boxes)) == ((224, 384, 3), 6)
    for x0, y0, x1, y1 in crop.objects.boxes.round().astype(int):
        assert (crop.image[y0:y1, x0:x1, 0] > 200).mean() > 0.75
    assert not (crop.lanes.any() or crop.log_depth.any())


@given(st.integers(0, 10_000))
def test_a_sheared_road_keeps_its_lines_under_their_labels(frame, seed):
    road = replace(frame, objects=frame.objects.rows(slice(0)))
    with geometry_only():
        crop = crops.random_crop(road, (384, 224), np.random.default_rng(seed))
    green = cv2.resize(crop.image[..., 1], (96, 56)) > 200
    assert (cv2.dilate(crop.lanes[..., 0], None)[green] < 0.3).sum() <= 3


def test_a_pole_has_the_depth_of_the_ground_at_its_foot_and_spares_objects():
    ground = np.log(1.5 / (4 * np.arange(1, 57)))[:, None]  # from 1.5 m up, horizon at the top
    car, stood = np.array([[180, 10, 190, 20]]), 0
    for seed in range(60):
        image = np.full((224, 384, 3), 120, np.uint8)
        target = np.dstack([np.tile(ground, 96), np.full((56, 96), 0.5)])
        add_poles(image, target, car, np.random.default_rng(seed))
        is_pole = target[..., 1] == 1
        stood += is_pole.any()
        assert (image[10:20, 180:190] == 120).all(2).mean() >= 0.5
        assert (image[3::4, ::4][is_pole] != 120).any(1).sum() >= 0.98 * is_pole.sum()
        for column in np.flatnonzero(is_pole.any(0)):
            foot = np.flatnonzero(is_pole[:, column])[-1] + 1
            assert target[is_pole[:, column], column, 0].min() == pytest.approx(ground[foot, 0])
    assert stood > 40


def test_worn_paint_is_fainter_and_nothing_else_changes():
    mask = cv2.line(np.zeros((100, 200), np.uint8), (50, 0), (60, 99), 255, 5)
    image = np.full((100, 200, 3), 80, np.uint8)
    image[mask > 0] = image[:, 150:155] = 220
    worn = wear_paint(image, mask, np.random.default_rng(0))
    assert 90 < worn[mask > 0].min() < worn[mask > 0].max() < 185
    assert (worn[mask == 0] == image[mask == 0]).all()


@pytest.mark.parametrize("seed", range(5))
def test_a_twins_boxes_shrink_with_its_picture(frame, seed):
    rng = np.random.default_rng(seed)
    with geometry_only(), mock.patch("training.twins.vary_appearance", lambda image, _: image):
        smaller = twin(crops.random_crop(frame, (864, 480), rng), rng)
    rows, columns = np.nonzero(smaller.image[..., 0] > 128)
    middle = smaller.objects.boxes[0].reshape(2, 2).mean(0)
    assert middle == pytest.approx((columns.mean() + 0.5, rows.mean() + 0.5), abs=1)
    assert np.prod(np.diff(smaller.objects.boxes[0].reshape(2, 2), axis=0)) == pytest.approx(
        len(rows), rel=0.12
    )


def test_spray_fades_far_things_more_than_near_ones():
    stripes = np.tile(np.repeat(np.uint8([40, 200]), 16), (128, 12))
    depth_m = np.tile(np.repeat(np.float32([3, 60]), 48), (32, 1))
    for seed in range(10):
        wet = add_spray(cv2.merge([stripes] * 3), depth_m, np.random.default_rng(seed))
        near, far = np.ptp(wet[64, :128, 1]), np.ptp(wet[64, 256:, 1])
        assert near > 1.3 * far > 0
