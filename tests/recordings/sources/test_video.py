import json

import av
import numpy as np
import pytest

from recordings import SourceError, open_source
from recordings.opening import DEMO_VIDEO
from recordings.outputs.video_writer import video_writer


def test_uneven_times_and_colours_survive_writing_and_reading(tmp_path):
    path, times_s = tmp_path / "ünï 道: 100%d.mp4", [0, 0.03, 0.04, 0.5, 0.52]
    with video_writer(path, 25) as write:
        for time_s in times_s:
            write(np.full((48, 64, 3), (200, 60, 20), np.uint8), time_s)
    frames = list(open_source(path).frames())
    assert [frame.time_s for frame in frames] == pytest.approx(times_s, abs=1e-4)
    assert frames[0].picture.to_array((8, 8), "rgb")[4, 4].tolist() == pytest.approx(
        [20, 60, 200], abs=5
    )


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_a_display_matrix_is_applied(tmp_path, degrees, mirrored):
    stored = np.kron(
        np.array([[0, 50, 100], [150, 200, 250]], np.uint8), np.ones((32, 32), np.uint8)
    )
    with av.open(tmp_path / "phone.mp4", "w") as container:
        stream = container.add_stream("libx264", 25, width=96, height=64)
        stream.set_display_rotation(degrees, hflip=mirrored)  # anticlockwise, then the flip
        container.mux(stream.encode(av.VideoFrame.from_ndarray(stored, "gray")) + stream.encode())
    expected = np.rot90(stored, degrees // 90)[:, :: -1 if mirrored else 1]
    picture = next(open_source(tmp_path / "phone.mp4").frames()).picture
    assert picture.size == expected.shape[::-1]
    assert np.abs(picture.to_array(picture.size, "bgr")[..., 0] - expected.astype(int)).mean() < 4


def test_ordinary_files_give_every_frame_in_its_true_shape(data):
    for facts in json.loads((data / "formats" / "SOURCES.json").read_text()):
        fps = None if facts["frame_gap_ms"] else facts["fps"]  # a raw stream states none
        source = open_source(data / "formats" / facts["file"], fps, rotate=0)
        frames = list(source.frames())
        assert (source.damage, source.notices) == ([], []), facts["file"]
        across, _, down = facts["sar"].partition("/")
        size = (round(facts["width"] * int(across) / int(down or 1)), facts["height"])
        times_s = [frame.time_s for frame in frames]
        assert len(frames) == facts["frames"], facts["file"]
        assert frames[0].picture.size == (size[::-1] if facts["rotation"] else size)
        assert times_s[0] == 0
        assert (np.diff(times_s) > 0).all()
        assert frames[-1].picture.to_array((64, 64), "bgr").std() > 3


def test_a_playlist_is_not_followed(tmp_path, clip):
    playlist = tmp_path / "list.mp4"
    (tmp_path / "drive.mp4").write_bytes(clip.read_bytes())
    playlist.write_text("ffconcat version 1.0\nfile drive.mp4\n")
    with pytest.raises(SourceError, match="not a video"):
        open_source(playlist)


def test_the_demo_is_small_and_says_that_it_is_simulated():
    demo = open_source("demo")
    assert DEMO_VIDEO.stat().st_size <= 3_000_000
    assert demo.duration_s == pytest.approx(30, abs=1)
    assert "simulated" in demo.name
