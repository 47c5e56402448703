"""One seed of each simulated case through the shipped network: warnings, and accuracy.

`python -m benchmarks.simulated` runs more seeds, at full length and size.
"""

import functools
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pytest

from benchmarks.scenes import first_warnings
from benchmarks.simulated import passes
from calibration import Camera
from perception import Frame, Perceiver, Scene
from perception.frame import ArrayPicture
from perception.labels import VEHICLES
from perception.lifetimes import SceneBuilder
from perception.networks.detections import pairwise_iou
from perception.perceiver import Stopwatch
from simulation.cases import CASES
from simulation.renderer import Renderer
from simulation.truth import Truth

SEED, RATE, SIZE = 3, 8, (512, 288)
FILMED_S = 3.0  # the end of each case, where it is decided
SETTLED_AFTER_S = 1.0


class Moment(NamedTuple):
    truth: Truth
    bare: Scene
    known: Scene  # with the lens and the height given


@functools.cache
def filmed(make):
    case = make(SEED)
    drive = replace(case.drive, lens=case.drive.lens.scaled_to(SIZE))
    renderer, moments = Renderer(drive), []
    known = SceneBuilder(Camera(drive.lens).with_height(drive.mount.height_m))
    with Perceiver() as perceiver:
        for time_s in np.arange(case.duration_s - FILMED_S, case.duration_s, 1 / RATE).tolist():
            image, truth = renderer.render(time_s)
            frame = Frame(ArrayPicture(image), time_s=time_s)
            observation = perceiver.infer(frame, perceiver.prepare(frame), Stopwatch())
            bare = perceiver.interpret(frame, observation, Stopwatch())
            moments.append(Moment(truth, bare, known.update(frame, observation)))
    return moments


def settled():
    return [moment for make in CASES for moment in filmed(make)[round(SETTLED_AFTER_S * RATE) :]]


@pytest.mark.parametrize("make", CASES, ids=lambda make: make.__name__)
def test_it_warns_in_time_or_not_at_all(make):
    first = first_warnings([moment.bare for moment in filmed(make)])
    assert passes(make(SEED), first), first


def test_vehicles_are_found_at_their_distances():
    ratios, wanted, listed = [], 0, 0
    for truth, _, scene in settled():
        found = [each for each in scene.above_score(0.35).objects if each.label in VEHICLES]
        vehicles = [each for each in truth.objects if each.label in VEHICLES]
        boxes = (np.reshape([each.box for each in side], (-1, 4)) for side in (vehicles, found))
        pairs = np.argwhere(pairwise_iou(*boxes) > 0.5)
        ratios += [found[j].distance_m / vehicles[i].distance_m for i, j in pairs]
        wanted, listed = wanted + len(vehicles), listed + len(found)
    assert len(ratios) > 0.9 * max(wanted, listed)
    assert np.abs(np.subtract(ratios, 1)).mean() < 0.06


def test_the_own_lane_and_the_pitch_are_measured():
    moments = settled()
    offsets_m = [abs(scene.ego_lane.offset_m - truth.offset_m) for truth, _, scene in moments]
    pitches_rad = [abs(scene.pose.pitch_rad - truth.pose.pitch_rad) for truth, _, scene in moments]
    assert np.mean(offsets_m) < 0.04
    assert np.degrees(np.mean(pitches_rad)) < 0.1
