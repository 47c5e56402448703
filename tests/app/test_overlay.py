from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from app.overlay import Style, annotate
from app.overlay.canvas import Canvas
from app.overlay.objects import paint_objects
from app.overlay.readout import describe_lane, describe_motion
from app.units import METRIC
from calibration import Mount
from perception import EgoLane, Frame, Motion, Perceiver, SceneObject
from perception.frame import ArrayPicture


@pytest.fixture(scope="module")
def scene(demo_images):
    return Perceiver().update(demo_images[0])


def test_nothing_is_painted_on_the_bonnet(scene, demo_images):
    image = demo_images[0]
    painted = annotate(
        Frame(ArrayPicture(image)),
        replace(scene, mount=Mount(bonnet=300 / 360)),
        (640, 360),
        Style(frozenset({"Lanes"})),
    )
    assert (painted[300:] == image[300:]).all()
    assert (painted[299] != image[299]).any()


def test_labels_in_a_crowd_never_overlap_and_the_nearest_wins(scene):
    crowd = [
        SceneObject("car", 0.9, (200 + 9 * i, 150, 260 + 9 * i, 200), 40 - i, 0) for i in range(20)
    ]
    canvas, labels = Canvas(np.zeros((360, 640, 3), np.uint8), (640, 360)), []
    canvas.label = lambda place, text, *_: labels.append((place, text))
    paint_objects(canvas, replace(scene, objects=tuple(crowd)))
    assert labels[0][1] == "car ≈21 m"
    assert len(labels) > 1
    assert all(a[2] < b[0] or b[2] < a[0] for (a, _), (b, _) in combinations(labels, 2))


def test_no_label_lies_under_the_readout(scene, monkeypatch):
    texts = []
    monkeypatch.setattr(Canvas, "label", lambda _self, _place, text, *_: texts.append(text))
    lorry = SceneObject("truck", 0.9, (0, 30, 120, 300), 6.0, -3)
    frame = Frame(ArrayPicture(np.zeros((360, 640, 3), np.uint8)))
    for layers, count in (({"Objects"}, 1), ({"Objects", "Lane figures"}, 0)):
        texts.clear()
        annotate(frame, replace(scene, objects=(lorry,)), (640, 360), Style(frozenset(layers)))
        assert sum("6.0 m" in text for text in texts) == count


def test_the_readout_tells_speed_standing_reversing_and_not_knowing(scene):
    def told(speed_mps, **changes):
        changes = {"time_s": 1.0, "approximate": False} | changes
        return describe_motion(replace(scene, motion=Motion(speed_mps, 0.0), **changes), METRIC)

    assert told(25.0, headway_s=1.23) == ["90 km/h, gap 1.2 s"]
    assert told(-1.0, approximate=True) == ["Reversing ≈4 km/h"]
    assert (told(0.0), told(None), told(None, time_s=None)) == (["Standing"], ["Speed unknown"], [])


def test_the_readout_puts_signs_into_words():
    assert describe_lane(EgoLane(-0.31, 3.62, 0.002), METRIC) == [
        "Lane 3.6 m wide",
        "0.3 m left of centre",
        "Bends right, radius 500 m",
    ]
