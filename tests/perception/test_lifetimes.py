"""What outlasts a run and what does not, on faultless network outputs."""

import functools
import math
from dataclasses import replace

import numpy as np
import pytest

from calibration import Camera, Lens, Pose
from perception import Frame
from perception.lifetimes import SceneBuilder
from simulation.drive import Drive, cruise
from simulation.renderer import Renderer
from simulation.scenarios import PAINTS, vehicle
from simulation.vehicles import car
from tests.support import ideal_observation

MOUNT = Pose(1.9, math.radians(3), 0.0, math.radians(1))
NO_PAINT = tuple(range(4))
STEP_S = 0.5


@functools.cache
def observed(mount=MOUNT, hidden=(), size=(480, 270)):
    lead = vehicle("car", car("saloon", PAINTS[4]), cruise(20, 0))
    drive = Drive(mount=mount, lens=Lens.from_fov(size, 60), actors=(lead,))
    return ideal_observation(*Renderer(drive).render(0), drive.lens, hidden)


class Driver:
    """A camera that has learned its mount."""

    def __init__(self):
        self.builder, self.time_s = SceneBuilder(Camera(lane_width_m=3.6)), 100.0
        self.learned = self.sees(observed(), frames=12)

    def sees(self, observation, frames=1, after_s=STEP_S):
        for step_s in [after_s] + [STEP_S] * (frames - 1):
            self.time_s += step_s
            scene = self.builder.update(Frame(None, time_s=self.time_s), observation)
        return scene

    def sees_still(self, observation):
        return self.builder.update(Frame(None), observation)


def cut(driver):
    driver.sees(replace(observed(hidden=NO_PAINT), image=255 - observed().image))


BREAKS = {
    "cut": cut,
    "seek": lambda driver: setattr(driver, "time_s", 0.0),
    "gap": lambda driver: setattr(driver, "time_s", 900.0),
    "reset": lambda driver: driver.builder.end_run(),
    "still": lambda driver: driver.sees_still(observed(Pose(1.1, -0.05))),
}


@pytest.mark.parametrize("interrupt", BREAKS.values(), ids=BREAKS)
def test_the_camera_outlasts_a_break_and_the_tracks_and_lanes_do_not(interrupt):
    driver = Driver()
    interrupt(driver)
    scene = driver.sees(observed(hidden=NO_PAINT))
    assert scene.calibration == driver.learned.calibration == "calibrated"
    assert (scene.mount.height_m, scene.mount.pitch_deg) == pytest.approx((1.9, 3), rel=0.04)
    assert scene.lead.id != driver.learned.lead.id
    assert driver.learned.lanes and not scene.lanes


def test_a_still_inherits_nothing():
    alone = SceneBuilder(Camera(lane_width_m=3.6)).update(Frame(None), observed())
    after = Driver().sees_still(observed())
    assert (after.mount, after.pose, after.objects) == (alone.mount, alone.pose, alone.objects)


@pytest.mark.parametrize(
    "other",
    [
        {"size": (640, 360)},
        {"mount": replace(MOUNT, height_m=1.2)},
        {"mount": replace(MOUNT, pitch_rad=0.0)},
        {"mount": replace(MOUNT, yaw_rad=-0.08)},
        {"mount": replace(MOUNT, pitch_rad=-0.05), "hidden": NO_PAINT},
    ],
    ids=["size", "height", "pitch", "yaw", "pitch with no lanes"],
)
def test_another_camera_is_read_as_if_it_came_first(other):
    driver, new = Driver(), Driver()
    new.builder = SceneBuilder(Camera(lane_width_m=3.6))
    found, alone = (each.sees(observed(**other), frames=8, after_s=60) for each in (driver, new))
    assert (found.mount, found.pose) == (alone.mount, alone.pose)


def test_one_misleading_frame_after_a_seek_does_not_lose_the_camera():
    driver = Driver()
    assert driver.sees(observed(replace(MOUNT, height_m=1.3)), after_s=60).calibration == "learning"
    scene = driver.sees(observed(), frames=8)
    assert scene.mount.height_m == pytest.approx(driver.learned.mount.height_m, rel=0.01)


def test_a_frame_is_measured_with_the_camera_as_it_was_before_that_frame():
    usual = Driver().sees(observed())
    tilted = Driver().sees(observed(replace(MOUNT, roll_rad=np.radians(1), height_m=1.8)))
    assert (tilted.mount, tilted.pose.roll_rad) == (usual.mount, usual.pose.roll_rad)
