"""The session by itself, driven with no window."""

import queue
from pathlib import Path

import pytest

from app.options import PipelineOptions
from app.session.analysis import Analysis
from app.session.state import Session
from perception.reporting import Reporter
from recordings import open_source

RECORDING = Path(__file__).parents[1] / "fixtures" / "version-1" / "demo.roadsight"


@pytest.fixture
def calls():
    return queue.SimpleQueue()


@pytest.fixture
def session(calls):
    session = Session(PipelineOptions(), calls.put)
    session.failed.connect(lambda sentence: pytest.fail(sentence))
    yield session
    session.close()


@pytest.fixture
def run_until(calls):
    def run(condition):
        while not condition():
            calls.get(timeout=30)()

    return run


@pytest.mark.parametrize(
    ("typed", "is_stored"),
    [({}, True), ({"min_score": 0.6}, True), ({"fov": 90}, False), ({"sensitivity": 1.0}, False)],
)
def test_a_recording_keeps_its_results_unless_options_typed_for_it_need_others(
    session, run_until, typed, is_stored
):
    session.options = PipelineOptions(**typed)
    session.begin(RECORDING, open_source(RECORDING))
    run_until(lambda: session.current)
    assert (session.analysis.perceiver is None) == is_stored
    session.open(RECORDING)  # later, from the menu
    run_until(lambda: session.current)
    assert session.analysis.perceiver is None


def test_a_source_that_is_already_open_is_not_opened_again(session, run_until, clip, monkeypatch):
    source = open_source(clip)
    monkeypatch.delattr(PipelineOptions, "open")
    session.begin(clip, source)
    run_until(lambda: session.current)
    assert session.source is source


def test_seeks_keep_the_perceiver_and_end_a_recording(session, run_until, clip, tmp_path):
    session.open(clip, paused=True)
    run_until(lambda: session.current)
    perceiver, saved = session.analysis.perceiver, []
    session.capture.saved.connect(lambda folder: saved.append(folder))
    session.start_recording(tmp_path)
    session.step(1)
    run_until(lambda: session.current.frame.index == 1)
    session.seek(0.4)
    run_until(lambda: session.current.frame.time_s == 0.4)
    assert (session.analysis.perceiver, session.capture.recorder) == (perceiver, None)
    assert [folder.parent for folder in saved] == [tmp_path]


def test_what_is_learned_of_the_camera_survives_a_seek():
    with Analysis(open_source("demo"), PipelineOptions(), Reporter()) as analysis:
        with analysis.scenes() as scenes:
            next(scene for _, scene in scenes if scene.mount.pitch_deg is not None)
        with analysis.scenes(8.0) as scenes:
            assert next(iter(scenes))[1].mount.pitch_deg == pytest.approx(1.5, abs=0.5)
