"""The Python API, through the shipped network."""

import copy
import dataclasses
import math
import pickle

import cv2
import numpy as np
import pytest

from calibration import Camera
from perception import Perceiver
from perception.networks.detections import pairwise_iou
from simulation.renderer import Renderer
from simulation.scenarios import demo_drive, random_drive
from tests.support import run_python


@pytest.fixture(scope="module")
def perceiver():
    return Perceiver()


@pytest.mark.parametrize("seed", range(4))
def test_simulated_drives_give_offset_within_10_cm_and_pitch_within_a_third_of_a_degree(seed):
    drive = random_drive(seed, traffic=2)
    renderer = Renderer(drive)
    perceiver = Perceiver(Camera(drive.lens).with_height(drive.mount.height_m))
    offset_errors, pitch_errors = [], []
    for time_s in np.arange(0, 3, 0.1):
        image, truth = renderer.render(time_s)
        scene = perceiver.update(image, time_s)
        offset_errors.append(scene.ego_lane.offset_m - truth.offset_m)
        pitch_errors.append(math.degrees(scene.pose.pitch_rad - truth.pose.pitch_rad))
    assert np.abs(offset_errors[10:]).max() < 0.1
    assert np.abs(pitch_errors[10:]).max() < 0.3


def test_the_demo_s_vehicles_are_found_at_their_distances():
    drive = demo_drive()
    image, truth = Renderer(drive).render(1.0)
    scene = Perceiver(Camera(fov_deg=60).with_height(1.35)).update(image)
    near = [each for each in truth.objects if each.distance_m < 50 and each.hidden < 0.3]
    overlaps = pairwise_iou(
        np.array([each.box for each in near]), np.array([each.box for each in scene.objects])
    )
    assert len(near) == 3
    assert overlaps.max(1).min() > 0.6
    for true, index in zip(near, overlaps.argmax(1), strict=True):
        assert scene.objects[index].distance_m == pytest.approx(true.distance_m, rel=0.12)


def test_resolution_does_not_change_the_answer(perceiver):
    image = Renderer(demo_drive((1920, 1080))).render(1.0)[0]
    large, small = perceiver.update(image), perceiver.update(cv2.resize(image, (1280, 720)))
    nearest = [min(each.distance_m or 999 for each in scene.objects) for scene in (large, small)]
    assert nearest[0] == pytest.approx(nearest[1], rel=0.03)
    assert large.lane(1).points[0] == pytest.approx(1.5 * small.lane(1).points[0], abs=12)


@pytest.mark.parametrize(
    "shape", [(1, 1, 3), (17, 3001, 3), (2001, 33, 3), (361, 643), (240, 320, 4)]
)
def test_a_blank_picture_of_any_shape_shows_nothing(perceiver, shape):
    scene = perceiver.update(np.zeros(shape, np.uint8))
    assert scene.size == shape[1::-1]
    assert (scene.objects, scene.lanes, scene.ego_lane) == ((), (), None)


@pytest.mark.parametrize("image", [None, np.zeros((9, 9, 3)), np.zeros((3, 9, 9), np.uint8)])
def test_other_arrays_are_refused(perceiver, image):
    with pytest.raises(ValueError, match="uint8 array"):
        perceiver.update(image)


def test_stills_do_not_affect_each_other(perceiver, demo_images):
    first = perceiver.update(demo_images[0])
    perceiver.update(demo_images[5][::-1])
    again = perceiver.update(demo_images[0])
    assert (again.objects, again.ego_lane) == (first.objects, first.ego_lane)


@pytest.mark.parametrize(
    "duplicate",
    [lambda scene: scene, copy.copy, copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s))],
    ids=["itself", "copy", "deepcopy", "pickle"],
)
def test_a_scene_can_be_copied_and_cannot_be_changed(perceiver, demo_images, duplicate):
    original = perceiver.update(demo_images[0], 0.0)
    scene = duplicate(original)
    assert (scene.objects, scene.latency_ms) == (original.objects, dict(original.latency_ms))
    assert np.array_equal(scene.depth_m, original.depth_m)
    with pytest.raises(TypeError):
        scene.latency_ms["total"] = 0
    with pytest.raises(dataclasses.FrozenInstanceError):
        scene.objects = ()
    for array in (scene.depth_m, scene.drivable, scene.lanes[0].points):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 0


def test_it_uses_no_network_torch_or_qt_and_stores_nothing(private_home, monkeypatch):
    monkeypatch.delenv("CI", raising=False)  # OpenVINO's telemetry is silent in CI anyway
    program = """
import sys
sys.addaudithook(lambda event, _: print(event) if event.startswith("socket.") else None)
import numpy
from perception import Perceiver
Perceiver().update(numpy.zeros((90, 160, 3), "uint8"))
print([name for name in ("torch", "PySide6", "openvino_telemetry") if sys.modules.get(name)])
"""
    assert run_python("-c", program, check=True).stdout == "[]\n"
    assert list(private_home.iterdir()) == []
