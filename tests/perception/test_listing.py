"""What of a detection reaches the Scene, in a still, a video and a time-lapse."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from calibration import Camera, Lens
from perception.labels import CLASSES
from perception.networks.detections import suppress
from simulation.drive import Drive, cruise
from simulation.renderer import Renderer
from simulation.scenarios import PAINTS, vehicle
from simulation.vehicles import car
from tests.support import ideal_observation, ideal_scenes


@pytest.fixture(scope="module")
def seeing():
    """An observation of one car ahead, or of several rival boxes for it."""
    drive = Drive(actors=(vehicle("car", car("saloon", PAINTS[4]), cruise(20, 0)),))
    ideal = ideal_observation(*Renderer(drive).render(0), drive.lens)

    def seeing(*scores, label="car", **attributes):
        rivals = replace(
            ideal.detections[np.zeros(len(scores), int)],
            scores=np.array(scores),
            classes=np.full(len(scores), CLASSES.index(label)),
            attributes={name: np.array(values, float) for name, values in attributes.items()},
        )
        return replace(ideal, detections=suppress(rivals, 0.05))

    return seeing


@pytest.mark.parametrize("step_s", [0.04, 1.0])
@pytest.mark.parametrize("score", [0.3, 0.36, 0.59, 0.9])
def test_a_new_object_is_listed_at_once_as_in_a_still(seeing, score, step_s):
    scene_of = ideal_scenes(Camera())
    scene_of(seeing(), 0.0)
    (found,), (in_still,) = scene_of(seeing(score), step_s).objects, scene_of(seeing(score)).objects
    assert (found.score, found.box) == (score, in_still.box)
    assert (found.id is not None) == (score > 0.35)


def test_a_doubtful_car_leads_once_it_has_lasted_or_at_once_in_a_time_lapse(seeing):
    def leads(step_s, frames):
        scene_of = ideal_scenes(Camera())
        scene_of(seeing(), 0.0)
        return [bool(scene_of(seeing(0.36), step_s * (1 + i)).lead) for i in range(frames)]

    assert leads(0.1, 4) == [False, False, True, True]
    assert leads(1.0, 1) == [True]


def test_a_value_is_averaged_over_rival_boxes_and_along_its_track(seeing):
    scene_of = ideal_scenes(Camera())

    def size_m(observation, time_s=None):
        return scene_of(observation, time_s).objects[0].size_m

    rivals = seeing(0.9, 0.9, size_m=np.log([(4, 1, 1), (9, 4, 1)]))
    assert size_m(rivals) == size_m(rivals, 0.0) == pytest.approx((6, 2, 1))
    halfway_s = np.log(2)
    assert size_m(seeing(0.9, size_m=np.log([(1.5, 2, 4)])), halfway_s) == pytest.approx((3, 2, 2))
    assert size_m(seeing(0.9, label="traffic_sign", size_m=[(1.0, 1.0, 1.0)])) is None


@given(st.floats(-179, 179), st.floats(40, 560))
def test_a_heading_is_the_viewing_angle_plus_the_bearing(seeing, heading_deg, column):
    sure = 100  # so that the lean along the road counts for nothing
    lens = Drive().lens
    angle = np.radians(heading_deg) - np.arctan((column - lens.cx) / lens.fx)
    observation = seeing(
        0.9, viewing_angle=[[sure * f(k * angle) for k in (1, 2) for f in (np.cos, np.sin)]]
    )
    observation.detections.boxes[0, ::2] = (column - 20, column + 20)
    (found,) = ideal_scenes(Camera(lens))(observation).objects
    assert found.heading_deg == pytest.approx(heading_deg, abs=0.5)


def test_an_unsure_heading_leans_along_the_road_and_none_stays_unknown(seeing):
    def heading_deg(length):
        observation = seeing(0.9, viewing_angle=[[0, length, -length, 0]])  # side on
        return ideal_scenes(Camera())(observation).objects[0].heading_deg

    assert [heading_deg(1), heading_deg(0.2)] == pytest.approx([90, 0], abs=1)
    assert heading_deg(0) is None


def test_with_no_road_in_view_objects_are_listed_but_lanes_and_leads_are_not(seeing):
    street = seeing(0.9)
    no_road = 0 * street.outputs.drivable_logits - 6
    outputs = street.outputs._replace(road_logit=np.float32([-6]), drivable_logits=no_road)
    room = replace(street, outputs=outputs)
    scene_of = ideal_scenes(Camera())
    scene = scene_of(room, 0.0)
    assert (scene.road_in_view, len(scene.objects), scene.lanes, scene.lead) == (False, 1, (), None)
    scenes = [scene_of(street if step < 10 else room, step / 10) for step in range(1, 30)]
    # A moment's doubt, as when a lorry fills the picture, does not lose the lead.
    assert all(each.road_in_view and each.lead for each in scenes[1:16])
    assert not scenes[-1].road_in_view


def test_a_vehicle_that_fills_the_picture_keeps_its_track_until_road_shows_there():
    lens = Lens.from_fov((432, 240), 70)

    def seen_at(gap_m):
        lead = vehicle("car", car("suv", PAINTS[5]), cruise(gap_m, 0.0))
        return ideal_observation(*Renderer(Drive(lens=lens, actors=(lead,))).render(0.0), lens)

    near, open_road = seen_at(2.5), seen_at(30)
    missed = replace(near, detections=near.detections[np.array([False])])
    scene_of = ideal_scenes(Camera(lens).with_height(1.35))
    frames = [near] * 6 + [missed] * 30 + [replace(open_road, image=near.image)] * 4
    scenes = [scene_of(each, step / 10) for step, each in enumerate(frames)]
    assert (scenes[35].lead.id, scenes[35].warnings) == (scenes[0].objects[0].id, ())
    assert scenes[35].lead.distance_m == pytest.approx(2.5, abs=0.6)
    assert [each.distance_m > 20 for each in scenes[-1].objects] == [True]
