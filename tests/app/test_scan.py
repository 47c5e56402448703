"""A file is scanned ahead, and the window settles on what `analyze` gives."""

import os
import queue
import time

import pytest

import roadsight
from app.cli import main
from app.options import PipelineOptions, Thresholds
from app.session.state import Session
from perception import Perceiver
from recordings import open_source
from recordings.outputs.video_writer import video_writer
from recordings.store import scans


def essence(record):
    return {key: record[key] for key in ("time_s", "objects", "lanes", "warnings", "events")}


def starts(records):
    return [r["time_s"] for r in records if r["warnings"]][:1]


@pytest.fixture(scope="module")
def analysed(braking):
    records = [scene.to_dict() for _, scene in roadsight.analyze(braking)]
    assert starts(records)
    return records


class Driven(Session):
    def __init__(self):
        self._calls, self.failures = queue.SimpleQueue(), []
        super().__init__(PipelineOptions(), self._calls.put)
        self.failed.connect(self.failures.append)

    def until(self, condition):
        while not condition():
            self._calls.get(timeout=30)()

    def rest_at(self, time_s):
        self.set_playing(False)
        self.seek(time_s)
        self.until(lambda: self.current and self.position.time_s == pytest.approx(time_s))
        return essence(self.scene.to_dict())

    @property
    def warned_s(self):
        return [e.start_s for e in self.events.shown if e.name == "forward_collision"]


@pytest.fixture
def session():
    session = Driven()
    yield session
    session.close()


def wait_until_kept(session):
    session.until(lambda: session.scanned_share == 1 and session.events.shown)
    while not session.analysis.scan_file.exists():
        time.sleep(0.01)


def test_any_seeks_and_speeds_end_with_the_results_of_analyze(session, braking, analysed):
    session.set_speed(4)
    session.open(braking, start_s=2.5)
    session.until(lambda: session.position.time_s > 2.7)
    session.set_speed(1)
    session.rest_at(2.9)
    session.until(lambda: session.scanned_share == 1 and session.events.shown)
    session.until(lambda: essence(session.scene.to_dict()) == essence(analysed[29]))
    assert session.warned_s == starts(analysed)
    for number in (31, 0, 17):
        assert session.rest_at(number / 10) == essence(analysed[number])
    assert session.analysis.scan.number_at(1.7) == 17
    session.until(lambda: session.events.thumbnails)
    session.events.filter("Lane departures")
    assert session.events.beside(0, 1) is None


def test_a_kept_scan_reopens_without_the_network_until_anything_changes(
    session, braking, analysed, monkeypatch
):
    session.open(braking, paused=True)
    wait_until_kept(session)
    with monkeypatch.context() as patch:
        patch.delattr(Perceiver, "infer")
        patch.delattr(Perceiver, "look_through")
        session.open(braking, paused=True)
        assert session.rest_at(3.0) == essence(analysed[30])
        session.until(lambda: session.warned_s)
    session.set_thresholds(Thresholds(sensitivity=1.5))
    session.until(lambda: session.scanned_share == 1 and session.warned_s)
    assert session.analysis.feed is not None
    assert session.warned_s <= starts(analysed)


def test_kept_scans_stay_within_their_size(session, braking, monkeypatch):
    session.open(braking, paused=True)
    wait_until_kept(session)
    file = session.analysis.scan_file
    session.close()
    stale = file.with_name("stale")
    stale.write_bytes(bytes(100))
    os.utime(stale, (0, 0))
    monkeypatch.setattr(scans, "MOST_KEPT_BYTES", file.stat().st_size + 50)
    scans._prune()
    assert list(file.parent.iterdir()) == [file]


def test_results_of_analyze_are_loaded_for_their_own_source_only(
    session, braking, clip, tmp_path, monkeypatch
):
    main(["analyze", str(braking), "--fov", "75", "-o", str(tmp_path / "r.jsonl")])
    records = roadsight.read_results(tmp_path / "r.jsonl")
    monkeypatch.delattr(Perceiver, "infer")
    session.open(braking, paused=True, results=tmp_path / "r.jsonl")
    assert session.rest_at(0.5) == essence(records[5])
    assert session.scene.lens.horizontal_fov_deg == pytest.approx(75)
    session.until(lambda: session.warned_s)
    assert session.warned_s == starts(records)
    session.open(clip, results=tmp_path / "r.jsonl")
    session.until(lambda: session.failures)
    assert "the results of braking.mp4" in session.failures[0]


def test_a_clip_cut_into_files_warns_as_the_whole_does_in_a_batch_too(braking, analysed, tmp_path):
    (warned_s,) = starts(analysed)
    cut, card = round(10 * warned_s) - 1, tmp_path / "card"
    card.mkdir()
    images = [frame.picture.to_array((640, 360), "bgr") for frame in open_source(braking).frames()]
    for name, part in (("1.mp4", images[:cut]), ("2.mp4", images[cut:])):
        with video_writer(card / name, 10) as write:
            for index, image in enumerate(part):
                write(image, index / 10)
    joined = [scene.to_dict() for _, scene in roadsight.analyze(card)]
    assert starts(joined) == [pytest.approx(warned_s, abs=0.11)]
    main(["analyze", str(card), "--recursive", "-o", str(tmp_path / "out")])
    second = roadsight.read_results(tmp_path / "out" / "2.jsonl")
    assert (len(second), second[0]["frame"]) == (len(images) - cut, 0)
    assert [cut / 10 + each for each in starts(second)] == [pytest.approx(warned_s, abs=0.11)]
