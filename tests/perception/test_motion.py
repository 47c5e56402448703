"""Own speed and turning, on simulated drives as a faultless network would see them."""

import functools
import math
from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from calibration import Camera, Lens, Pose
from perception import Motion, SceneObject
from perception.assessment.path import Path, mark_lead
from perception.motion.turning import measure_turn
from simulation.drive import Drive, cruise
from simulation.renderer import Renderer
from simulation.road import Road
from simulation.scenarios import PAINTS, vehicle
from simulation.vehicles import car
from tests.support import ideal_observation, ideal_scenes

SIZE, STEP_S, FRAMES = (512, 288), 0.1, 13
MOUNT = Pose(1.3, math.radians(2))
MOTORWAY = Drive(
    lens=Lens.from_fov(SIZE, 60),
    mount=MOUNT,
    path=cruise(0, 28.0),
    actors=(
        vehicle("car", car("saloon", PAINTS[4]), cruise(28, 28.0)),
        vehicle("car", car("suv", PAINTS[0]), cruise(26, 20.0, 3.6)),
    ),
    bounce_rad=math.radians(0.1),
)
TOWN_BEND = Drive(
    road=Road(lambda station_m: 0 * station_m + 1 / 60),
    lens=Lens(SIZE, 260, 260, 256, 144, "fisheye", (0, 0, 0, 0)),
    mount=MOUNT,
    path=cruise(20, 6.0),
    actors=(vehicle("car", car("saloon", PAINTS[5]), cruise(40, 0.0, -3.6)),),
)


@functools.cache
def filmed(drive):
    renderer = Renderer(drive)
    return [renderer.render(step * STEP_S) for step in range(FRAMES)]


def scenes_of(drive, moments):
    scene_of = ideal_scenes(Camera(drive.lens).with_height(MOUNT.height_m))
    return [
        scene_of(ideal_observation(image, truth, drive.lens), step * STEP_S)
        for step, (image, truth) in enumerate(moments)
    ]


def test_speed_headway_and_other_cars_speeds_on_a_motorway():
    first, *_, last = scenes_of(MOTORWAY, filmed(MOTORWAY))
    assert (first.motion, first.headway_s) == (None, None)
    assert last.motion.speed_mps == pytest.approx(28, rel=0.04)
    assert last.motion.yaw_rate_dps == pytest.approx(0, abs=0.5)
    assert last.headway_s == pytest.approx(1.0, rel=0.08)
    assert sorted(each.speed_mps for each in last.objects) == pytest.approx([20, 28], abs=2)


def test_a_bend_through_a_fisheye_with_a_parked_car():
    last = scenes_of(TOWN_BEND, filmed(TOWN_BEND))[-1]
    assert last.motion.speed_mps == pytest.approx(6, rel=0.06)
    assert last.motion.yaw_rate_dps == pytest.approx(math.degrees(6 / 60), rel=0.1)
    assert last.objects[0].speed_mps < 1.5


def test_a_lead_on_a_bend_keeps_its_own_closing_speed_beside_a_queue():
    queue = [vehicle("car", car("suv", PAINTS[0]), cruise(gap, 20.0, 3.6)) for gap in (9, 17, 25)]
    lead = vehicle("car", car("saloon", PAINTS[4]), cruise(29 + 8 * 1.2, 12.0))
    road = Road(lambda station_m: 0 * station_m + 1 / 200)
    drive = replace(MOTORWAY, road=road, path=cruise(0, 20.0), actors=(lead, *queue))
    assert scenes_of(drive, filmed(drive))[-1].lead.closing_mps == pytest.approx(8, rel=0.25)


def test_reversing_is_a_negative_speed_with_no_headway():
    last = scenes_of(TOWN_BEND, filmed(TOWN_BEND)[::-1])[-1]
    assert last.motion.speed_mps == pytest.approx(-6, rel=0.06)
    assert last.motion.yaw_rate_dps == pytest.approx(-math.degrees(6 / 60), rel=0.1)
    assert last.headway_s is None


def test_standing_is_exactly_zero_despite_noise():
    (image, truth), rng = filmed(MOTORWAY)[0], np.random.default_rng(0)
    noisy = [cv2.add(image, rng.integers(0, 4, image.shape, np.uint8)) for _ in range(7)]
    last = scenes_of(MOTORWAY, [(each, truth) for each in noisy])[-1]
    assert (last.motion.speed_mps, last.headway_s) == (0, None)


def test_a_picture_that_freezes_at_speed_is_no_stop():
    moments = filmed(MOTORWAY)[:8]
    last = scenes_of(MOTORWAY, moments + moments[-1:] * 5)[-1]
    assert last.motion.speed_mps == pytest.approx(28, rel=0.1)


def test_a_caption_on_a_road_too_dark_to_see_is_neither_speed_nor_standing():
    rng, moments = np.random.default_rng(0), []
    for image, truth in filmed(MOTORWAY)[:9]:
        dark = rng.integers(0, 12, image.shape, np.uint8)
        cv2.putText(dark, "2024-05-07 08:05", (150, 270), 0, 0.7, (255, 255, 255), 2)
        moments.append((dark, truth))
    motions = [scene.motion for scene in scenes_of(MOTORWAY, moments)]
    assert {motion and motion.speed_mps for motion in motions} == {None}


@given(st.floats(-0.05, 0.05), st.floats(-0.01, 0.01), st.floats(-0.5, 2), st.integers(0, 99))
def test_a_turn_is_told_from_driving_on_and_from_corners_that_move(yaw, pitch, step_m, seed):
    rng = np.random.default_rng(seed)
    rays = rng.uniform((-0.6, -0.3), (0.6, 0.1), (50, 2))
    before = np.insert(rays, 2, 1, 1) * rng.uniform(15, 150, (50, 1))
    now = (before - (0, 0, step_m)) @ Pose(1, pitch, 0, yaw).camera_from_road.T
    now[:6, 0] += 0.8
    turn = measure_turn(rays, now[:, :2] / now[:, 2:], 200)
    assert (turn.yaw_rad, turn.pitch_rad) == pytest.approx((yaw, pitch), abs=0.002)


def test_with_no_lane_the_lead_is_the_car_round_the_bend():
    ahead = SceneObject("car", 0.9, (0, 0, 9, 9), 18.0, 0.0, id=1)
    round_the_bend = replace(ahead, distance_m=20.0, lateral_m=20**2 / 2 / 60, id=2)

    def lead_id(motion):
        marked = mark_lead((ahead, round_the_bend), Path(None, motion), None, (1, 2))
        return [each.id for each in marked if each.lead]

    assert lead_id(Motion(10.0, math.degrees(10 / 60))) == [2]
    assert lead_id(Motion(None, 9.0)) == lead_id(Motion(0.5, 9.0)) == lead_id(None) == [1]
