"""Tracks and warnings, from boxes that follow exact kinematics."""

import itertools
import math
from dataclasses import replace

import cv2
import numpy as np
import pytest

from perception import EgoLane, Lane, Perceiver, SceneObject
from perception.assessment.assessor import Assessor
from perception.motion.cuts import CutDetector
from perception.networks.detections import Detections
from perception.objects.growth import measure_growth, visible_samples
from perception.objects.ranging import Growth, Range, Sighting
from perception.objects.tracker import Tracker
from perception.pyramid import Pyramid

STEP_S = 0.04
LANE = EgoLane(0.0, 3.6, 0.0)


def ids_of(frames):
    """Each frame is boxes as (x, y, score), 40 px square."""
    tracker, ids = Tracker(itertools.count(1)), []
    for index, frame in enumerate(frames):
        x, y, scores = np.reshape(frame, (-1, 3)).T
        found = Detections(
            np.column_stack([x, y, x + 40, y + 40]), scores, np.zeros(len(x), int), 0 * x + 1.5
        )
        owners = tracker.update(found, STEP_S if index else math.inf)
        ids.append([owners[each].id if each in owners else None for each in range(len(x))])
    return ids


def test_an_id_survives_half_a_second_behind_something():
    ids = ids_of([[] if 20 < step < 34 else [(6 * step, 0, 0.9)] for step in range(40)])
    assert ids[0] == ids[-1] == [1]


def test_ids_survive_camera_shake():
    ids = ids_of(
        [[(60 * car, 28 * (step > 9 and step % 2), 0.9) for car in range(4)] for step in range(20)]
    )
    assert ids == [[1, 2, 3, 4]] * 20


def test_passing_traffic_is_not_shake_and_leaves_a_steady_box_alone():
    def frame(step):
        swerve = max(step - 9, 0) ** 2
        return [(0, 0, 0.9), *((300 * car + 4 * car * swerve, 0, 0.9) for car in (1, 2, 3))]

    tracker = Tracker(itertools.count(1))
    for step in range(13):
        x, y, scores = np.transpose(frame(step))
        found = Detections(
            np.column_stack([x, y, x + 40, y + 40]), scores, np.zeros(4, int), y + 1.5
        )
        steady = tracker.update(found, STEP_S if step else math.inf)[0]
        assert steady.box == pytest.approx([0, 0, 40, 40])


def test_a_van_and_the_car_that_hid_it_keep_their_ids():
    def owners(tracker, lefts, heights_m, elapsed_s):
        boxes = np.array([(x, 0, x + 40, 40) for x in lefts], float)
        found = Detections(boxes, np.full(2, 0.9), np.zeros(2, int), np.array(heights_m))
        return {index: track.id for index, track in tracker.update(found, elapsed_s).items()}

    tracker = Tracker(itertools.count(1))
    assert owners(tracker, (0, 4), (1.5, 2.8), math.inf) == {0: 1, 1: 2}
    assert owners(tracker, (4, 0), (1.5, 2.8), STEP_S) == {0: 1, 1: 2}


def test_a_weak_detection_keeps_a_track_but_starts_none():
    ids = ids_of([[(0, 0, 0.9)], [(0, 0, 0.3), (200, 0, 0.3)], [(0, 0, 0.3), (200, 0, 0.3)]])
    assert ids[1:] == [[1, None], [1, None]]


def ranged(gap_m, seconds, scale=lambda t: 1.0, cut_off_within_m=0.0, growth_noise=0.004):
    """A car 1.5 by 1.8 m through a lens of 660 px, with 2% of noise, at uneven times."""
    rng, gap, time_s, elapsed_s = np.random.default_rng(0), None, 0.0, 0.1
    while time_s < seconds:
        true_m, error = gap_m(time_s), rng.normal(1, 0.02)
        rows, columns = 660 * np.array([1.5, 1.8]) / true_m / error
        is_cut = true_m < cut_off_within_m
        factor = gap_m(time_s - elapsed_s) / true_m * rng.normal(1, growth_noise or 0)
        seen = Sighting(
            scale(time_s) * true_m * error * (1.4 if is_cut else 1),
            0.0,
            math.nan if is_cut else rows,
            columns,
            Growth(factor, elapsed_s) if growth_noise else None,
        )
        gap.update(seen) if gap else (gap := Range(seen))
        elapsed_s = rng.uniform(0.06, 0.14)
        time_s += elapsed_s
        gap.predict(elapsed_s)
    return gap, time_s


@pytest.mark.parametrize("growth_noise", [0.004, None], ids=["pixels", "boxes alone"])
@pytest.mark.parametrize("scale", [1.0, 1.6])
def test_time_to_collision_needs_no_calibration(scale, growth_noise):
    gap, time_s = ranged(lambda t: 60 - 12 * t, 2.5, lambda t: scale, growth_noise=growth_noise)
    assert gap.ttc_s == pytest.approx(5 - time_s, rel=0.15)
    assert gap.closing_mps == pytest.approx(12 * scale, rel=0.15)


def test_time_to_collision_allows_for_a_braking_lead():
    gap, time_s = ranged(lambda t: 30 - 1.5 * max(t - 2, 0) ** 2, 4.2)
    assert gap.ttc_s == pytest.approx(
        2 + math.sqrt(20) - time_s, abs=0.5
    )  # at a steady speed it would be 3.4


def test_a_steady_gap_has_no_time_to_collision():
    gap, _ = ranged(lambda t: 20, 4)
    assert (gap.ttc_s, gap.closing_mps) == (None, pytest.approx(0, abs=0.6))


def test_learning_the_camera_s_height_moves_the_distance_but_is_not_taken_for_speed():
    gap, _ = ranged(lambda t: 25, 3, scale=lambda t: 1.3 - 0.1 * t)
    assert gap.distance_m == pytest.approx(25, rel=0.06)
    assert (gap.ttc_s, gap.closing_mps) == (None, pytest.approx(0, abs=0.8))


def test_a_car_that_has_never_been_whole_has_no_speed():
    gap = Range(Sighting(5.0, 0.6, math.nan, math.nan))
    for distance_m in (4.6, 4.2, 3.8):
        gap.predict(0.1)
        gap.update(Sighting(distance_m, 0.6, math.nan, math.nan))
    assert (gap.closing_mps, gap.ttc_s) == (None, None)


def test_growth_is_measured_on_what_shows_of_a_half_hidden_car():
    rng = np.random.default_rng(0)
    far, near = (cv2.resize(rng.integers(0, 255, (7, 7, 3), np.uint8), (256, 256)) for _ in "ab")

    def pyramid(zoom):
        image = cv2.warpAffine(far, cv2.getRotationMatrix2D((127.5, 127.5), 0, zoom), (256, 256))
        image[:, :120] = near[:, :120]
        return Pyramid(image)

    box = np.array([[68.0, 68, 188, 188]])
    visible = visible_samples(box, np.array([[0.0, 0, 124, 256]]))
    factors = measure_growth(pyramid(1.0), pyramid(1.06), box, box, visible)
    assert factors[0] == pytest.approx(1.06, abs=0.008)


def test_a_box_cut_off_by_the_bonnet_does_not_corrupt_the_range():
    gap, time_s = ranged(lambda t: 9 - t, 5, cut_off_within_m=6)
    assert (gap.distance_m, gap.closing_mps) == pytest.approx((9 - time_s, 1), rel=0.12)


@pytest.fixture(scope="module")
def assess(demo_images):
    base = Perceiver().update(demo_images[0])
    lanes = tuple(Lane(side, np.zeros((2, 2)), 0.9, False) for side in (-1, 1))

    def assess(objects=(), lane=LANE, frames=8, sensitivity=1.0, first_lane=None):
        assessor = Assessor()
        if first_lane:
            assessor.update(replace(base, time_s=-STEP_S, ego_lane=first_lane), sensitivity)
        for step in range(frames):
            scene = assessor.update(
                replace(
                    base, time_s=step * STEP_S, objects=tuple(objects), ego_lane=lane, lanes=lanes
                ),
                sensitivity,
            )
        return scene

    return assess


def thing(label, distance_m, lateral_m, closing_mps=0.0, lateral_mps=0.0):
    ttc_s = distance_m / closing_mps if closing_mps > 0 else None
    return SceneObject(
        label,
        0.9,
        (300, 170, 340, 200),
        distance_m,
        lateral_m,
        round(distance_m),
        closing_mps,
        lateral_mps,
        ttc_s,
    )


def test_the_lead_is_the_nearest_along_the_curve_or_in_the_corridor(assess):
    cars = [
        thing("car", 20, -3.0),
        thing("car", 45, 0.0),
        thing("truck", 50, 4.2),
        thing("car", 60, 6.0),
    ]
    assert assess(cars, EgoLane(0, 3.6, 1 / 300)).lead.distance_m == 50
    assert assess(cars, None).lead.distance_m == 45


@pytest.mark.parametrize(
    ("found", "lane", "warnings"),
    [
        (thing("car", 25, 0, 10), LANE, ("forward_collision",)),
        (thing("car", 45, 0, 10), LANE, ()),
        (thing("car", 15, 2.6, 14), LANE, ()),  # parked
        (thing("car", 40, -0.5, 30, -3), None, ()),  # oncoming, round a bend
        (thing("person", 25, 2.4, 11, -1.3), LANE, ("pedestrian",)),
        (thing("cyclist", 20, 0.5, 8), LANE, ("pedestrian",)),
        (thing("person", 15, 3.2, 11), LANE, ()),
    ],
)
def test_who_raises_a_warning(assess, found, lane, warnings):
    assert assess([found], lane).warnings == warnings


def test_one_frame_raises_nothing_and_sensitivity_moves_the_threshold(assess):
    assert assess([thing("car", 25, 0, 10)], frames=2).warnings == ()
    assert assess([thing("car", 25, 0, 10)], sensitivity=0.6).warnings == ()
    assert assess([thing("car", 40, 0, 10)], sensitivity=1.5).warnings == ("forward_collision",)


@pytest.mark.parametrize(
    ("offset_m", "sideways_mps", "warnings"),
    [
        (0.7, 0.6, ("lane_departure_right",)),
        (-0.9, -0.2, ("lane_departure_left",)),
        (0.2, 0.6, ()),
        (0.95, -0.4, ()),
        (0.95, 0, ()),
    ],
)
def test_lane_departure_needs_motion_towards_a_near_line(assess, offset_m, sideways_mps, warnings):
    assert assess(lane=EgoLane(offset_m, 3.6, 0, 0, sideways_mps)).warnings == warnings


def test_a_lane_fit_that_jumps_to_a_line_warns_only_if_it_stays_there(assess):
    at_the_line = EgoLane(0.7, 3.6, 0, 0, 0.6)
    assert assess(lane=at_the_line, first_lane=LANE).warnings == ()
    assert assess(lane=at_the_line, first_lane=LANE, frames=20).warnings == (
        "lane_departure_right",
    )


def test_a_cut_is_told_from_driving_and_from_a_change_of_exposure(demo_images):
    cuts = CutDetector()
    images = [*demo_images, demo_images[-1] // 2, np.ascontiguousarray(demo_images[0][::-1])]
    assert [cuts.is_cut(image) for image in images] == [False] * 13 + [True]


def test_a_lorry_that_overtakes_is_not_said_to_close_as_its_flank_comes_into_view():
    gap = Range(Sighting(5.0, 0.6, np.nan, np.nan))
    for _ in range(3):
        gap.predict(0.1)
        gap.update(Sighting(5.0, 0.6, np.nan, np.nan, Growth(1.05, 0.1)))
    assert gap.ttc_s is None
