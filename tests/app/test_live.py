import shutil
import sys
import threading
import time
from pathlib import Path

import pytest

from app.session.analysis import running
from perception import Perceiver
from recordings import SourceError, open_source
from tests.servers import MjpegServer, RtspServer, free_port

pytestmark = pytest.mark.usefixtures("readers_end_by_themselves")


@pytest.fixture(params=[MjpegServer, RtspServer])
def server(request, demo_images, tmp_path):
    if request.param is RtspServer and not shutil.which("mediamtx"):
        pytest.skip("needs the MediaMTX server on the PATH")
    server = request.param(demo_images, tmp_path)
    server.start()
    yield server
    server.stop()


def is_reconnecting(window):
    return (
        window.session.message == "Reconnecting..."
        and window.player.picture.current is None
        and window.panels.lead.distance.text() == "-"
    )


def test_a_stream_that_stalls_or_stops_comes_back_and_its_password_is_kept_nowhere(
    server, window, wait_until, private_home, capfd
):
    window.commands.open(server.url)
    wait_until(lambda: window.player.picture.current)
    window.menus.record.trigger()
    folder = window.session.capture.recorder.folder
    for lose, restore in ((server.stall, server.resume), (server.stop, server.start)):
        lose()
        wait_until(lambda: is_reconnecting(window))
        restore()
        wait_until(lambda: window.player.picture.current)
    server.stall()
    title = window.windowTitle()
    window.close()
    assert not any(
        each.name.startswith("roadsight") for each in threading.enumerate()
    )  # with the server still silent

    assert len(list(open_source(folder).replay())) > 1
    assert "127.0.0.1" in title
    assert "127.0.0.1" in window.settings.recent[1]
    written = b"".join(path.read_bytes() for path in private_home.rglob("*") if path.is_file())
    assert b"s3cret" not in written + (title + "".join(capfd.readouterr())).encode()


def test_an_unplugged_camera_clears_the_view_and_returns_under_a_new_number(
    webcam, window, wait_until
):
    window.commands.open("0:640x360@60")
    wait_until(lambda: window.player.picture.current)
    assert window.windowTitle() == "C920 - Roadsight"
    assert {640, 360, 60} < set(webcam.asked_for)
    webcam.plugged_in_as = None
    wait_until(lambda: is_reconnecting(window))
    webcam.plugged_in_as = 2
    wait_until(lambda: window.player.picture.current)


def test_the_newest_frame_wins(webcam):
    source = open_source("0")
    with running(source, Perceiver()) as scenes:
        frames = iter(scenes)
        first, _ = next(frames)
        time.sleep(1.5)  # a reader that falls far behind
        second, _ = next(frames)
    assert second.time_s - first.time_s > 1
    assert second.index > first.index + 20


def test_an_address_that_never_worked_is_an_error_without_the_password():
    with pytest.raises(SourceError, match=r"127\.0\.0\.1.*refused") as raised:
        next(open_source(f"rtsp://me:s3cret@127.0.0.1:{free_port()}/x").frames())
    assert "s3cret" not in repr([raised.value, raised.value.__context__, raised.value.__cause__])


@pytest.mark.skipif(sys.platform == "win32", reason="a name cannot hold a colon on Windows")
def test_a_file_s_name_is_only_a_name(clip, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    port = free_port()
    for name in (f"http://127.0.0.1:{port}/drive.mp4", "concat:drive.mp4", "0"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(clip, Path(name))
        assert open_source(name).frame_count == 12
    Path("list.m3u8").write_text(
        f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nhttp://127.0.0.1:{port}/a.ts\n"
    )
    with pytest.raises(SourceError, match="not a video"):
        open_source("list.m3u8")


def test_a_recording_keeps_the_live_frames_that_were_too_many_to_analyse(
    window, wait_until, webcam, monkeypatch
):
    infer = Perceiver.infer
    monkeypatch.setattr(Perceiver, "infer", lambda *given: time.sleep(0.05) or infer(*given))
    window.commands.open("0")
    wait_until(lambda: window.session.current)
    window.menus.record.trigger()
    recorder = window.session.capture.recorder
    wait_until(lambda: recorder.recorded_s > 0.4)
    window.session.close()
    recorder.stop()
    assert {scene.held for _, scene in open_source(recorder.folder).replay()} == {False, True}
