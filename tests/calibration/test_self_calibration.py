import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from calibration import Camera, Lens, Mount, Pose
from calibration.estimate import Estimate
from calibration.self_calibration import MountEstimator, MountReadings
from calibration.sketch import height_from_lane, pose_from_sketch
from simulation.drive import Drive
from simulation.renderer import Renderer
from tests.support import ideal_observation, ideal_scenes

STEP_S = 0.1


def drive(calibrator, seconds, pitch_deg, readings_a_frame=1):
    """The states on the way."""
    rng, states = np.random.default_rng(0), []
    for _ in range(round(seconds / STEP_S)):
        pitch = Estimate(*np.radians([pitch_deg + rng.normal(0, 0.3), 0.35]))
        calibrator.predict(STEP_S)
        calibrator.update(
            MountReadings(
                pitch=(pitch,) * readings_a_frame,
                yaw=(Estimate(0.0, math.radians(0.7)),),
                height_by_lanes=(Estimate(math.log(1.5), 0.04),),
            )
        )
        states.append(calibrator.state)
    return states


def test_it_learns_rides_out_braking_and_recovers_from_a_knock():
    calibrator = MountEstimator(Mount(), knows_lane_width=True)
    assert calibrator.mount(1.0) == Mount(bonnet=1.0)  # nothing is known yet
    assert drive(calibrator, 10, 2)[::99] == ["learning", "calibrated"]
    assert set(drive(calibrator, 1.5, 4) + drive(calibrator, 5, 2)) == {"calibrated"}
    assert calibrator.mount(1.0).pitch_deg == pytest.approx(2, abs=0.2)
    assert "moved" in drive(calibrator, 10, 5)
    assert (calibrator.state, calibrator.mount(1.0).pitch_deg) == (
        "calibrated",
        pytest.approx(5, abs=0.2),
    )


def test_more_readings_in_a_frame_do_not_hurry_time():
    def steps_to_notice_a_knock(readings_a_frame):
        calibrator = MountEstimator(Mount(), knows_lane_width=True)
        drive(calibrator, 10, 2)
        return drive(calibrator, 10, 5, readings_a_frame).index("moved")

    assert steps_to_notice_a_knock(3) == pytest.approx(steps_to_notice_a_knock(1), abs=1)


def test_an_hour_with_nothing_to_read_leaves_the_mount_known():
    calibrator = MountEstimator(Mount(), knows_lane_width=True)
    drive(calibrator, 10, 2)
    known = calibrator.mount(1.0)
    for _ in range(3600):
        calibrator.predict(1.0)
        calibrator.update(MountReadings())
    assert calibrator.state == "calibrated"
    found = calibrator.mount(1.0)
    assert (found.height_m, found.pitch_deg) == pytest.approx(
        (known.height_m, known.pitch_deg), rel=0.03
    )


def test_what_the_user_measured_stands_and_a_difference_is_reported():
    calibrator = MountEstimator(Mount(height_m=1.2, pitch_deg=2, yaw_deg=0), knows_lane_width=False)
    assert drive(calibrator, 10, 2)[-1] == "measured"
    assert drive(calibrator, 10, 5)[-1] == "moved"
    assert (calibrator.mount(1.0).height_m, calibrator.mount(1.0).pitch_deg) == (
        1.2,
        pytest.approx(2),
    )


def test_height_is_unknown_while_lanes_and_cars_disagree():
    calibrator = MountEstimator(Mount(), knows_lane_width=False)
    for _ in range(20):
        calibrator.predict(1.0)
        calibrator.update(
            MountReadings(
                height_by_lanes=(Estimate(math.log(1.1), 0.04),),
                height_by_objects=(Estimate(math.log(2.0), 0.1),),
            )
        )
    assert calibrator.mount(1.0).height_m is None


def test_the_whole_mount_is_read_from_the_lanes_of_a_weaving_drive():
    mount = Pose(1.7, *np.radians([3.0, -1.5, 2.0]))
    weaving = Drive(
        mount=mount,
        path=lambda t: (22 * t, 0.5 * math.sin(0.7 * t)),
        lens=Lens.from_fov((480, 270), 70),
    )
    renderer = Renderer(weaving)
    scene_of = ideal_scenes(Camera(weaving.lens, lane_width_m=3.6))
    for time_s in np.arange(0, 10, 0.2):
        found = scene_of(ideal_observation(*renderer.render(time_s), weaving.lens), time_s).mount
    assert found.pitch_deg == pytest.approx(3.0, abs=0.2)
    assert (found.roll_deg, found.yaw_deg) == pytest.approx((-1.5, 2.0), abs=0.5)
    assert found.height_m == pytest.approx(1.7, rel=0.03)


@given(st.builds(Pose, st.floats(0.8, 3), *[st.floats(-0.15, 0.15)] * 3))
def test_lines_dragged_onto_the_truth_give_the_true_mount(pose):
    lens = Lens((1280, 720), 900, 900, 650, 350, "pinhole", (-0.15, 0.02, 0, 0))
    left, far, right, *feet = lens.pixels_from_rays(
        pose.rays_from_road(np.array([(-3e7, 1e8), (0, 1e8), (3e7, 1e8), (-1.5, 9), (2, 12)]))
    )
    found = pose_from_sketch(lens, np.array([left, right]), far, 1.0)
    assert (found.pitch_rad, found.roll_rad, found.yaw_rad) == pytest.approx(
        (pose.pitch_rad, pose.roll_rad, pose.yaw_rad), abs=1e-4
    )
    assert height_from_lane(lens, found, np.array(feet), 3.5) == pytest.approx(
        pose.height_m, rel=1e-3
    )


@pytest.mark.parametrize(
    ("learned", "state"),
    [((), "measured"), (("bonnet",), "measured"), (("yaw_deg",), "calibrated")],
)
def test_a_mount_from_an_earlier_drive_is_not_called_measured(learned, state):
    drive = Drive()
    camera = Camera(drive.lens, Mount(height_m=1.35, pitch_deg=0, yaw_deg=0), learned=learned)
    observation = ideal_observation(*Renderer(drive).render(0), drive.lens)
    assert ideal_scenes(camera)(observation).calibration == state
