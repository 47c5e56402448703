"""Lane geometry on faultless network outputs, against the simulator's truth."""

import math
from dataclasses import replace

import cv2
import numpy as np
import pytest

from calibration import Camera, Lens, Pose
from perception.labels import LANE_KINDS
from perception.lanes.fit import ShapePrior
from perception.lanes.readings import mount_in_lanes
from perception.lanes.shape import RoadShape
from perception.lanes.tracker import Boundary, LaneTracker
from simulation.drive import Drive, ease
from simulation.renderer import Renderer
from simulation.road import Road
from simulation.scenarios import random_drive
from tests.support import ideal_observation, ideal_scenes, level_rig


def follow(drive, times_s, hidden=lambda _: (), camera=None):
    renderer = Renderer(drive)
    scene_of = ideal_scenes(camera or Camera(drive.lens).with_height(drive.mount.height_m))
    for time_s in times_s:
        image, truth = renderer.render(time_s)
        yield scene_of(ideal_observation(image, truth, drive.lens, hidden(time_s)), time_s), truth


def last(drive, times_s=(0, 0.2, 0.4, 0.6, 0.8, 1.0), **options):
    return list(follow(drive, times_s, **options))[-1]


@pytest.mark.parametrize("seed", range(6))
def test_any_lens_and_mount_gives_the_true_lane_and_pose(seed):
    drive = random_drive(seed, traffic=0)
    scene, truth = last(drive)
    assert scene.ego_lane.offset_m == pytest.approx(truth.offset_m, abs=0.06)
    assert scene.ego_lane.width_m == pytest.approx(drive.road.lane_width_m, abs=0.08)
    assert scene.pose.pitch_rad == pytest.approx(truth.pose.pitch_rad, abs=math.radians(0.2))
    assert scene.pose.roll_rad == pytest.approx(truth.pose.roll_rad, abs=math.radians(1.0))


@pytest.mark.parametrize("curvature", [0, 1 / 800, -1 / 400, 1 / 150])
def test_one_frame_gives_the_curvature(curvature):
    scene, _ = last(Drive(Road(lambda station: 0 * station + curvature)), [0])
    assert scene.ego_lane.curvature_per_m == pytest.approx(curvature, rel=0.12, abs=1e-4)
    assert [lane.position for lane in scene.lanes] == [-2, -1, 1, 2]


@pytest.mark.parametrize(("radius_m", "in_view"), [(-40, [-1, 1, 2]), (18, [-2, -1, 1])])
def test_one_frame_gives_a_corner_whose_inmost_boundary_is_out_of_view(radius_m, in_view):
    scene, _ = last(Drive(Road(lambda station: 0 * station + 1 / radius_m)), [0])
    assert scene.ego_lane.curvature_per_m == pytest.approx(1 / radius_m, rel=0.12)
    assert [lane.position for lane in scene.lanes] == in_view


@pytest.mark.parametrize("radius_m", [-40, 25, -18])
def test_a_tight_corner_is_followed(radius_m):
    road = Road(lambda station: 0 * station + 1 / radius_m, lanes_left=0, lanes_right=0)
    scene, truth = last(Drive(road, Lens.from_fov((640, 360), 80), path=lambda t: (6 * t, 0.3)))
    assert scene.ego_lane.curvature_per_m == pytest.approx(1 / radius_m, rel=0.12)
    assert scene.ego_lane.offset_m == pytest.approx(truth.offset_m, abs=0.1)


@pytest.mark.parametrize(
    "lens",
    [
        Lens((640, 480), 300, 300, 330, 235, "fisheye", (-0.04, 0.0, 0.0, 0.0)),
        Lens((640, 360), 420, 420, 320, 180, "pinhole", (-0.28, 0.08, 0.0, 0.0, 0.0)),
        Lens.from_fov((360, 640), 50),
    ],
    ids=["fisheye", "barrel", "portrait"],
)
def test_lanes_lie_on_the_paint_as_filmed(lens):
    scene, truth = last(Drive(lens=lens, mount=Pose(1.5, 0.08, 0.02)))
    for position, true in ((-1, truth.boundaries[1]), (1, truth.boundaries[2])):
        x, y = scene.lane(position).points.T
        true_x = np.interp(y, true[::-1, 1], true[::-1, 0], left=np.nan, right=np.nan)
        assert np.nanmax(np.abs(x - true_x)) < 3
        assert min(x[0], lens.size[0] - x[0], lens.size[1] - y[0]) < 0.5  # starts at an edge


def test_a_boundary_that_was_never_painted_is_inferred_from_the_others():
    scene, _ = last(Drive(Road(lane_width_m=3.3)), [0], hidden=lambda _: [2])
    assert [lane.inferred for lane in scene.lanes] == [False, False, True, False]
    assert scene.ego_lane.width_m == pytest.approx(3.3, abs=0.08)


def test_a_boundary_that_disappears_moves_with_the_others():
    drive = Drive(path=lambda t: (20 * t, 0.5 * t))
    scene, truth = last(drive, np.arange(0, 1.6, 0.1), hidden=lambda t: [1] if t > 0.5 else [])
    assert scene.lane(-1).inferred
    assert scene.ego_lane.offset_m == pytest.approx(truth.offset_m, abs=0.06)


def lanes_marked(lengths_m, painted_m=()):
    """The scene, where the lane map has a line from 6 m ahead at each offset in metres."""
    drive = Drive(mount=Pose(1.5))
    lens = drive.lens
    image, truth = Renderer(drive).render(0)
    lines = [
        np.array(
            [(lens.cx + lens.fx * x / z, lens.cy + lens.fy * 1.5 / z) for z in (6, 6 + length)]
        )
        for x, length in lengths_m.items()
    ]
    observation = ideal_observation(0 * image, replace(truth, boundaries=lines), lens)
    kinds = observation.outputs.lane_kind_logits
    kinds[LANE_KINDS.index("edge")] = 10
    for line in (line for x, line in zip(lengths_m, lines, strict=True) if x in painted_m):
        cells = (line * kinds.shape[:0:-1] / lens.size).astype(int)
        cv2.polylines(kinds[LANE_KINDS.index("solid")], [cells], False, 20, 2)
    return ideal_scenes(Camera(lens).with_height(1.5))(observation)


def test_an_arrow_in_the_lane_does_not_bound_it():
    assert lanes_marked({-1.8: 60, -0.1: 8, 1.7: 60}).ego_lane.width_m == pytest.approx(
        3.5, abs=0.1
    )


def test_a_short_mark_far_to_the_side_does_not_outweigh_a_longer_line_beside_it():
    lengths_m = {-3.3: 6, -1.8: 12, 1.8: 60}
    assert lanes_marked(lengths_m, lengths_m).ego_lane.width_m == pytest.approx(3.6, abs=0.15)


def test_paint_bounds_the_lane_although_the_barrier_beside_it_is_plainer():
    scene = lanes_marked({-3.0: 60, -1.8: 12, 1.7: 60}, painted_m=(-1.8, 1.7))
    assert scene.ego_lane.width_m == pytest.approx(3.5, abs=0.1)


def test_a_faint_line_counts_only_where_it_completes_the_lane():
    assert lanes_marked({-1.6: 0.3, 1.7: 60, 5.2: 60}).ego_lane.width_m == pytest.approx(
        3.3, abs=0.1
    )
    assert lanes_marked({-3.4: 0.3, 1.7: 60, 5.2: 60}).ego_lane is None


def test_an_outer_boundary_with_no_paint_must_be_marked_clearly():
    assert lanes_marked({-1.8: 60, 1.7: 60, 4.5: 60}).lane(2)
    assert not lanes_marked({-1.8: 60, 1.7: 60, 4.0: 2}).lane(2)


def test_no_paint_gives_no_lanes():
    scene, _ = last(Drive(), hidden=lambda t: range(4) if t > 0.1 else [])
    assert (scene.lanes, scene.ego_lane) == ((), None)
    assert scene.drivable[-1].min() == 255


def test_a_lane_change_renumbers_once_and_never_loses_the_lane():
    drive = Drive(path=lambda t: (20 * t, -3.6 * ease(t, 0.2, 3.2)))
    pairs = list(follow(drive, np.arange(0, 3.4, 0.1)))
    offsets = np.array([scene.ego_lane.offset_m for scene, _ in pairs])
    errors = (offsets - [truth.offset_m for _, truth in pairs] + 1.8) % 3.6 - 1.8
    assert np.abs(errors).max() < 0.08
    assert (np.abs(np.diff(offsets)) > 1).sum() == 1
    assert [lane.position for lane in pairs[-1][0].lanes] == [-1, 1, 2, 3]


@pytest.mark.parametrize("height_m", [1.1, 2.3])
def test_an_unknown_height_is_learned_from_the_lane(height_m):
    drive = replace(Drive(), mount=Pose(height_m, 0.05))
    scene, _ = last(drive, np.arange(0, 6, 0.5), camera=Camera(drive.lens))
    assert scene.pose.height_m == pytest.approx(height_m, rel=0.06)


def test_a_line_whose_dashes_are_hidden_does_not_make_two_lanes_one():
    lanes, rig = LaneTracker(), level_rig(Drive().lens, 1.4)
    lanes.road = ShapePrior(RoadShape(0.0, 0.0), np.eye(3))
    lanes.boundaries = [
        Boundary(x_m / 1.8, 1.0, is_shown=True, kind_votes=np.array([x_m != -1.8, 0, 0], float))
        for x_m in (-5.4, -1.8, 1.8, 5.4)
    ]
    (reading,) = mount_in_lanes(lanes, replace(rig, given=Camera(lane_width_m=3.6))).height_by_lanes
    assert math.exp(reading.value) == pytest.approx(1.8, rel=0.02)
