"""Many sources at once, on real worker processes where they matter."""

import _thread
import json
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import av
import pytest

from app.batch import Workers, find_sources
from app.batch.finding import Found
from app.batch.ledger import Ledger
from app.batch.summary import Outcome
from app.cli import main
from perception.reporting import Reporter
from recordings import Damage, open_source
from recordings.outputs.video_writer import video_writer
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


@pytest.mark.parametrize("stop", ["SIGKILL", "SIGINT", "SIGHUP"])
def test_a_stopped_batch_leaves_only_whole_files_and_carries_on(fleet, tmp_path, stop):
    if sys.platform == "win32" and stop != "SIGKILL":
        pytest.skip("Windows cannot send these to another process")
    arguments = [fleet / "0.mp4", fleet / "1.mp4", "-o", tmp_path, "--workers", "1"]
    command = [sys.executable, ROOT / "main.py", "analyze", *arguments]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as running:
        wait_for(lambda: any(path.stat().st_size for path in tmp_path.glob(".1.jsonl.*")))
        # A terminal signals the whole group.
        running.kill() if stop == "SIGKILL" else os.killpg(running.pid, getattr(signal, stop))
        assert b"Traceback" not in running.communicate(timeout=30)[1]  # so its worker has gone too
    assert [path.name for path in tmp_path.glob("*.jsonl")] == ["0.jsonl"]
    assert statuses_in(tmp_path)["1.mp4"] == "pending"

    assert analyze(*arguments) == 0
    assert statuses_in(tmp_path) == {"0.mp4": "kept", "1.mp4": "analysed"}
    assert sorted(os.listdir(tmp_path)) == ["0.jsonl", "1.jsonl", "summary.json"]


@pytest.fixture
def cards(demo_images, tmp_path, monkeypatch):
    """Two folders that each hold another a.avi, analysed on a thread to save starting processes."""

    @contextmanager
    def on_a_thread(count):
        with ThreadPoolExecutor(1) as thread:
            yield thread.submit

    monkeypatch.setattr("app.batch.workers._local", on_a_thread)
    for number in (1, 2):
        (tmp_path / f"card{number}").mkdir()
        path = tmp_path / f"card{number}" / "a.avi"
        with av.open(path, "w") as container:
            stream = container.add_stream("rawvideo", 25, width=192, height=120, pix_fmt="bgr24")
            for image in demo_images[:3]:
                crop = image[100 * number :, :192][:120].copy()
                container.mux(stream.encode(av.VideoFrame.from_ndarray(crop, "bgr24")))
    return tmp_path / "card1", tmp_path / "card2"


def entries_in(folder):
    sources = json.loads((folder / "summary.json").read_text())["sources"]
    return [(Path(each["source"]).parent.name, each["results"], each["status"]) for each in sources]


def test_two_batches_share_a_folder_and_a_moved_card_keeps_its_results(cards, tmp_path):
    out = tmp_path / "out"
    assert analyze(cards[0], "-r", "-o", out) == 0
    first, moved = (out / "a.jsonl").read_bytes(), cards[0].rename(tmp_path / "moved")
    assert analyze(cards[1] / "a.avi", "-o", f"{out}/") == 0
    assert entries_in(out) == [("card1", "a.jsonl", "analysed"), ("card2", "a-2.jsonl", "analysed")]

    assert analyze(cards[1], "-r", "-o", out) == analyze(moved, "-r", "-o", out) == 0
    assert entries_in(out) == [("card2", "a-2.jsonl", "kept"), ("moved", "a.jsonl", "kept")]
    assert (out / "a.jsonl").read_bytes() == first
    assert sorted(os.listdir(out)) == ["a-2.jsonl", "a.jsonl", "summary.json"]


def test_batches_that_run_at_once_get_their_own_names_and_all_are_listed(tmp_path):
    def run(number):
        (source := tmp_path / f"{number}.mp4").touch()
        ledger = Ledger(tmp_path / "out", Reporter())
        with ledger.claiming([Found(str(source), Path("a"))]) as [found]:
            pass
        (tmp_path / "out" / f"{found.name}.jsonl").touch(exist_ok=False)
        ledger.record([Outcome.of(found, "analysed")])

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(run, range(6)))
    assert statuses_in(tmp_path / "out") == {f"{number}.mp4": "analysed" for number in range(6)}


def test_a_version_1_summary_is_added_to(cards, tmp_path):
    out = shutil.copytree(ROOT / "tests" / "fixtures" / "version-1" / "batch", tmp_path / "out")
    before, results = summary_in(out), (out / "a.jsonl").read_bytes()
    assert analyze(cards[0], "-r", "-o", out) == 0
    after = summary_in(out)
    assert all(entry.items() <= after[name].items() for name, entry in before.items())
    assert (after["a.avi"]["results"], (out / "a.jsonl").read_bytes()) == ("a-2.jsonl", results)


def test_a_batch_replaces_only_what_it_made_from_the_same_source(cards, clip, tmp_path):
    out, seen, depth = tmp_path / "out", tmp_path / "seen", tmp_path / "depth"
    out.mkdir()
    (out / "summary.json").write_text('{"mine": 1}')
    assert analyze(cards[0], "-r", "-o", out) == 0
    assert (out / "summary.json.1.old").read_text() == '{"mine": 1}'

    seen.mkdir()
    shutil.copy(clip, seen / "a.mp4")
    both = ("--video", seen, "--depth", depth)
    assert analyze(cards[0], "-r", "-o", out, *both) == 0
    assert analyze(cards[0], "-r", "-o", out, *both, "--fov", 70) == 0
    assert (sorted(os.listdir(seen)), os.listdir(depth)) == (["a.mp4", "a.mp4.1.old"], ["a"])
    assert (seen / "a.mp4.1.old").read_bytes() == clip.read_bytes()

    video, last_map = (seen / "a.mp4").read_bytes(), (depth / "a" / "000002.png").read_bytes()
    assert analyze(cards[1], "-r", "-o", tmp_path / "elsewhere", *both) == 0
    assert (seen / "a.mp4.2.old").read_bytes() == video
    assert (depth / "a.1.old" / "000002.png").read_bytes() == last_map


def test_resuming_makes_again_what_was_cut_short_or_whose_source_was_repaired(cards, tmp_path):
    out, source = tmp_path / "out", cards[0] / "a.avi"

    def run():
        assert analyze(source, "-o", f"{out}/", "--video", out, "--depth", out) == 0
        return statuses_in(out)["a.avi"]

    assert [run(), run()] == ["analysed", "kept"]
    lines = (out / "a.jsonl").read_bytes().splitlines(keepends=True)
    (out / "a.jsonl").write_bytes(b"".join(lines[:-1]))
    assert run() == "analysed"
    os.truncate(out / "a.mp4", (out / "a.mp4").stat().st_size - 5)
    assert run() == "analysed"
    (out / "a" / "000001.png").unlink()
    assert run() == "analysed"

    before, content = source.stat(), bytearray(source.read_bytes())
    content[len(content) // 2] ^= 255
    source.write_bytes(content)
    os.utime(source, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert run() == "analysed"


def test_damage_is_in_the_summary_and_the_status_each_time(cards, tmp_path, monkeypatch, capsys):
    def open_damaged(_, name):
        source = open_source(name)
        source.damage.append(Damage("the file is cut short", 0.12, 5.0))
        return source

    monkeypatch.setattr("app.options.PipelineOptions.open", open_damaged)
    for status in ("analysed", "kept"):
        assert analyze(cards[0], "-r", "-o", tmp_path / "out") == 3
        entry = summary_in(tmp_path / "out")["a.avi"]
        assert (entry["status"], entry["frames"]) == (status, 3)
        assert [(each["from_s"], each["to_s"]) for each in entry["damage"]] == [(0.12, 5)]
        assert capsys.readouterr().err.count("the file is cut short") == 1


def test_sources_that_cannot_be_opened_fail_alone_and_leave_no_password(cards, tmp_path, capsys):
    (loop := tmp_path / "loop.mp4").symlink_to(loop)
    out = tmp_path / "out"
    assert analyze("me:s3cret@127.0.0.1/live", loop, cards[0] / "a.avi", "-o", out) == 1
    assert statuses_in(out) == {"live": "failed", "loop.mp4": "failed", "a.avi": "analysed"}
    assert "s3cret" not in (out / "summary.json").read_text() + capsys.readouterr().err


def test_a_waiting_batch_lets_ctrl_c_through_as_windows_delivers_it(cards):
    """`interrupt_main` ends no wait on a lock either."""
    release = threading.Event()
    outcomes = []
    with Workers(1).map(lambda _: outcomes.append(release.wait(10)), [None]) as finished:
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.05, _thread.interrupt_main).start()
            next(finished)
        release.set()
    assert False not in outcomes  # the interrupt did not have to wait for the job to end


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
