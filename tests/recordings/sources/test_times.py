import numpy as np
import pytest

from recordings import SourceError, open_source
from tests.recordings.sources.videos import COUNT, RATE, numbers_and_times, write_numbered
from tests.support import number_in


def assert_plays_and_seeks_evenly(source, count, rate):
    numbers, times_s = numbers_and_times(source)
    assert numbers == list(range(count))
    assert times_s == pytest.approx(np.arange(count) / rate, abs=1e-4)
    for number in range(0, count, 7):
        frame = next(source.frames((number + 0.5) / rate))
        assert (number_in(frame), frame.time_s) == (number, pytest.approx(number / rate, abs=1e-4))
    assert source.damage == []


@pytest.mark.parametrize("is_large", [False, True])
@pytest.mark.parametrize("starts_s", [(500, 0), (0, 500), (7, 7), (100, 5000, 3)])
def test_joined_transport_streams_play_as_one(tmp_path, monkeypatch, starts_s, is_large):
    if is_large:
        monkeypatch.setattr("recordings.sources.video.file.ALWAYS_INDEXED_BYTES", 0)
    path = tmp_path / "joined.ts"
    with path.open("wb") as file:
        for index, start_s in enumerate(starts_s):
            piece = tmp_path / "piece.ts"
            write_numbered(piece, first_tick=start_s * RATE + 2, first_number=index * COUNT)
            file.write(piece.read_bytes())
    source, count = open_source(path, rotate=0), len(starts_s) * COUNT
    assert (source.duration_s, source.frame_count) == (pytest.approx(count / RATE), count)
    assert_plays_and_seeks_evenly(source, count, RATE)


def test_b_frames_in_avi_keep_their_times(tmp_path):
    source = open_source(write_numbered(tmp_path / "v.avi"), rotate=0)
    assert_plays_and_seeks_evenly(source, COUNT, RATE)


def test_a_given_rate_corrects_a_time_lapse(tmp_path):
    source = open_source(write_numbered(tmp_path / "v.mp4"), fps=0.2, rotate=0)
    assert source.duration_s == pytest.approx(COUNT * 5)
    assert_plays_and_seeks_evenly(source, COUNT, 0.2)


def test_a_raw_stream_plays_at_the_rate_that_it_states(tmp_path):
    source = open_source(write_numbered(tmp_path / "v.h264", rate=20), rotate=0)
    assert_plays_and_seeks_evenly(source, COUNT, 20)


def test_a_raw_stream_that_states_no_rate_asks_for_one(tmp_path):
    path = write_numbered(tmp_path / "v.mjpeg", "mjpeg")
    with pytest.raises(SourceError, match="does not state its frame rate; give that with --fps"):
        open_source(path)
    assert_plays_and_seeks_evenly(open_source(path, fps=20, rotate=0), COUNT, 20)


@pytest.mark.parametrize(
    ("name", "fps", "count", "last_s"),
    [
        ("gps_stream.ts", None, 90, 2.97),
        ("joined.ts", None, 76, 3.0),
        ("near_miss_b_frames.avi", None, 81, 2.67),
        ("no_rate_20fps.hevc", 20, 90, 4.45),
    ],
)
def test_real_files_have_their_true_length(data, name, fps, count, last_s):
    source = open_source(data / "cases" / name, fps, rotate=0)
    times_s = [frame.time_s for frame in source.frames()]
    assert times_s == pytest.approx(np.linspace(0, last_s, count), abs=0.01)
    assert source.damage == []
