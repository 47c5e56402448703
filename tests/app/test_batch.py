"""Many sources at once, on real worker processes."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from app.batch import Workers, find_sources
from app.cli import main
from recordings.video_writer import video_writer
from tests.servers import free_port
from tests.support import ROOT, read_results


def analyze(*arguments):
    """The exit status, or the refusal."""
    try:
        main(["analyze", *map(str, arguments)])
    except SystemExit as stopped:
        return stopped.code
    return 0


def summary_in(folder):
    sources = json.loads((folder / "summary.json").read_text())["sources"]
    return {Path(each["source"]).name: each for each in sources}


def statuses_in(folder):
    return {name: each["status"] for name, each in summary_in(folder).items()}


def perceived(results):
    return [frame | {"latency_ms": None} for frame in read_results(results)[1]]


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.01)
    return result


@pytest.fixture(scope="module")
def fleet(demo_images, tmp_path_factory):
    """Three different drives of 24 frames."""
    folder = tmp_path_factory.mktemp("fleet")
    for number in range(3):
        with video_writer(folder / f"{number}.mp4", 25) as write:
            for index, image in enumerate(demo_images + demo_images[::-1]):
                write(image[10 * number :].copy(), index / 25)
    return folder


def test_a_tree_is_mirrored_a_bad_file_fails_alone_and_a_second_run_resumes(clip, fleet, tmp_path):
    tree, out = tmp_path / "cards", tmp_path / "out"
    (tree / "día 1").mkdir(parents=True)
    shutil.copy(clip, tree / "día 1" / "A.MP4")
    (tree / "bad.mp4").write_text("not a video")
    (tree / "._A.MP4").write_text("a resource fork")
    (tree / "notes.txt").write_text("not asked for")

    assert analyze(tree, "--recursive", "-o", out) == 1
    assert statuses_in(out) == {"bad.mp4": "failed", "A.MP4": "analysed"}
    assert "not a video" in summary_in(out)["bad.mp4"]["error"]
    analyze(clip, "-o", tmp_path / "alone.jsonl")
    results = out / "día 1" / "A.jsonl"
    assert perceived(results) == perceived(tmp_path / "alone.jsonl")
    first, written = summary_in(out)["A.MP4"], results.read_bytes()
    ids = {found["id"] for frame in perceived(results) for found in frame["objects"]}
    assert (first["frames"], sum(first["tracks"].values())) == (12, len(ids))

    shutil.copy(clip, tree / "bad.mp4")
    assert analyze(tree, "--recursive", "-o", out) == 0
    assert summary_in(out)["A.MP4"] == first | {"status": "kept"}
    assert (statuses_in(out)["bad.mp4"], results.read_bytes()) == ("analysed", written)

    # Another card holds another drive under the same name; and the settings change.
    shutil.copy(fleet / "1.mp4", tree / "día 1" / "A.MP4")
    assert analyze(tree, "--recursive", "-o", out, "--fov", 70, "--video", tree / "seen") == 0
    assert statuses_in(out) == {"bad.mp4": "analysed", "A.MP4": "analysed"}
    assert results.with_name("A.jsonl.1.old").read_bytes() == written
    assert (tree / "seen" / "día 1" / "A.mp4").is_file()
    assert len(find_sources([str(tree)], True, {tree / "seen"})) == 2


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_a_stopped_batch_leaves_only_whole_files_and_carries_on(fleet, tmp_path, stop):
    arguments = [fleet / "0.mp4", fleet / "1.mp4", "-o", tmp_path, "--workers", "1"]
    command = [sys.executable, ROOT / "main.py", "analyze", *arguments]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as running:
        wait_for(lambda: any(path.stat().st_size for path in tmp_path.glob(".1.jsonl.*")))
        running.send_signal(stop)
        assert b"Traceback" not in running.communicate(timeout=30)[1]  # so its worker has gone too
    assert [path.name for path in tmp_path.glob("*.jsonl")] == ["0.jsonl"]
    assert statuses_in(tmp_path)["1.mp4"] == "pending"

    assert analyze(*arguments) == 0
    assert statuses_in(tmp_path) == {"0.mp4": "kept", "1.mp4": "analysed"}
    assert sorted(os.listdir(tmp_path)) == ["0.jsonl", "1.jsonl", "summary.json"]


def test_a_job_that_kills_its_process_fails_alone():
    with Workers(1).map(eval, ["1", "__import__('os')._exit(9)", "3"]) as finished:
        outcomes = [None if future.exception() else future.result() for _, future in finished]
    assert outcomes == [1, None, 3]


def test_sources_that_share_a_name_get_different_results(tmp_path):
    typed = [str(tmp_path / name) for name in ("a/x.mp4", "b/x.mp4", "y.mp4", "y.mov", "z.1.mp4")]
    names = [each.name.as_posix() for each in find_sources([*typed, typed[0]], False, set())]
    assert names == ["a/x.mp4", "b/x.mp4", "y.mp4", "y.mov", "z.1"]


def test_mistakes_are_refused_before_any_work(clip, fleet, tmp_path):
    both, out = (clip, fleet / "0.mp4"), tmp_path / "out"
    assert "names a folder" in analyze(*both, "-o", tmp_path / "r.jsonl")
    assert "-o FOLDER" in analyze(*both)
    assert "no videos" in analyze(tmp_path, "--recursive", "-o", out)
    assert "one of the inputs" in analyze(*both, "-o", out, "--video", fleet)
    assert "one of several" in analyze(clip, "0", "-o", out)
    assert "gone.yaml" in analyze(*both, "-o", out, "--camera", tmp_path / "gone.yaml")
    assert not out.exists()


def test_a_dask_cluster_gives_the_local_results_although_a_worker_is_killed(fleet, tmp_path):
    distributed = pytest.importorskip("distributed", reason="needs the `dask` extra")
    port, remote, local = free_port(), tmp_path / "remote", tmp_path / "local"
    address, loopback = f"tcp://127.0.0.1:{port}", ["--host", "127.0.0.1", "--no-dashboard"]
    quiet = [*loopback, "--dashboard-address", "127.0.0.1:0"]
    worker = ["distributed.cli.dask_worker", address, "--nthreads", "1", "--no-nanny", *quiet]
    commands = [["distributed.cli.dask_scheduler", "--port", str(port), *quiet], worker, worker]
    processes = [subprocess.Popen([sys.executable, "-m", *each], cwd=ROOT) for each in commands]
    try:
        with distributed.Client(address, timeout=60, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=60)
        arguments = ["analyze", fleet, "--recursive", "-o", remote, "--scheduler", address]
        processes.append(subprocess.Popen([sys.executable, ROOT / "main.py", *arguments]))
        wait_for(lambda: list(remote.glob(f".*.{processes[1].pid}.partial")))
        processes[1].kill()
        assert processes[-1].wait(60) == 0
    finally:
        for process in processes:
            process.kill()
            process.wait()

    assert analyze(fleet, "--recursive", "-o", local, "--workers", 2) == 0
    assert sorted(os.listdir(remote)) == sorted(os.listdir(local))
    assert summary_in(remote) == summary_in(local)
    for name in ("0.jsonl", "1.jsonl", "2.jsonl"):
        assert perceived(remote / name) == perceived(local / name)


def test_a_scheduler_that_is_not_there_gets_one_sentence(fleet, tmp_path, monkeypatch):
    pytest.importorskip("distributed", reason="needs the `dask` extra")
    monkeypatch.setattr("app.batch.workers.CONNECT_WITHIN_S", 0.3)
    address = f"tcp://127.0.0.1:{free_port()}"
    message = analyze(fleet, "--recursive", "-o", tmp_path, "--scheduler", address)
    assert message == f"No Dask scheduler answers at {address}."
