"""No output loses data, however a run ends and whatever was there before."""

import contextlib
import errno
import io
import json
import os
import shutil
import signal
import stat
import sys
import time
import tomllib
from pathlib import Path

import cv2
import numpy as np
import pytest

from app.cli import main
from app.options import PipelineOptions
from perception.frame import ArrayPicture
from recordings import Damage, open_source
from recordings.outputs.video_writer import video_writer
from recordings.sources.live import LiveSource
from tests.support import ROOT, numbered_image, read_results

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files and signals")
needs_dev_full = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    """Videos by their number of frames."""
    paths = {count: tmp_path_factory.mktemp("tiny") / "道.mp4" for count in (1, 2)}
    for count, path in paths.items():
        with video_writer(path, 25) as write:
            for index in range(count):
                write(numbered_image(index), index / 25)
    return paths


def run(*arguments):
    """The exit status, or the refusal."""
    try:
        main([*map(str, arguments)])
    except SystemExit as stopped:
        return stopped.code
    return 0


def lines_in(name):
    return read_results(Path(name))[1]


@pytest.fixture
def camera(monkeypatch):
    """Plays until two frames' results are on disk, and then calls its `end`."""

    class Camera(LiveSource):
        name = identity = "camera"

        def connect(self):
            has_ended = False
            while True:
                written = b"".join(path.read_bytes() for path in Path().glob(".r.jsonl.*"))
                if written.count(b"\n") > 2 and not has_ended:
                    has_ended = True
                    self.end()
                time.sleep(0.02)
                yield None, ArrayPicture(numbered_image(0))

    source = Camera()
    monkeypatch.setattr(PipelineOptions, "open", lambda *_: source)
    return source


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_live_run_that_is_told_to_stop_finishes_its_files(camera, name):
    number = getattr(signal, name)
    before = signal.signal(number, signal.SIG_DFL)  # the tests may be running under `nohup`
    camera.end = lambda: os.kill(os.getpid(), number)
    assert run("analyze", "0", "-o", "r.jsonl", "--video", "v.mp4") == 0
    assert signal.signal(number, before) == signal.SIG_DFL
    assert sorted(os.listdir()) == ["r.jsonl", "v.mp4"]
    assert len(list(open_source("v.mp4").frames())) == len(lines_in("r.jsonl")) >= 2
    assert lines_in("r.jsonl")[-1]["damage"] == []


def test_a_live_run_that_fails_keeps_both_its_own_work_and_the_earlier_file(camera):
    Path("r.jsonl").write_text("yesterday's")
    camera.end = lambda: 1 / 0
    with pytest.raises(ZeroDivisionError) as raised:
        run("analyze", "0", "-o", "r.jsonl", "--video", "v.mp4")
    assert "r-2.jsonl" in raised.value.__notes__[0]
    assert Path("r.jsonl").read_text() == "yesterday's"
    assert len(list(open_source("v.mp4").frames())) == len(lines_in("r-2.jsonl")) >= 2


@posix_only
def test_a_file_s_run_that_is_terminated_leaves_nothing(tiny, monkeypatch):
    monkeypatch.setattr("app.terminal.Terminal.progress", lambda *_: signal.raise_signal(15))
    assert run("analyze", tiny[2], "-o", "r.jsonl") == 128 + 15
    assert os.listdir() == []


@pytest.mark.parametrize(("locked", "spare"), [("r.csv", "r-2.csv"), ("v.mp4", "v-2.mp4")])
def test_a_result_whose_target_is_open_elsewhere_is_kept(tiny, monkeypatch, locked, spare):
    replace = Path.replace

    def as_on_windows(path, target):
        if target.name == locked:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    Path(locked).write_text("earlier")
    message = run("analyze", tiny[1], "-o", "r.csv", "--video", "v.mp4")
    assert f"{locked}: access is denied" in message
    assert spare in message
    assert {*os.listdir()} == {"r.csv", "v.mp4", spare}
    assert Path(locked).read_text() == "earlier"


@pytest.mark.parametrize("name", ["-", "/dev/stdout", "/dev/fd/1", "link.jsonl"])
def test_standard_output_is_appended_to(tiny, capfd, name):
    if name != "-":
        if sys.platform == "win32":
            pytest.skip("needs /dev")
        Path("link.jsonl").symlink_to("/dev/stdout")
    os.write(1, b"earlier\n")
    assert run("analyze", tiny[2], "-o", name) == 0
    earlier, *lines = capfd.readouterr().out.splitlines()
    assert (earlier, [json.loads(line).get("frame") for line in lines]) == ("earlier", [None, 0, 1])


@posix_only
def test_a_reader_that_leaves_early_is_no_error(tiny):
    reader, writer = os.pipe()
    os.close(reader)
    assert run("analyze", tiny[1], "-o", f"/dev/fd/{writer}") == 128 + signal.SIGPIPE
    os.close(writer)


@posix_only
def test_a_replaced_file_keeps_its_mode_and_a_read_only_one_stays(tiny):
    (results := Path("r.jsonl")).touch(0o600)
    assert run("analyze", tiny[1], "-o", results) == 0
    assert stat.S_IMODE(results.stat().st_mode) == 0o600
    results.chmod(0o444)
    assert "read-only" in run("analyze", tiny[2], "-o", results)
    assert len(lines_in(results)) == 1


def test_a_depth_folder_holds_one_run_s_maps_and_nothing_is_lost(tiny):
    assert run("analyze", tiny[2], "--depth", "d") == run("analyze", tiny[2], "--depth", "d") == 0
    assert os.listdir() == ["d"]
    cv2.imwrite("d/photo.png", numbered_image(0))
    assert run("analyze", tiny[1], "--depth", "d") == 0
    assert sorted(os.listdir("d")) == ["000000.png", "photo.png"]
    assert sorted(os.listdir("d.1.old")) == ["000000.png", "000001.png"]

    cv2.imwrite("d/000000.png", lidar := np.full((9, 9), 999, np.uint16))
    assert run("analyze", tiny[1], "--depth", "d") == 0
    assert (cv2.imread("d.2.old/000000.png", cv2.IMREAD_UNCHANGED) == lidar).all()

    shutil.move("d/photo.png", "photo.png")
    assert run("analyze", "photo.png", "--depth", "d") == 0  # as in a loop over photos
    assert sorted(os.listdir("d")) == ["000000.png", "photo.png"]


def test_damage_is_said_and_recorded_and_the_outputs_are_kept(tiny, monkeypatch, capsys):
    from mcap.reader import make_reader

    damage = Damage("the file is cut short", 0.08, 5.0)
    record = {"cause": damage.cause, "from_s": 0.08, "to_s": 5, "name": None}

    def open_damaged(_, name):
        source = open_source(name)
        source.notices.append("It was turned upright.")
        source.damage.append(damage)
        return source

    monkeypatch.setattr(PipelineOptions, "open", open_damaged)
    assert run("analyze", tiny[2], "-o", "r.jsonl") == 3
    assert capsys.readouterr().err.splitlines()[:2] == ["It was turned upright.", str(damage)]
    first, last = lines_in("r.jsonl")
    assert (first["frame"], last["frame"], last["damage"]) == (0, 1, [record])

    assert run("analyze", tiny[1], "-o", "r.mcap") == 3
    with open("r.mcap", "rb") as file:
        [metadata] = make_reader(file).iter_metadata()
    assert json.loads(metadata.metadata["damage"]) == [record]


@needs_dev_full
@pytest.mark.parametrize("name", ["full.mcap", "full.csv", "full.jsonl"])
def test_a_full_disk_gets_one_sentence_that_names_its_output(tiny, capfd, name):
    Path(name).symlink_to("/dev/full")
    message = run("analyze", tiny[2], "-o", name, "--depth", "d")
    assert message == f"Cannot write {name}: no space left on device."
    assert capfd.readouterr().err == ""


@posix_only
def test_a_loop_of_links_gets_one_sentence(tiny):
    for name in ("loop", "loop.mp4"):
        Path(name).symlink_to(name)
    for arguments in (
        ("analyze", tiny[1], "-o", "loop"),
        ("analyze", tiny[1], "-o", "loop/"),
        ("analyze", tiny[1], "-o", "loop/r.jsonl"),
        ("analyze", tiny[1], "--video", "loop.mp4"),
        ("analyze", tiny[1], "--depth", "loop"),
        ("analyze", "loop", "-o", "r.jsonl"),
        ("export", "loop", "-o", "r.jsonl"),
    ):
        assert run(*arguments).startswith(("Cannot write loop", "Cannot open loop"))


@pytest.mark.parametrize("name", ["x.parquet", "x.json", "x.jsonl.gz", "x.XLSX"])
def test_a_name_that_promises_another_format_is_refused(tiny, name):
    assert "must end in one of" in run("analyze", tiny[1], "-o", name)
    assert os.listdir() == []


def test_a_tilde_is_the_home_folder_wherever_it_is_typed(tiny, private_home, monkeypatch):
    monkeypatch.setenv("USERPROFILE", str(private_home))
    shutil.copy(tiny[1], private_home / "a.mp4")
    assert run("analyze", "~/a.mp4", "--output=~/r.jsonl", "--depth", "~/d", "--video=~v.mp4") == 0
    assert {"r.jsonl", "d"} <= {*os.listdir(private_home)}
    assert os.listdir() == ["~v.mp4"]


@pytest.mark.parametrize("address", ["rtsp://me:s3cret@127.0.0.1:9/a", "me:s3cret@127.0.0.1/a"])
def test_a_password_is_not_repeated_wherever_it_was_typed(tiny, capsys, address):
    for arguments in (
        ("export", address, "-o", "r.jsonl"),
        ("export", "a.roadsight", address, "-o", "r.jsonl"),
        ("analyze", tiny[1], "-o", f"{address}.flv"),
        ("analyze", tiny[1], "-o", "r.jsonl", f"--camera={address}"),
    ):
        said = f"{run(*arguments)} {capsys.readouterr().err}"
        assert "127.0.0.1" in said
        assert "s3cret" not in said


def test_the_version_is_the_project_s(capsys):
    assert run("--version") == 0
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert capsys.readouterr().out.strip() == project["version"]


def test_a_name_is_printed_whatever_the_system_s_encoding(tiny, monkeypatch):
    monkeypatch.setattr("app.commands.bench.NETWORK_RUNS", 1)
    with contextlib.redirect_stdout(io.TextIOWrapper(io.BytesIO(), "cp1252")) as pipe:
        assert run("bench", tiny[1]) == 0
    pipe.flush()
    assert "道.mp4: 1 frames" in pipe.buffer.getvalue().decode()
