"""The lead, warnings and events, from road users whose boxes follow exact kinematics."""

import itertools
import math
from dataclasses import replace

import numpy as np
import pytest

from calibration import Lens
from calibration.estimate import Estimate
from perception import EgoLane, Lane, Motion, Perceiver, SceneObject
from perception.assessment.assessor import Assessor
from perception.assessment.path import Path, mark_lead
from perception.labels import CLASSES, USUAL_SIZE_M
from perception.lanes.easing import OffsetEaser
from perception.networks.detections import Detections
from perception.objects.boxes import LevelBoxes
from perception.objects.distance import measure_ranges
from perception.objects.traffic import Traffic
from tests.support import level_rig

STEP_S = 0.05
LANE = EgoLane(0.0, 3.6, 0.0)
RIG = level_rig(Lens.from_fov((864, 480), 90), 1.3)


@pytest.fixture(scope="module")
def base(demo_images):
    lanes = tuple(Lane(side, np.zeros((2, 2)), 0.9, False, "dashed") for side in (-1, 1))
    return replace(Perceiver().update(demo_images[0]), objects=(), lanes=lanes, ego_lane=LANE)


def box_of(label, right_m, ahead_m, heading_deg=0, lifted_m=0.0):
    """Of its near face, with the height that a faultless network would read."""
    length_m, width_m, height_m = USUAL_SIZE_M[label]
    half_m, lens = (length_m if heading_deg % 180 else width_m) / 2, RIG.view.lens
    corners = np.array([(right_m - half_m, 1.3 - height_m), (right_m + half_m, 1.3 - lifted_m)])
    turn = np.exp(np.radians(heading_deg) * np.array([1j, 2j])).view(float)
    box = lens.pixels_from_rays(corners / ahead_m).ravel().clip(0, lens.size * 2)
    return box, CLASSES.index(label), height_m - lifted_m, turn, np.log(USUAL_SIZE_M[label])


@pytest.fixture
def drive(base):
    def drive(users_at, seconds, speed=lambda t: 12.0, lane=LANE, sensitivity=1.0):
        """`users_at` gives, for a time, the arguments of `box_of` for each road user."""
        traffic, assessor = Traffic(itertools.count(1), RIG.view.lens.size), Assessor()
        for time_s in np.arange(0, seconds, STEP_S).tolist():
            users = [box_of(*each) for each in users_at(time_s)]
            boxes, classes, heights_m, turns, sizes = map(np.array, zip(*users, strict=True))
            attributes = {"heading_deg": turns, "size_m": sizes}
            found = Detections(boxes, np.full(len(users), 0.9), classes, heights_m, attributes)
            level, own = LevelBoxes.of(found, RIG), Motion(speed(time_s), 0.0)
            depth_m = np.full((120, 216), float(np.mean([each[2] for each in users_at(time_s)])))
            ranges = measure_ranges(level, RIG, Estimate(0.0, 1.0), depth_m)
            objects = traffic.update(None, level, ranges, own, STEP_S if time_s else math.inf, None)
            scene = replace(base, time_s=time_s, objects=objects, motion=own, ego_lane=lane)
            yield assessor.update(scene, sensitivity, traffic.courses)

    return lambda *arguments, **options: list(drive(*arguments, **options))


def first_s(scenes, name):
    return next((scene.time_s for scene in scenes if name in scene.alerts), None)


def to(label, right_m, right_mps, closing_mps=12, heading_deg=0):
    """It is `right_m` to the side when the gap closes, at 4 s."""
    return lambda t: [(label, right_m + right_mps * (t - 4), closing_mps * (4 - t), heading_deg)]


@pytest.mark.parametrize("lane", [LANE, None], ids=["lanes", "no lanes"])
@pytest.mark.parametrize(
    ("users_at", "warning"),
    [
        (to("car", 0, 0), "forward_collision"),
        (to("car", 1.5, 5, heading_deg=90), "forward_collision"),
        (to("car", 0, 0, 24, 180), "forward_collision"),
        (to("person", 0, -1.4), "pedestrian"),
        (to("animal", 0.5, 2, heading_deg=90), "pedestrian"),
        (to("car", 2.6, 0), None),
        (to("car", -3.4, 0, 24, 180), None),
        (to("car", 8, 5, 16, 90), None),
        (to("person", 2.8, 0), None),
        (to("person", 3.5, 1.4), None),
    ],
    ids=[
        *("stopped", "crossing", "head on", "steps in", "bolts"),
        *("parked", "oncoming", "crosses first", "on the pavement", "walks clear"),
    ],
)
def test_whoever_would_be_hit_is_warned_of_in_time_and_nobody_else(drive, users_at, warning, lane):
    scenes = drive(users_at, 3.6, lane=lane)
    assert {name for scene in scenes for name in scene.warnings} == {warning} - {None}
    assert warning is None or 0.7 < first_s(scenes, warning) < 2.8


def test_only_the_threat_is_marked_even_when_another_is_the_lead(drive):
    last = drive(lambda t: [("car", 0, 22 + t), *to("person", 0, -1.6)(t)], 3.0)[-1]
    marks = {each.label: (each.lead, each.threat) for each in last.objects}
    assert marks == {"car": (True, False), "person": (False, True)}


def test_a_rider_and_their_machine_are_at_one_distance_and_take_over_from_each_other(drive):
    def users_at(t):
        place = (4 * (t - 4), 12 * (4 - t), 90)
        return [("cyclist", *place, 0.4)] * (t < 2.2) + [("motorcycle", *place)] * (t > 2)

    scenes = drive(users_at, 3.4)
    rider, machine = scenes[round(2.1 / STEP_S)].objects
    assert machine.distance_m == pytest.approx(rider.distance_m, rel=0.02)
    assert machine.closing_mps == pytest.approx(12, rel=0.25)
    is_on = ["pedestrian" in scene.warnings for scene in scenes]
    assert is_on[-1] and is_on == sorted(is_on)


def test_nobody_who_comes_up_to_a_standing_car_is_a_warning(drive):
    assert not drive(to("person", 0, 0, 3), 3.2, lambda t: 0.0)[-1].warnings


def test_sensitivity_moves_a_warning(drive):
    late, usual, early = (
        first_s(
            drive(lambda t: [("car", 0, 7 * (6 - t))], 5, lambda t: 20, LANE, each),
            "forward_collision",
        )
        for each in (0.6, 1.0, 1.4)
    )
    assert [6 - late, 6 - usual, 6 - early] == pytest.approx([1.9, 3.2, 4.4], abs=0.45)


def test_tailgating_takes_three_seconds_of_a_short_gap_at_speed(drive):
    def start_s(gap_m, speed_mps):
        return first_s(drive(lambda t: [("car", 0, gap_m)], 4, lambda t: speed_mps), "tailgating")

    assert start_s(14, 20) == pytest.approx(3, abs=0.1)
    assert start_s(25, 20) is start_s(6, 7.5) is None


@pytest.mark.parametrize(
    ("speed", "is_hard"),
    [
        (lambda t: 20 - 6 * t, True),
        (lambda t: 20 - 2.5 * t, False),
        (lambda t: 20 - 8 * (t > 1), False),
    ],
    ids=["hard", "gentle", "misread"],
)
def test_hard_braking(drive, speed, is_hard):
    assert bool(first_s(drive(lambda t: [("car", 5, 40)], 2.5, speed), "hard_braking")) == is_hard


def test_a_cut_in_is_close_and_the_other_s_doing(drive):
    def cuts_in(gap_m, lane=LANE):
        scenes = drive(lambda t: [("car", max(3.5 - 1.2 * t, 0), gap_m)], 3.5, lambda t: 20, lane)
        return first_s(scenes, "cut_in") is not None

    assert (cuts_in(22), cuts_in(50)) == (True, False)
    assert not cuts_in(22, replace(LANE, sideways_mps=1.2))


def test_the_lead_is_the_nearest_along_the_curve_or_in_the_corridor():
    places = [(20, -3.0), (45, 0.0), (50, 4.2), (60, 6.0)]
    cars = tuple(SceneObject("car", 0.9, (0, 0, 9, 9), *place) for place in places)
    for lane, distance_m in ((EgoLane(0, 3.6, 1 / 300), 50), (None, 45)):
        marked = mark_lead(cars, Path(lane), None, ())
        assert [each.distance_m for each in marked if each.lead] == [distance_m]


@pytest.mark.parametrize(
    ("offset_m", "sideways_mps", "motion", "warnings"),
    [
        (0.7, 0.6, None, ("lane_departure_right",)),
        (-0.9, -0.2, Motion(20, 1), ("lane_departure_left",)),
        (0.2, 0.6, None, ()),
        (0.95, -0.4, None, ()),
        (0.95, 0, None, ()),
        (0.7, 0.6, Motion(2, 0), ()),
        (0.7, 0.6, Motion(8, 20), ()),
    ],
)
def test_lane_departure_needs_driving_towards_a_near_line(
    base, offset_m, sideways_mps, motion, warnings
):
    scene = replace(base, ego_lane=EgoLane(offset_m, 3.6, 0, 0, sideways_mps), motion=motion)
    assessor = Assessor()
    scenes = [assessor.update(replace(scene, time_s=t / 10), 1.0, {}) for t in range(4)]
    assert (scenes[0].warnings, scenes[-1].warnings) == ((), warnings)


def test_a_jump_of_the_lane_s_fit_is_eased_but_a_lane_change_is_not():
    def eased(offsets_m):
        easer = OffsetEaser()
        return [easer.update(EgoLane(each, 3.6, 0, 0, 0.6), STEP_S) for each in offsets_m]

    lanes = eased([0.0] + [0.7] * 20)
    assert np.abs(np.diff([lane.offset_m for lane in lanes])).max() < 0.06
    assert (lanes[5].sideways_mps, lanes[-1].offset_m, lanes[-1].sideways_mps) == (0, 0.7, 0.6)
    assert [lane.offset_m for lane in eased([1.7, 1.78, -1.76])] == [1.7, 1.78, -1.76]
