"""Files as failing cards and lost power leave them. The truth is each frame's own number."""

import random

import av
import cv2
import numpy as np
import pytest

from recordings import Damage, SourceError, open_source
from tests.recordings.sources.videos import COUNT, RATE, numbers_and_times, write_numbered
from tests.support import number_in

KINDS = {
    "h264.mp4": "libx264",
    "h264.mkv": "libx264",
    "h264.ts": "libx264",
    "h264.avi": "libx264",
    "hevc.mp4": "libx265",
    "mjpeg.avi": "mjpeg",
}


@pytest.fixture(scope="module", params=KINDS)
def whole(request, tmp_path_factory):
    path = write_numbered(tmp_path_factory.mktemp("whole") / request.param, KINDS[request.param])
    source = open_source(path, rotate=0)
    pictures = [frame.picture.to_array((64, 64), "bgr") for frame in source.frames()]
    assert (len(pictures), source.damage) == (COUNT, [])
    return path, pictures


def spoilt(content, how, at):
    if how == "cut":
        return content[:at]
    length = len(content) // 8 if how == "zeroed middle" else len(content) - at
    return content[:at] + bytes(length) + content[at + length :]


@pytest.mark.parametrize("how", ["cut", "zeroed middle", "zeroed end"])
def test_every_frame_is_either_intact_at_its_time_or_listed_as_missing(whole, tmp_path, how):
    (original, pictures), rng = whole, random.Random(0)
    content, path = original.read_bytes(), tmp_path / original.name
    for _ in range(3):
        at = int(len(content) * rng.uniform(0.3, 0.6)) // 512 * 512
        path.write_bytes(spoilt(content, how, at))
        source, kept = open_source(path, rotate=0), set()
        for frame in source.frames():
            number = round(frame.time_s * RATE)
            assert np.array_equal(frame.picture.to_array((64, 64), "bgr"), pictures[number])
            kept.add(number)
        (damage,) = source.damage
        for number in set(range(COUNT)) - kept:
            assert damage.from_s - 1e-3 <= number / RATE < (damage.to_s or np.inf)
        assert kept >= set(range(10))
        assert (COUNT - 1 in kept) == (how == "zeroed middle")

        for start_s in (0.0, damage.from_s - 0.1, damage.from_s + 0.1, 99.0):
            assert {number_in(frame) for frame in source.frames(start_s)} <= kept
        assert source.damage == [damage]


def test_the_time_of_a_lost_start_is_kept(tmp_path):
    path = write_numbered(tmp_path / "v.mp4")
    content = bytearray(path.read_bytes())
    at = content.index(b"mdat") + 1024
    content[at : at + 512] = bytes(512)
    path.write_bytes(content)
    source = open_source(path, rotate=0)
    numbers, times_s = numbers_and_times(source)
    assert numbers == list(range(10, COUNT))
    assert times_s[0] == pytest.approx(10 / RATE)
    assert str(*source.damage) == "The video is missing from 0.00 s to 0.40 s: its data is damaged."


def test_frames_before_the_first_keyframe_are_left_out_and_are_not_damage(tmp_path):
    path = tmp_path / "late.mkv"
    with av.open(write_numbered(tmp_path / "v.mkv", "mpeg4")) as whole, av.open(path, "w") as late:
        stream = late.add_stream_from_template(whole.streams.video[0])
        packets = [packet for packet in whole.demux() if packet.size]
        next_keyframe = next(n for n, packet in enumerate(packets) if n > 3 and packet.is_keyframe)
        for packet in packets[3:]:
            packet.stream = stream
            late.mux(packet)
    source = open_source(path, rotate=0)
    assert numbers_and_times(source)[0] == list(range(next_keyframe, COUNT))
    assert source.damage == []


def test_an_edit_list_is_not_damage(tmp_path):
    source = open_source(write_numbered(tmp_path / "v.mp4", first_tick=-13), rotate=0)
    assert numbers_and_times(source)[0] == list(range(13, COUNT))
    assert source.damage == []


def test_a_trailer_and_stuffing_for_dropped_frames_are_not_damage(tmp_path):
    ticks = [number + 8 * (number > 24) for number in range(COUNT)]
    path = write_numbered(tmp_path / "v.ts", ticks=ticks, muxing={"muxrate": "2000000"})
    path.write_bytes(path.read_bytes() + b"skipLIGOGPSINFO" * 30)
    source = open_source(path, rotate=0)
    assert numbers_and_times(source)[1] == pytest.approx([tick / RATE for tick in ticks])
    assert source.damage == []


def test_a_real_cut_file_keeps_what_is_left(data):
    source = open_source(data / "cases" / "cut_short.mp4")
    assert list(source.frames())[-1].time_s == pytest.approx(3.6, abs=0.05)
    (damage,) = source.damage
    assert (damage.from_s, damage.to_s) == pytest.approx((3.6, 5), abs=0.15)
    assert damage.cause == "the file is cut short"


def test_a_bad_picture_costs_only_itself(tmp_path):
    jpeg = cv2.imencode(".jpg", np.random.default_rng(0).integers(255, size=(64, 64), dtype="u1"))[
        1
    ]
    contents = {"1.jpg": jpeg, "2.jpg": b"", "3.jpg": jpeg, "4.jpg": jpeg[: len(jpeg) // 2]}
    for name, content in contents.items():
        (tmp_path / name).write_bytes(bytes(content))
    source = open_source(tmp_path, fps=10)
    for _ in range(2):
        assert [(f.name, f.time_s) for f in source.frames()] == [("1.jpg", 0), ("3.jpg", 0.2)]
    assert [frame.name for frame in source.frames(0.3)] == ["3.jpg"]
    cause = "it is not an image, or it is damaged"
    assert source.damage == [Damage(cause, name="2.jpg"), Damage(cause, name="4.jpg")]
    assert open_source(tmp_path).damage == []


def test_nothing_readable_is_an_error(tmp_path):
    (tmp_path / "1.heic").write_bytes(b"\0\0\0\x18ftypheic" + bytes(40))
    with pytest.raises(SourceError, match="none of its images can be read"):
        next(open_source(tmp_path).frames())
    with pytest.raises(SourceError, match=r"1\.heic: it is not an image, or it is damaged"):
        next(open_source(tmp_path / "1.heic").frames())
