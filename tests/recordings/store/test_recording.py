import csv
import errno
import os
import subprocess
import sys
import threading
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from app.cli import main
from calibration import Camera, Lens, read_camera
from perception import Frame, Perceiver
from perception.frame import ArrayPicture
from recordings import SourceError, open_source
from recordings.outputs.results import describer
from recordings.outputs.video_writer import VideoEncoder
from recordings.schema.lines import frame_record
from recordings.store.recording_writer import Recorder
from tests.support import ROOT, number_in, read_results

VERSION_1 = Path(__file__).parents[2] / "fixtures" / "version-1"


@pytest.fixture(scope="module")
def analysed(demo_images):
    perceiver = Perceiver(Camera(fov_deg=60).with_height(1.35))
    times_s = 7 + np.cumsum([0.04, 0.033, 0.1] * 4)
    frames = [
        Frame(ArrayPicture(image[:359, :639]), 0, time_s)
        for image, time_s in zip(demo_images, times_s.tolist(), strict=True)
    ]
    return perceiver, [
        (frame, perceiver.update(frame.picture.to_array((639, 359), "bgr"), frame.time_s))
        for frame in frames
    ]


def recorder_for(folder, perceiver, failures):
    return Recorder(folder, perceiver.camera, describer("demo", perceiver), 0.0, failures.append)


@pytest.fixture
def recorded(analysed, tmp_path):
    perceiver, pairs = analysed
    recorder = recorder_for(tmp_path, perceiver, failures := [])
    for pair in pairs:
        recorder.add(*pair)
    recorder.stop()
    assert failures == []
    return recorder.folder


def test_a_recording_replays_its_results_at_their_true_times_from_anywhere(analysed, recorded):
    perceiver, pairs = analysed
    recording = open_source(recorded)
    assert recording.camera == perceiver.camera
    for start in (0, 5, 11):
        replayed = list(recording.replay(pairs[start][0].time_s - pairs[0][0].time_s))
        for (frame, scene), (live_frame, live) in zip(replayed, pairs[start:], strict=True):
            assert frame.time_s == pytest.approx(live_frame.time_s - pairs[0][0].time_s, abs=1e-4)
            assert frame_record(frame, scene) == frame_record(
                frame, replace(live, time_s=scene.time_s)
            )
            assert np.abs(scene.depth_m / live.depth_m - 1).max() < 0.015


@pytest.mark.parametrize(
    "camera", [Camera(fov_deg=70), Camera(Lens((640, 360), 560, 560, 330, 175))]
)
def test_a_recording_between_black_bars_replays_with_the_same_lens(demo_images, tmp_path, camera):
    perceiver, image = Perceiver(camera), np.pad(demo_images[0], ((0, 0), (108, 108), (0, 0)))
    live = perceiver.update(image, 0.0)
    recorder = recorder_for(tmp_path, perceiver, [])
    recorder.add(Frame(ArrayPicture(image)), live)
    recorder.stop()
    [(_, scene)] = open_source(recorder.folder).replay()
    assert scene.active_area == pytest.approx((108, 0, 748, 360), abs=2)
    assert (scene.lens.fx, scene.lens.cx) == pytest.approx((live.lens.fx, live.lens.cx))
    assert scene.depth_m[0, 0] == 0


def test_every_export_holds_the_stored_results_and_runs_no_network(recorded, tmp_path, monkeypatch):
    from mcap.reader import make_reader

    monkeypatch.delattr(Perceiver, "__init__")
    for suffix in ("jsonl", "csv", "mp4", "mcap"):
        main(["export", str(recorded), "-o", str(tmp_path / f"out.{suffix}")])
    stored = [
        {key: value for key, value in line.items() if key != "maps"}
        for line in read_results(recorded / "results.jsonl")[1]
    ]
    stored[-1] |= {"frame_count": 12, "damage": [], "notices": []}
    assert read_results(tmp_path / "out.jsonl")[1] == stored
    with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
        assert [float(row["x0"]) for row in csv.DictReader(file)] == [
            each["box"][0] for line in stored for each in line["objects"]
        ]
    video = (tmp_path / "out.mp4").read_bytes()
    assert video.index(b"moov") < video.index(b"mdat")  # so a browser starts before it has all
    assert open_source(tmp_path / "out.mp4").frame_count == 12
    with (tmp_path / "out.mcap").open("rb") as file:
        schemas = [schema.name for schema, _, _ in make_reader(file).iter_messages()]
    assert (len(schemas), set(schemas)) == (
        60,
        {"foxglove.CompressedImage", "foxglove.ImageAnnotations", "roadsight.Results"}
        | {"foxglove.CameraCalibration", "foxglove.SceneUpdate"},
    )
    with pytest.raises(SystemExit, match="one of the inputs"):
        main(["export", str(recorded), "-o", str(recorded / "video.mp4")])


def test_a_name_stays_text_in_a_spreadsheet(stills, tmp_path):
    (stills / "2.png").rename(stills / "=cmd().png")
    main(["analyze", str(stills / "=cmd().png"), "-o", str(tmp_path / "o.csv")])
    assert "\n0,'=cmd().png," in (tmp_path / "o.csv").read_text("utf-8-sig")


def test_a_full_disk_stops_the_recording_and_keeps_what_was_written(
    analysed, tmp_path, monkeypatch
):
    perceiver, pairs = analysed
    write = VideoEncoder.write

    def write_until_full(encoder, image, time_s):
        if time_s > 0.4:
            raise OSError(errno.ENOSPC, "No space left on device")
        write(encoder, image, time_s)

    monkeypatch.setattr(VideoEncoder, "write", write_until_full)
    recorder = recorder_for(tmp_path, perceiver, failures := [])
    for pair in pairs:
        recorder.add(*pair)
    recorder.stop()
    assert ["no space left" in sentence for sentence in failures] == [True]
    assert len(list(open_source(recorder.folder).replay())) == 8


def test_a_stalled_disk_never_holds_up_the_caller(analysed, tmp_path, monkeypatch):
    perceiver, pairs = analysed
    write, recovered = VideoEncoder.write, threading.Event()
    monkeypatch.setattr(
        VideoEncoder, "write", lambda *arguments: recovered.wait() and write(*arguments)
    )
    monkeypatch.setattr("recordings.store.recording_writer.BACKLOG_BYTES", 3 * 639 * 359 * 4)
    recorder = recorder_for(tmp_path, perceiver, failures := [])
    for pair in pairs:
        recorder.add(*pair)
    assert ["cannot keep up" in sentence for sentence in failures] == [True]
    recovered.set()
    recorder.stop()
    assert 5 <= len(list(open_source(recorder.folder).replay())) < 12


RECORD_FOREVER = """
import itertools, sys, time
from dataclasses import replace
from pathlib import Path
from perception import Frame, Perceiver
from perception.frame import ArrayPicture
from recordings.store.recording_writer import Recorder
from recordings.outputs.results import describer
from tests.support import numbered_image

perceiver = Perceiver()
scene = perceiver.update(numbered_image(0))
recorders, describe = [], describer("", perceiver)
for number in itertools.count():
    if len(recorders) < 5 and number % 3 == 0:  # each is at another point when the kill comes
        recorders.append(Recorder(Path(sys.argv[1]), perceiver.camera, describe, 0, print))
    scene = replace(scene, time_s=number / 30, latency_ms={"number": number})
    for recorder in recorders:
        recorder.add(Frame(ArrayPicture(numbered_image(number))), scene)
    print(number, flush=True)
    time.sleep(1 / 30)
"""


@pytest.mark.parametrize("seed", range(4))
def test_a_killed_recording_loses_at_most_a_second_and_still_lines_up(tmp_path, seed):
    rng = np.random.default_rng(seed)
    last = rng.integers(35, 70)
    with subprocess.Popen(
        [sys.executable, "-c", RECORD_FOREVER, tmp_path], stdout=subprocess.PIPE, cwd=ROOT
    ) as child:
        while int(child.stdout.readline()) < last:
            pass
        time.sleep(rng.uniform(0, 0.03))
        child.kill()
    folders = list(tmp_path.iterdir())
    assert len(folders) == 5
    for folder in folders:
        pairs = list(open_source(folder).replay())
        assert [number_in(frame) for frame, _ in pairs] == [
            scene.latency_ms["number"] for _, scene in pairs
        ]
        assert number_in(pairs[-1][0]) >= last - 30


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("recording.json", b"1", b"2", "newer Roadsight"),
        ("recording.json", b"{", b"", "damaged"),
        ("results.jsonl", b'"lanes"', b'"x"', "damaged"),
        ("results.jsonl", b'"engine"', b'"x"', "header"),
    ],
)
def test_a_recording_that_cannot_be_read_says_why(recorded, name, old, new, cause):
    (recorded / name).write_bytes((recorded / name).read_bytes().replace(old, new))
    with pytest.raises(SourceError, match=cause):
        list(open_source(recorded).replay())


@pytest.mark.parametrize("header", [b"{}", b""])
def test_a_recording_with_an_empty_header_gets_one_sentence(recorded, tmp_path, header):
    results = recorded / "results.jsonl"
    results.write_bytes(header + b"\n" + results.read_bytes().partition(b"\n")[2])
    with pytest.raises(SystemExit, match=r"header .* is damaged"):
        main(["export", str(recorded), "-o", str(tmp_path / "r.jsonl")])


def test_spoilt_lines_cost_a_recording_only_their_own_frames(recorded, tmp_path, capsys):
    results = recorded / "results.jsonl"
    times_s = [frame["time_s"] for frame in read_results(results)[1]]
    header, *lines = results.read_bytes().splitlines(keepends=True)
    results.write_bytes(b"".join([header, *lines[:4], bytes(3000), lines[6][99:], *lines[7:]]))
    with pytest.raises(SystemExit, match=r"^3$"):
        main(["export", str(recorded), "-o", str(tmp_path / "r.jsonl")])
    frames = read_results(tmp_path / "r.jsonl")[1]
    assert [frame["time_s"] for frame in frames] == times_s[:4] + times_s[7:]
    [damage] = frames[-1]["damage"]
    assert (damage["from_s"], damage["to_s"]) == pytest.approx((times_s[4], times_s[7]), abs=1e-4)
    assert "its results are damaged" in capsys.readouterr().err
    assert next(open_source(recorded).replay(times_s[5]))[1].time_s == times_s[7]


@pytest.mark.parametrize("name", ["video.mp4", "results.jsonl"])
def test_a_recording_is_damaged_if_it_lacks_more_than_a_crash_loses(analysed, tmp_path, name):
    perceiver, pairs = analysed
    recorder = recorder_for(tmp_path, perceiver, [])
    for index, (frame, scene) in enumerate(pairs):
        recorder.add(frame, replace(scene, time_s=index * 0.3))
    recorder.stop()
    path = recorder.folder / name
    for share, is_damaged in ((0.99, False), (0.5, True)):
        os.truncate(path, round(share * path.stat().st_size))
        recording = open_source(recorder.folder)
        last_s = list(recording.replay())[-1][0].time_s
        assert bool(recording.damage) == is_damaged
    assert recording.damage[-1].from_s == pytest.approx(last_s, abs=0.31)


def test_version_1_files_still_open_whole(tmp_path):
    camera = read_camera(VERSION_1 / "camera.yaml")
    assert (camera.name, camera.mount.height_m, camera.mount.pitch_deg) == (
        "Demo camera",
        1.35,
        1.5,
    )
    assert camera.lens.horizontal_fov_deg == pytest.approx(60)
    main(["export", str(VERSION_1 / "demo.roadsight"), "-o", str(tmp_path / "again.jsonl")])
    (header, frames), (again_header, again) = map(
        read_results, (VERSION_1 / "results.jsonl", tmp_path / "again.jsonl")
    )
    assert header.items() <= again_header.items()
    for then, now in zip(frames, again, strict=True):
        objects, lanes = (zip(then.pop(key), now[key], strict=True) for key in ("objects", "lanes"))
        assert all(old.items() <= new.items() for old, new in [(then, now), *objects, *lanes])
    assert frames[-1]["warnings"] == ["forward_collision"]
