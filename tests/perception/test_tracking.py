"""Tracks and warnings, from boxes that follow exact kinematics."""

import itertools
import math

import cv2
import numpy as np
import pytest

from perception.motion.cuts import CutDetector
from perception.networks.detections import Detection, Detections
from perception.objects.growth import measure_growth, visible_samples
from perception.objects.kinematics import scene_fields
from perception.objects.ranging import Growth, Range, Sighting
from perception.objects.track import Place, Track
from perception.objects.tracker import Tracker
from perception.pyramid import Pyramid
from perception.scene import Motion

STEP_S = 0.04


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


def half_hidden(heading_deg, closing_mps, across_mps, own=None):
    """The fields of a car 30 m ahead and 8 m to the left, after three frames with no growth."""
    angles = np.radians([heading_deg, 2 * heading_deg])
    heading = np.column_stack([np.cos(angles), np.sin(angles)]).ravel()
    track = Track(1, Detection(np.array([0, 0, 40, 40]), 0.9, 0, 1.5, {"heading_deg": heading}))
    for time_s in (0.0, 0.1, 0.2):
        distance_m, lateral_m = 30 - closing_mps * time_s, -8 + across_mps * time_s
        track.predict(0.1)
        track.locate(
            Sighting(distance_m, 0.0, 1000 / distance_m, math.nan, is_hidden=True),
            Place(lateral_m / distance_m, 0.1, 0.2, shows_sides=True),
        )
    return scene_fields(track, own)


@pytest.mark.parametrize("closing_mps", [-5, 0, 10])
def test_a_half_hidden_car_beside_the_road_has_a_speed_from_its_bearing(closing_mps):
    fields = half_hidden(0, closing_mps, 0)
    assert fields["closing_mps"] == pytest.approx(closing_mps, abs=2)
    assert fields["lateral_mps"] is None


@pytest.mark.parametrize("its_mps", [0, 2], ids=["parked", "creeping"])
def test_the_own_speed_helps_with_a_half_hidden_car_that_hardly_moves(its_mps):
    closing_mps = 12 - its_mps
    alone, helped = (
        abs(half_hidden(0, closing_mps, 0, own)["closing_mps"] - closing_mps)
        for own in (None, Motion(12.0, 0.0))
    )
    assert helped < alone


@pytest.mark.parametrize("its_mps", [12, -12], ids=["with us", "oncoming"])
def test_a_half_hidden_car_that_drives_is_not_taken_to_stand(its_mps):
    found_mps = 12 - half_hidden(0, 12 - its_mps, 0, Motion(12.0, 0.0))["closing_mps"]
    assert found_mps / its_mps > 1 / 3  # three frames say little of how fast


def test_crossing_is_not_taken_for_closing():
    assert half_hidden(90, 0, 8)["closing_mps"] is None
