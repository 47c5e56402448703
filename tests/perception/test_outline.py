"""The car's own parts are learned from what stays put while it drives."""

import functools
from dataclasses import replace

import cv2
import numpy as np

from app.overlay import annotate
from calibration import Camera, Lens
from perception import Frame
from perception.frame import ArrayPicture
from perception.networks.detections import Detections
from recordings.schema.lines import frame_record, scene_from
from simulation.drive import Drive, cruise
from simulation.renderer import Renderer
from simulation.scenarios import PAINTS, vehicle
from simulation.vehicles import car
from tests.support import ideal_observation, ideal_scenes

LENS = Lens.from_fov((432, 240), 60)
CAMERA = Camera(LENS).with_height(1.35)
CAPTION = (290, 210, 420, 230)
BRACKET = np.array([(0, 170), (120, 200), (130, 240), (0, 240)])


@functools.cache
def moments():
    lead = vehicle("car", car("saloon", PAINTS[4]), cruise(14, 12.0))
    renderer = Renderer(Drive(lens=LENS, path=cruise(0, 12.0), actors=(lead,)))
    return [renderer.render(step / 8) for step in range(72)]


def with_own_parts(image):
    image = cv2.fillPoly(image.copy(), [BRACKET], (20, 20, 20))
    return cv2.putText(image, "08:05 N47", (292, 227), 0, 0.7, (255, 255, 255), 2)


def seen(image, truth):
    """The network takes the caption for a sign."""
    observation = ideal_observation(image, truth, LENS)
    real = observation.detections
    sign = (CAPTION, 0.9, 8, 1.0)
    fields = (real.boxes, real.scores, real.classes, real.heights_m)
    found = Detections(*(np.append(old, [new], 0) for old, new in zip(fields, sign, strict=True)))
    return replace(observation, detections=found)


def driven(pairs):
    scene_of = ideal_scenes(CAMERA)
    return scene_of, [scene_of(seen(*pair), step / 8) for step, pair in enumerate(pairs)]


def labels(scene):
    return sorted(each.label for each in scene.objects)


def test_own_parts_get_no_box_and_no_paint_but_the_lead_and_whatever_replaces_them_do():
    pairs = [(with_own_parts(image), truth) for image, truth in moments()]
    scene_of, (first, *_, last) = driven(pairs)
    assert (labels(first), labels(last)) == (["car", "traffic_sign"], ["car"])

    frame = Frame(ArrayPicture(pairs[-1][0]))
    stored = scene_from(frame_record(frame, last, with_maps=True), CAMERA)
    on_bracket = np.s_[212:238, 60:112]
    assert (annotate(frame, first, LENS.size)[on_bracket] != 20).any()
    assert (annotate(frame, stored, LENS.size)[on_bracket] == 20).all()

    image, truth = moments()[-1]
    sign = cv2.circle(image.copy(), (355, 220), 10, (0, 0, 255), -1)
    assert "traffic_sign" in labels(scene_of(seen(sign, truth), 9.0))


def test_nothing_is_learned_of_an_open_view_or_while_standing():
    assert driven(moments())[1][-1].outline is None
    image, truth = moments()[0]
    assert driven([(with_own_parts(image), truth)] * 72)[1][-1].outline is None
