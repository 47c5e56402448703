import json
from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perception.labels import CLASSES, SIGNALS, WEATHERS
from training.augmentation import augmenter
from training.augmentation.amber import turn_amber
from training.augmentation.appearance import wear_paint
from training.augmentation.crop import Crop
from training.augmentation.cutouts import Cutouts
from training.augmentation.cutting import cut
from training.augmentation.mosaic import mosaic, tile_size
from training.augmentation.own_car import add_own_car
from training.augmentation.poles import add_poles
from training.augmentation.twins import twin
from training.augmentation.views import random_view
from training.augmentation.weather import add_spray
from training.data.labelled_set import LabelledSet, Tags
from training.data.objects import IGNORE, objects_of
from training.teachers.signals import signal_of


@pytest.fixture(scope="module")
def frame(tmp_path_factory):
    """A red car 20 m away and a green lane line, on black."""
    folder = tmp_path_factory.mktemp("set")
    image = np.zeros((360, 640, 3), np.uint8)
    image[150:200, 300:360, 2] = 255
    cv2.line(image, (100, 359), (280, 210), (0, 255, 0), 4)
    cv2.imwrite(str(folder / "a.png"), image)
    cv2.imwrite(str(folder / "d.png"), np.full((36, 64), 150, np.uint8))
    label = {
        "image": "a.png",
        "width": 640,
        "height": 360,
        "intrinsics": [600, 600, 320, 180],
        "depth": "d.png",
        "boxes": [
            {"class": "car", "box": [300, 150, 360, 200], "distance_m": 20, "heading_deg": 90}
        ],
        "lanes": [[[100.5, 359.5], [280.5, 210.5]]],
    }
    (folder / "labels.jsonl").write_text(json.dumps(label))
    return LabelledSet(folder).read(0)


def plain_crop(frame, size, rng, is_tile=False, **view):
    return cut(frame, replace(random_view(frame, size, rng, is_tile), **view), is_tile=is_tile)


def assert_lines_lie_under_their_labels(crop):
    green = cv2.resize(crop.image[..., 1], crop.map_size) > 200
    assert (cv2.dilate(crop.lanes[..., 0], None)[green] < 0.3).sum() <= 3  # the line's round ends


@given(st.integers(0, 10_000), st.sampled_from([None, 300]))
def test_targets_move_with_the_picture(frame, seed, fisheye_focal_px):
    rng = np.random.default_rng(seed)
    crop = plain_crop(frame, (384, 224), rng, fisheye_focal_px=fisheye_focal_px)
    assert_lines_lie_under_their_labels(crop)
    red = crop.image[..., 0] > 200
    # Only the car says anything of the drivable area, which is unlabelled.
    assert not crop.drivable[cv2.resize(crop.image[..., 0], crop.map_size) == 0].any()
    objects = crop.objects.rows(np.isfinite(crop.objects.heights_m))
    for box, height_m in zip(objects.boxes, objects.heights_m, strict=True):
        middle = np.mean(np.nonzero(red), 1)[::-1] + 0.5
        assert middle == pytest.approx(box.reshape(2, 2).mean(0), abs=2)
        if not fisheye_focal_px:
            # Depth over focal length, times height in pixels, is height in metres at any zoom.
            log_depth = np.median(crop.log_depth[..., 0][crop.log_depth[..., 1] > 0])
            assert np.exp(log_depth) * (box[3] - box[1]) == pytest.approx(height_m, rel=0.06)


@given(st.integers(0, 10_000))
def test_a_mirrored_car_faces_the_other_way(frame, seed):
    image = frame.image.copy()
    image[150:200, 345:360, 2] = 255  # its front, on the right
    crop = plain_crop(replace(frame, image=image), (384, 224), np.random.default_rng(seed), True)
    front, body = (np.nonzero(crop.image[..., channel] > 200)[1].mean() for channel in (2, 0))
    assert np.sin(crop.objects.viewing_angles_rad[0]) == pytest.approx(
        np.sign(front - body), abs=0.01
    )


def test_added_rain_changes_a_weather_label_but_never_makes_one(frame, monkeypatch):
    monkeypatch.setattr(augmenter, "RAIN_CHANCE", 1)
    for before, after in ((IGNORE, IGNORE), (WEATHERS.index("clear"), WEATHERS.index("rainy"))):
        tagged = replace(frame, tags=Tags(weather=before))
        crop = augmenter.random_crop(tagged, (384, 224), Cutouts([]), np.random.default_rng(0))
        assert crop.tags.weather == after


@given(st.integers(0, 10_000))
def test_a_mosaic_s_boxes_sit_on_its_tiles_objects(frame, seed):
    rng = np.random.default_rng(seed)
    crop = mosaic([plain_crop(frame, tile_size((384, 224), 3), rng, True) for _ in range(6)])
    assert (crop.image.shape, len(crop.objects.boxes)) == ((224, 384, 3), 6)
    for x0, y0, x1, y1 in crop.objects.boxes.round().astype(int):
        assert (crop.image[y0:y1, x0:x1, 0] > 200).mean() > 0.75
    assert not (crop.lanes.any() or crop.log_depth.any())


@given(st.integers(0, 10_000))
def test_a_sheared_road_keeps_its_lines_under_their_labels(frame, seed):
    road = replace(frame, objects=frame.objects.rows(slice(0)))
    assert_lines_lie_under_their_labels(plain_crop(road, (384, 224), np.random.default_rng(seed)))


def open_road(*boxes):
    objects = objects_of({"width": 384, "boxes": list(boxes)})
    crop = Crop(np.full((224, 384, 3), (0, 200, 0), np.uint8), objects, np.ones(len(CLASSES), bool))
    crop.drivable[:], crop.log_depth[:] = 1, (np.log(10 / 500), 1)
    return crop


@given(st.integers(0, 10_000))
def test_the_own_car_is_not_road_and_what_it_hides_is_not_wanted(seed):
    cars = [{"class": "car", "box": [x, 204, x + 16, 220]} for x in range(0, 368, 32)]
    crop = open_road(*cars)
    add_own_car(crop, np.random.default_rng(seed))
    is_untouched = np.uint8((crop.image == (0, 200, 0)).all(2))
    assert crop.drivable[cv2.erode(is_untouched, np.ones((5, 5)))[2::4, 2::4] > 0].all()
    wanted = crop.objects.boxes[crop.objects.classes != IGNORE].tolist()
    for car in cars:
        x0, y0, x1, y1 = car["box"]
        is_road = crop.drivable[y0 // 4 : y1 // 4 + 1, x0 // 4 : x1 // 4 + 1, 0]
        assert (car["box"] in wanted) == (is_road.mean() >= 0.45)


def test_a_pasted_animal_has_a_box_of_its_true_size_and_is_not_road(tmp_path):
    photo, outline = np.full((200, 200, 3), (0, 0, 250), np.uint8), np.zeros((200, 200), np.uint8)
    outline[50:150, 40:160] = 1
    cv2.imwrite(str(tmp_path / "a.png"), photo)
    cv2.imwrite(str(tmp_path / "o.png"), outline)
    label = {"image": "a.png", "instances": "o.png", "boxes": [{"class": "animal"}]}
    (tmp_path / "labels.jsonl").write_text(json.dumps(label))
    cutouts, heights = Cutouts([LabelledSet(tmp_path)]), []
    for seed in range(30):
        crop = open_road()
        cutouts.paste(crop, np.random.default_rng(seed))
        for box in crop.objects.boxes:
            x, y, width, height = cv2.boundingRect(np.uint8(crop.image[..., 0] > 60))
            assert box == pytest.approx([x, y, x + width, y + height], abs=2.5)
            assert crop.drivable[(y + height // 2) // 4, (x + width // 2) // 4, 0] == 0
            heights.append(height)
    assert np.median(heights) == pytest.approx(500 * 1.1 / 10, rel=0.12)


def test_a_red_light_turned_amber_reads_as_yellow():
    crop = open_road({"class": "traffic_light", "box": [100, 50, 112, 80], "signal": "red"})
    crop.image[:] = 20
    cv2.circle(crop.image, (106, 56), 4, (255, 30, 30), cv2.FILLED)
    assert signal_of(crop.image[50:80, 100:112, ::-1]) == {"signal": "red"}
    turn_amber(crop, np.random.default_rng(0))
    assert signal_of(crop.image[50:80, 100:112, ::-1]) == {"signal": "yellow"}
    assert SIGNALS[crop.objects.signals[0]] == "yellow"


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
    target = cv2.resize(mask / np.float32(255), (50, 25), interpolation=cv2.INTER_AREA)
    worn = wear_paint(image, target, np.random.default_rng(0))
    assert 90 < worn[mask > 0].min() < worn[mask > 0].max() < 185
    assert (worn[mask == 0] == image[mask == 0]).all()


@pytest.mark.parametrize("seed", range(5))
def test_a_twins_boxes_shrink_with_its_picture(frame, seed, monkeypatch):
    rng = np.random.default_rng(seed)
    monkeypatch.setattr("training.augmentation.twins.vary_appearance", lambda image, _: image)
    smaller = twin(plain_crop(frame, (864, 480), rng, fisheye_focal_px=None), rng)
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
