"""Detection, distance and depth on faultless network outputs."""

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from calibration import Camera, Lens, Pose
from calibration.estimate import Estimate
from perception.labels import CLASSES, USUAL_SIZE_M
from perception.networks.builtin.decoding import describe, detect
from perception.networks.builtin.levelling import Thresholds
from perception.networks.detections import (
    SUPPRESS_ABOVE_IOU,
    Detections,
    pairwise_iou,
    suppress,
)
from perception.networks.grid import INPUT_PIXELS, detection_cells, input_size
from perception.objects.boxes import LevelBoxes
from perception.objects.distance import measure_ranges
from perception.thresholds import DEFAULT_MIN_SCORE
from simulation.drive import Drive, cruise
from simulation.renderer import Renderer
from simulation.scenarios import PAINTS, vehicle
from simulation.vehicles import car
from tests.support import ideal_observation, ideal_scenes, level_rig

THRESHOLDS = Thresholds({"car": (0.35, 0.24), "truck": (0.35, 0.24), "traffic_light": (0.45, 0.45)})


def seen(distance_m, size_error=1.0, depth_error=0.0):
    lead = vehicle("car", car("saloon", PAINTS[4]), cruise(distance_m, 0))
    drive = Drive(mount=Pose(1.5, 0.02), actors=(lead,))
    image, truth = Renderer(drive).render(0)
    observation = ideal_observation(image, truth, drive.lens, size_error=size_error)
    observation.outputs.log_depth[:] += depth_error
    return ideal_scenes(Camera(drive.lens).with_height(1.5))(observation), truth


@pytest.mark.parametrize("distance_m", [3, 8, 25, 60])
def test_distance_holds_from_a_cut_off_car_to_a_far_one(distance_m):
    scene, truth = seen(distance_m)
    assert scene.objects[0].distance_m == pytest.approx(
        truth.objects[0].distance_m, rel=0.06, abs=0.35
    )
    assert scene.objects[0].lateral_m == pytest.approx(0, abs=0.1)


def test_the_road_corrects_a_wrong_guess_of_size():
    scene, truth = seen(10, size_error=1.25)
    assert scene.objects[0].distance_m == pytest.approx(truth.objects[0].distance_m, rel=0.13)


def test_the_slope_of_the_road_aside_hardly_moves_a_distance():
    rig = level_rig(Lens((1280, 720), 900, 900, 640, 360), 1.5)

    def distance_m(x_m, step_m):
        """A person 12 m away, standing `step_m` above the plane under the car."""
        box = np.array([[x_m - 0.3, -0.2 - step_m, x_m + 0.3, 1.5 - step_m]]) * 900 / 12
        found = Detections(
            box + (640, 360) * 2, np.ones(1), np.array([CLASSES.index("person")]), np.array([1.7])
        )
        boxes, depth_m = LevelBoxes.of(found, rig), np.full((120, 216), 12.0)
        return measure_ranges(boxes, rig, Estimate(0.0, 1.0), depth_m).distances_m[0]

    assert distance_m(7, 0) == pytest.approx(12, rel=0.01)
    assert 12 < distance_m(7, 0.2) < distance_m(0, 0.2) - 0.25


def test_depth_is_anchored_to_the_road():
    scene, truth = seen(25, depth_error=np.log(1.3))
    true_m = cv2.resize(truth.depth_m.clip(0, 160), scene.depth_m.shape[::-1])
    assert np.median(scene.depth_m[60:] / true_m[60:]) == pytest.approx(1, abs=0.07)


def test_a_van_torn_between_car_and_truck_is_one_confident_object():
    drive = Drive()
    outputs = ideal_observation(*Renderer(drive).render(0), drive.lens).outputs
    cells = detection_cells(*outputs.input_size)
    cell = np.flatnonzero((cells == (336, 176, 32)).all(1))[0]
    outputs.class_logits[[0, 2], cell] = (-0.85, -0.9)  # 0.30 and 0.29
    outputs.boxes[:2, cell] = (0.5, 0)
    outputs.class_logits[2, cell + 1], outputs.boxes[0, cell + 1] = 0.0, -0.5
    found = detect(outputs, tuple(2 * side for side in outputs.input_size), 0.4, Thresholds({}))
    assert [CLASSES[index] for index in found.classes] == ["car"]
    assert found.boxes[0] == pytest.approx([640, 288, 768, 416])


@given(st.integers(0, 10_000))
def test_suppression_keeps_the_best_and_covers_the_rest(seed):
    rng = np.random.default_rng(seed)
    corners = rng.uniform(0, 80, (30, 2))
    boxes = np.hstack([corners, corners + rng.uniform(20, 60, (30, 2))])
    scores = rng.uniform(0.1, 1, 30)
    candidates = Detections(boxes, scores, np.zeros(30, int), np.ones(30))
    kept, sure = suppress(candidates, 0.01), suppress(candidates, 0.5)
    assert kept.scores[0] == scores.max()
    assert (pairwise_iou(boxes, kept.boxes).max(1) > 0.5).all()
    overlaps = np.triu(pairwise_iou(sure.boxes, sure.boxes), 1)
    assert overlaps.max() < SUPPRESS_ABOVE_IOU
    assert sure.boxes == pytest.approx(kept.boxes[kept.scores >= 0.5])


@pytest.mark.parametrize(("shift", "low", "high"), [(60, 0.7, 0.7), (25, 0.1, 0.35), (10, 0, 0)])
def test_the_more_a_box_overlaps_a_surer_one_the_less_it_scores(shift, low, high):
    boxes = np.array([[0.0, 0, 100, 50], [shift, 0, 100 + shift, 50]])
    kept = suppress(Detections(boxes, np.array([0.9, 0.7]), np.zeros(2, int), np.ones(2)), 0.05)
    assert low <= kept.scores[1:].sum() <= high


@given(st.integers(1, 9000), st.integers(1, 9000))
def test_any_picture_gets_an_input_of_bounded_cost(width, height):
    columns, rows = input_size(width, height)
    assert columns % 32 == rows % 32 == 0
    assert 0 < columns * rows < 1.25 * INPUT_PIXELS


@given(st.floats(0.01, 0.98), st.sampled_from(range(len(CLASSES))), st.floats(0, 1))
def test_levelling_keeps_scores_in_order_and_within_its_stated_bound(score, label, height_share):
    low, high = THRESHOLDS.level(
        np.array([score, score + 0.01]), np.full(2, label), height_share, 5
    )
    assert 0 < low < high < 1
    assert THRESHOLDS.least_raw(low) <= score + 1e-9


def test_one_raw_score_shows_a_close_lorry_but_not_a_far_car_or_a_light():
    classes = np.array([CLASSES.index(name) for name in ("truck", "car", "traffic_light")])
    scores = THRESHOLDS.level(np.full(3, 0.3), classes, np.array([0.5, 0.05, 0.5]), 5)
    assert (scores >= DEFAULT_MIN_SCORE).tolist() == [True, False, False]


def test_a_user_s_detector_borrows_what_our_network_faintly_says_of_the_same_box():
    drive = Drive()
    outputs = ideal_observation(*Renderer(drive).render(0), drive.lens).outputs
    cell = np.flatnonzero((detection_cells(*outputs.input_size) == (336, 176, 32)).all(1))[0]
    outputs.class_logits[0, cell] = -2.5
    outputs.log_size[:, cell], outputs.viewing_angle[:, cell] = np.log([5, 2, 2]), (0, 1, -1, 0)
    boxes = np.array([[300.0, 146, 366, 208], [600, 100, 700, 200]])
    theirs = Detections(boxes, np.ones(2), np.zeros(2, int), np.ones(2))
    described = describe(theirs, outputs, outputs.input_size).attributes
    assert np.exp(described["size_m"]) == pytest.approx(np.array([(5, 2, 2), USUAL_SIZE_M["car"]]))
    assert described["viewing_angle"] == pytest.approx(np.array([(0, 1, -1, 0), (0, 0, 0, 0)]))


def test_with_plainly_no_road_the_stricter_threshold_holds():
    thresholds = Thresholds({"car": (0.3, 0.3)}, {"car": (0.6, 0.6)})
    in_a_room, in_fog = (
        thresholds.level(np.array([0.3, 0.6]), np.zeros(2, int), 0.5, logit) for logit in (-6, -1)
    )
    assert (in_fog[0], in_a_room[1]) == pytest.approx((0.35, 0.35))
