"""What of a detection reaches the Scene, in a still, a video and a time-lapse."""

from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np
import pytest

from calibration import Camera
from perception import SceneObject
from perception.labels import CLASSES, VEHICLES
from perception.networks.detections import suppress
from perception.objects.attributes import declared_by
from perception.scene import Attribute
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


def test_a_declared_value_rides_from_the_network_to_the_scene(seeing, monkeypatch):
    @dataclass(frozen=True)
    class SizedObject(SceneObject):
        size_m: Annotated[tuple | None, Attribute(tuple, VEHICLES, memory_s=1.0)] = None

    monkeypatch.setattr("perception.objects.attributes.ATTRIBUTES", declared_by(SizedObject))
    monkeypatch.setattr("perception.objects.traffic.SceneObject", SizedObject)
    scene_of = ideal_scenes(Camera())

    def size_m(observation, time_s=None):
        return scene_of(observation, time_s).objects[0].size_m

    rivals = seeing(0.9, 0.9, size_m=[(4.0, 1.6), (5.0, 2.0)])
    assert size_m(rivals) == size_m(rivals, 0.0) == pytest.approx((4.5, 1.8))
    halfway_s = np.log(2)
    assert size_m(seeing(0.9, size_m=[(5.5, 1.8)]), halfway_s) == pytest.approx((5.0, 1.8))
    assert size_m(seeing(0.9, label="person", size_m=[(1.0, 1.0)])) is None
    assert size_m(seeing(0.9)) is None  # as from a user's detector
