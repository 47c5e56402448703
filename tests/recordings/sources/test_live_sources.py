"""Streams from servers on loopback, and cameras on a stand-in for OpenCV."""

import shutil
import sys
import threading
from contextlib import closing
from itertools import islice, pairwise
from types import SimpleNamespace

import av
import cv2
import numpy as np
import pytest

from app.cli import main
from perception import Perceiver
from perception.pipeline import Pipeline
from recordings import SourceError, open_source
from tests.servers import MjpegServer, RtspServer, web_server
from tests.support import read_results

pytestmark = pytest.mark.usefixtures("readers_end_by_themselves")
RATE, GREY_STEP = 20, 10
MJPG = cv2.VideoWriter.fourcc(*"MJPG")


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr("recordings.sources.live.RETRY_EVERY_S", 0.02)


@pytest.fixture
def site(tmp_path):
    with web_server(tmp_path) as address:
        yield address


def write_numbered(path, numbers, **options):
    """Each frame's grey tells its number, which also sets its timestamp."""
    with av.open(path, "w", container_options=options) as out:
        stream = out.add_stream("libx264", RATE, {"tune": "zerolatency"}, width=64, height=48)
        for number in numbers:
            grey = np.full((48, 64, 3), number * GREY_STEP % 256, np.uint8)
            frame = av.VideoFrame.from_ndarray(grey, "bgr24")
            frame.pts = number
            out.mux(stream.encode(frame))
        out.mux(stream.encode(None))


def number_of(picture):
    return round(picture.to_array((64, 48), "bgr").mean() / GREY_STEP)


def list_segments(folder, name, count, end=""):
    entries = "".join(f"#EXTINF:0.2,\n{index}.ts\n" for index in range(count))
    for index in range(count):
        if not (folder / f"{index}.ts").exists():
            write_numbered(folder / f"{index}.ts", range(4 * index, 4 * index + 4))
    (folder / "next").write_text(f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n{entries}{end}")
    (folder / "next").replace(folder / name)


@pytest.fixture(params=["drive.mp4", "drive.ts", "drive.mkv", "drive.m3u8"])
def served(request, site, tmp_path):
    if request.param.endswith(".m3u8"):
        list_segments(tmp_path, request.param, 6, "#EXT-X-ENDLIST\n")
    else:
        muxing = {"movflags": "faststart"} if request.param.endswith(".mp4") else {}
        write_numbered(tmp_path / request.param, range(24), **muxing)
    return f"{site}/{request.param}"


def test_a_file_on_a_server_is_analysed_once_and_whole(served, tmp_path):
    main(["analyze", served, "-o", str(tmp_path / "out.jsonl")])
    lines = read_results(tmp_path / "out.jsonl")[1]
    assert [line["time_s"] for line in lines] == pytest.approx(np.arange(24) / RATE)
    assert lines[-1]["damage"] == []


def test_a_file_on_a_server_can_be_sought(served):
    source = open_source(served, rotate=180)
    assert not source.is_live
    for start in (7, 0, 18, 3):
        frames = list(source.frames((start + 0.5) / RATE))
        assert [number_of(frame.picture) for frame in frames] == list(range(start, 24))
        assert frames[0].time_s == pytest.approx(start / RATE)
    assert source.damage == []


def test_a_stream_is_told_from_a_file_without_a_second_connection(demo_images, monkeypatch):
    opened, real_open = [], av.open
    monkeypatch.setattr(av, "open", lambda *a, **k: opened.append(a) or real_open(*a, **k))
    server = MjpegServer(demo_images[:1])
    server.start()
    try:
        source = open_source(server.url)
        assert source.is_live
        with closing(source.frames()) as frames:
            next(frames)
            assert len(opened) == 1
    finally:
        server.stop()


def test_a_file_that_breaks_off_says_so_and_does_not_start_again(site, tmp_path):
    write_numbered(path := tmp_path / "drive.mp4", range(100), movflags="faststart")
    with av.open(path) as container:
        end = next(islice(container.demux(), 4, None)).pos
    path.write_bytes(path.read_bytes()[:end])
    source = open_source(f"{site}/drive.mp4")
    assert list(islice(source.frames(), 10))[-1].index == 3
    (damage,) = source.damage
    assert (damage.from_s, damage.to_s) == pytest.approx((4 / RATE, 100 / RATE), abs=1.5 / RATE)


def test_a_snapshot_is_asked_for_again(site, tmp_path, demo_images):
    cv2.imwrite(tmp_path / "now.jpg", demo_images[0])
    with closing(open_source(f"{site}/now.jpg").frames()) as frames:
        assert len(list(islice(frames, 3))) == 3


def test_live_hls_is_paced_outlasts_the_wait_for_a_segment_and_ends(site, tmp_path, monkeypatch):
    monkeypatch.setattr("recordings.sources.connection.SILENT_AFTER_S", 0.3)
    list_segments(tmp_path, "live.m3u8", 3)
    later = threading.Timer(1.2, list_segments, [tmp_path, "live.m3u8", 4, "#EXT-X-ENDLIST\n"])
    later.start()
    source = open_source(f"{site}/live.m3u8")
    frames = list(islice(source.frames(), 17))
    later.join()
    assert source.damage == []
    assert [number_of(frame.picture) for frame in frames] == [frame.index for frame in frames]
    assert frames[-1].index == 15
    assert len(frames) > 8  # unpaced, about one of each segment is left
    assert all(a.time_s < b.time_s for a, b in pairwise(frames))


def test_a_playlist_joined_again_repeats_nothing(site, tmp_path):
    list_segments(tmp_path, "live.m3u8", 2)
    source = open_source(f"{site}/live.m3u8")
    with closing(source.connect()) as pictures:
        assert [number_of(picture) for _, picture in islice(pictures, 3)] == [0, 1, 2]
    with closing(source.connect()) as pictures:
        assert number_of(next(pictures)[1]) == 3


@pytest.mark.skipif(not shutil.which("mediamtx"), reason="needs the MediaMTX server on the PATH")
def test_rtsp_plays_from_a_server_with_only_udp(demo_images, tmp_path):
    server = RtspServer(demo_images, tmp_path, "udp")
    server.start()
    try:
        with closing(open_source(server.url).frames()) as frames:
            assert [frame.picture.size for frame in islice(frames, 3)] == [(640, 360)] * 3
    finally:
        server.stop()


@pytest.mark.parametrize("status", [401, 403])
def test_a_password_refused_on_reconnecting_is_an_error(demo_images, status):
    server = MjpegServer(demo_images[:1])
    server.start()
    frames = open_source(server.url).frames()
    next(frames)
    server.refusal = status
    server.stop()
    server.start()
    try:
        with pytest.raises(SourceError, match="refuses the user name, password") as raised:
            list(frames)
    finally:
        server.stop()
    assert "s3cret" not in repr([raised.value, raised.value.__context__])


@pytest.mark.parametrize("live", [False, True])
def test_leaving_a_pipeline_stops_a_source_that_is_lost(webcam, live):
    frames = filter(None, open_source("0").frames())  # wrapped, as callers do
    with Pipeline(frames, Perceiver(), live=live) as pipeline:
        next(iter(pipeline))
        webcam.plugged_in_as = None
    assert not any(each.name == "roadsight-decode" for each in threading.enumerate())


def test_a_camera_is_opened_again_only_once_it_is_released(webcam):
    webcam.release_takes_s = 0.2
    for _ in range(2):
        with closing(open_source("0").frames()) as frames:
            assert next(frames).picture.size == (640, 360)


@pytest.mark.parametrize(
    ("backend", "order"),
    [(cv2.CAP_DSHOW, [640, 360, 60, MJPG]), (cv2.CAP_V4L2, [MJPG, 640, 360, 60])],
)
def test_compression_is_asked_for_when_the_backend_keeps_it(webcam, monkeypatch, backend, order):
    monkeypatch.setattr("recordings.sources.cameras.BACKEND", backend)
    next(open_source("0:640x360@60").frames())
    assert webcam.asked_for == order


def test_macos_is_given_time_to_ask_for_permission(webcam, monkeypatch):
    undecided, denied, allowed = 0, 2, 3
    statuses, requests = iter([undecided] * 3 + [allowed, denied]), []
    system = SimpleNamespace(
        AVMediaTypeVideo="vide",
        AVAuthorizationStatusNotDetermined=undecided,
        AVAuthorizationStatusAuthorized=allowed,
        AVCaptureDevice=SimpleNamespace(
            authorizationStatusForMediaType_=lambda _: next(statuses),
            requestAccessForMediaType_completionHandler_=lambda kind, _: requests.append(kind),
        ),
    )
    monkeypatch.setitem(sys.modules, "AVFoundation", system)
    monkeypatch.setattr("recordings.sources.cameras.BACKEND", cv2.CAP_AVFOUNDATION)
    next(open_source("0").frames())
    assert requests == ["vide"]
    with pytest.raises(SourceError, match="Privacy & Security"):
        next(open_source("0").frames())
