"""Whole drives through the shipped network."""

import numpy as np
import pytest

from benchmarks.scenes import scenes_of
from calibration import Camera, Lens


def times_of(scenes, warning):
    return [scene.time_s for scene in scenes if warning in scene.warnings]


def test_the_demo_shows_bends_a_lane_departure_and_a_collision_warning():
    scenes = scenes_of("demo")
    curvatures = [scene.ego_lane.curvature_per_m for scene in scenes]
    assert np.percentile(curvatures, (2, 98)) == pytest.approx((-15e-4, 16e-4), rel=0.25)
    assert {name for scene in scenes for name in scene.warnings} == {
        "lane_departure_right",
        "forward_collision",
    }
    assert 15 < times_of(scenes, "lane_departure_right")[0] < 16.6
    assert 22.8 < times_of(scenes, "forward_collision")[0] < 24.6  # before the driver brakes
    assert len({scene.lead.id for scene in scenes}) == 1
    assert {scene.weather for scene in scenes} <= {"clear", "partly cloudy"}


def test_closing_on_a_real_car_warns_before_the_swerve(data):
    scenes = scenes_of(data / "clips" / "closing_on_lead_swerve.mp4")
    assert any(6 <= time_s <= 8 for time_s in times_of(scenes, "forward_collision"))
    assert any(scene.lane_change == "left" and 7 < scene.time_s < 10 for scene in scenes)


def test_a_near_miss_between_side_bars_warns_once_and_in_time(data):
    scenes = scenes_of(data / "cases" / "near_miss.mp4")
    is_on = ["forward_collision" in scene.warnings for scene in scenes]
    assert is_on == sorted(is_on)
    assert 1.4 < times_of(scenes, "forward_collision")[0] <= 1.9 + 1e-6


@pytest.mark.parametrize("name", ["udacity_highway_shadows", "udacity_highway_two_cars"])
def test_a_calibrated_camera_gives_a_steady_lane_width_and_no_warning(data, name):
    lens = Lens(
        (1280, 720),
        1157.1,
        1151.2,
        670.9,
        388.4,
        "pinhole",
        (-0.26376, 0.07491, -0.00028, 0.00043, -0.146),
    )
    scenes = scenes_of(data / "clips" / f"{name}.mp4", Camera(lens))
    widths_m = np.array([scene.ego_lane.width_m for scene in scenes])
    assert np.abs(widths_m / np.median(widths_m) - 1).max() < 0.05
    assert not any(scene.warnings for scene in scenes)
