"""Which lens is in use, and when it may change."""

import functools
from dataclasses import replace

import cv2
import numpy as np
import pytest

from calibration import Camera, Lens, Mount
from perception import Frame
from perception.frame import ArrayPicture
from perception.lifetimes import SceneBuilder
from simulation.drive import Drive, cruise
from simulation.renderer import Renderer
from simulation.road import Road
from simulation.scenarios import PAINTS, vehicle
from simulation.vehicles import car
from tests.support import fisheye, ideal_observation, poles_through

LENS = fisheye((512, 288), 115)
STEP_S = 0.25


@functools.cache
def street(gap_m=12.0):
    """A car ahead, with poles above the horizon."""
    lead = vehicle("car", car("saloon", PAINTS[4]), cruise(gap_m, 0.0))
    image, truth = Renderer(Drive(lens=LENS, actors=(lead,))).render(0.0)
    image[:125] = poles_through(LENS, 0)[:125, :, None]
    return ideal_observation(image, truth, LENS)


def scenes_of(builder, observations):
    return [
        builder.update(Frame(None, time_s=step * STEP_S), each)
        for step, each in enumerate(observations)
    ]


def test_while_the_lens_is_assumed_the_error_is_wide_enough_to_hold():
    scene = SceneBuilder(Camera()).update(Frame(None), street())
    assert scene.lens_summary.from_ == "assumed"
    assert 0.5 < scene.lens.fx / LENS.fx - 1 < scene.lens_summary.focal_error
    assert 4 < scene.lead.distance_m - 12 < scene.lead.distance_error_m


def test_learning_on_the_way_corrects_distances_without_seeming_to_move():
    scenes = scenes_of(SceneBuilder(Camera()), [street()] * 14)
    assert [scenes[i].lens_summary.from_ for i in (0, -1)] == ["assumed", "learned"]
    assert scenes[-1].lead.distance_m == pytest.approx(12, rel=0.1)
    assert 0.1 < scenes[-1].lead.distance_error_m / 12 < 0.3
    assert max(abs(scene.lead.closing_mps or 0) for scene in scenes) < 0.3
    assert not any(scene.warnings or scene.lead.ttc_s for scene in scenes)


def test_the_lens_does_not_change_while_closing_on_the_lead():
    def nearer(step):
        seen, zoom = street(), 1 / (1 - step / 20)
        middle = np.tile(np.divide(LENS.size, 2), 2)
        about_middle = cv2.getRotationMatrix2D(np.divide(seen.image.shape[1::-1], 2), 0, zoom)
        image = cv2.warpAffine(seen.image, about_middle, seen.image.shape[1::-1])
        image[:190] = seen.image[:190]
        boxes = middle + zoom * (seen.detections.boxes - middle)
        return replace(seen, image=image, detections=replace(seen.detections, boxes=boxes))

    scenes = scenes_of(SceneBuilder(Camera()), map(nearer, range(12)))
    assert scenes[-1].lead.ttc_s < 4
    assert {scene.lens_summary.from_ for scene in scenes} == {"assumed"}


@pytest.mark.parametrize("camera", [Camera(fov_deg=60), Camera(mount=Mount(pitch_deg=0.0))])
def test_what_the_user_gave_stands(camera):
    last = scenes_of(SceneBuilder(camera), [street()] * 11)[-1]
    assert last.lens_summary.fov_deg == pytest.approx(60)


def test_a_bend_gives_a_lens_that_bends_nothing():
    lens = Lens.from_fov((432, 240), 85)
    road = Road(lambda station_m: 0 * station_m + 1 / 35)
    renderer = Renderer(Drive(road, lens, path=cruise(40, 8.0)))
    moments = [renderer.render(step / 10) for step in range(25)]
    frames = [
        Frame(ArrayPicture(image), time_s=step / 10) for step, (image, _) in enumerate(moments)
    ]
    builder, seen = SceneBuilder(Camera()), ideal_observation(*moments[0], lens)
    builder.lenses.look_through(frames, lambda _: seen)
    scene = builder.update(frames[0], seen)
    assert scene.lens.fx == pytest.approx(lens.fx, rel=0.06)
    assert not scene.lens.is_distorted


def test_what_was_learned_is_not_applied_to_another_size_or_tag():
    builder, seen = SceneBuilder(Camera()), street()
    builder.lenses.look_through([Frame(None)], lambda _: seen)
    larger = replace(seen, area=seen.area.whole((640, 360)))
    assert builder.update(Frame(None), seen).lens_summary.from_ == "learned"
    assert builder.update(Frame(None), larger).lens_summary.from_ == "assumed"
    tagged = builder.update(Frame(None, focal_35mm=43.27), seen).lens_summary
    assert (tagged.from_, tagged.focal_px) == ("file", pytest.approx(np.hypot(*LENS.size)))
