from fractions import Fraction

import av
import cv2
import numpy as np
import pytest

from perception import Perceiver
from perception.networks.detections import pairwise_iou
from recordings import SourceError, open_source
from simulation.renderer import Renderer
from simulation.scenarios import demo_drive
from tests.support import number_in, numbered_image

COUNT = 150


def write_uneven(path):
    times_ms = 5000 + np.cumsum(np.random.default_rng(0).choice([20, 33, 40, 180], COUNT))
    with av.open(path, "w") as container:
        stream = container.add_stream("libx264", 30, {"g": "25", "bf": "3"}, width=128, height=64)
        stream.codec_context.time_base = Fraction(1, 1000)
        for number, time_ms in enumerate(times_ms.tolist()):
            frame = av.VideoFrame.from_ndarray(numbered_image(number), "bgr24")
            frame.pts = time_ms
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return (times_ms - times_ms[0]) / 1000


@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".ts", ".h264"])
def test_a_seek_shows_exactly_the_frame_for_that_time(tmp_path, suffix):
    true_times_s = write_uneven(tmp_path / f"uneven{suffix}")
    source = open_source(tmp_path / f"uneven{suffix}", rotate=0)
    times_s = [frame.time_s for frame in source.frames()]
    if suffix != ".h264":  # which has no timestamps
        assert times_s == pytest.approx(true_times_s, abs=1e-4)
    for number in [0, COUNT - 1, *np.random.default_rng(1).integers(COUNT, size=100)]:
        for start_s, expected in (
            (times_s[number], number),
            (times_s[number] - 1e-4, max(number - 1, 0)),
        ):
            frame = next(source.frames(start_s))
            assert (number_in(frame), frame.time_s) == (expected, pytest.approx(times_s[expected]))
    assert [number_in(frame) for frame in source.frames(9999)] == [COUNT - 1]


@pytest.fixture(scope="module")
def original():
    image = Renderer(demo_drive((1920, 1080))).render(1.0)[0]
    return image, Perceiver().update(image)


@pytest.mark.parametrize("form", ["rotated", "interlaced", "10 bits", "odd size", "4K"])
def test_one_picture_gives_the_same_cars_and_lanes_however_it_is_stored(original, tmp_path, form):
    image, expected = original
    stored = cv2.resize(
        image, {"odd size": (1513, 851), "4K": (3840, 2160)}.get(form, (1920, 1080))
    )
    if form == "rotated":
        stored = np.ascontiguousarray(np.rot90(stored, -1))
    elif form == "interlaced":
        stored[1::2] = np.roll(stored[1::2], 14, axis=1)  # the other field is from another moment
    options = {"preset": "ultrafast"} | ({"x264-params": "tff=1"} if form == "interlaced" else {})
    pixels = {"10 bits": "yuv420p10le", "odd size": "yuv444p"}.get(form, "yuv420p")
    with av.open(tmp_path / "v.mp4", "w") as container:
        stream = container.add_stream(
            "libx264", 25, options, width=stored.shape[1], height=stored.shape[0], pix_fmt=pixels
        )
        stream.set_display_rotation(90 * (form == "rotated"))
        container.mux(stream.encode(av.VideoFrame.from_ndarray(stored, "bgr24")) + stream.encode())

    picture = next(open_source(tmp_path / "v.mp4").frames()).picture
    found = Perceiver().update(picture.to_array((1920, 1080), "bgr"))
    assert picture.size[0] / picture.size[1] == pytest.approx(16 / 9, abs=0.002)
    boxes = [
        np.array([each.box for each in scene.objects if each.score > least])
        for scene, least in ((expected, 0.6), (found, 0))
    ]
    assert pairwise_iou(*boxes).max(1).min() > 0.8
    for side in (-1, 1):
        x, y = found.lane(side).points[::-1].T
        true_x, true_y = expected.lane(side).points[::-1].T
        assert np.median(np.abs(x - np.interp(y, true_y, true_x))) < 20


def test_a_picture_over_the_limit_is_refused_from_its_header(tmp_path):
    png = bytearray(cv2.imencode(".png", np.zeros((32, 32), np.uint8))[1])
    png[16:24] = (30_000).to_bytes(4) * 2
    (tmp_path / "huge.png").write_bytes(png)
    with pytest.raises(SourceError, match="30000x30000 is over 120 megapixels"):
        next(open_source(tmp_path / "huge.png").frames())
