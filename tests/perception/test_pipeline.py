import _thread
import itertools
import threading
import time

import pytest

from perception import Frame, Perceiver
from perception.channel import Channel
from perception.frame import ArrayPicture
from perception.pipeline import Pipeline


def frames_of(images):
    return (Frame(ArrayPicture(image), index, index / 25) for index, image in enumerate(images))


@pytest.mark.parametrize("overlap", [False, True])
def test_it_gives_what_one_thread_would_in_order(demo_images, overlap):
    alone = Perceiver()
    expected = [alone.update(image, index / 25) for index, image in enumerate(demo_images)]
    with Pipeline(frames_of(demo_images), Perceiver(overlap=overlap)) as pipeline:
        frames, scenes = zip(*pipeline, strict=True)
    assert [frame.index for frame in frames] == list(range(12))
    assert [(s.objects, s.ego_lane) for s in scenes] == [(s.objects, s.ego_lane) for s in expected]
    *stages, total = scenes[0].latency_ms.values()
    assert list(scenes[0].latency_ms) == ["decode", "network", "geometry", "total"]
    assert sum(stages) == pytest.approx(total)


def test_a_slow_reader_holds_the_source_back(demo_images):
    pulled = itertools.count()
    endless = (demo_images[0] for _ in pulled)
    with Pipeline(frames_of(endless), Perceiver()) as pipeline:
        next(iter(pipeline))
        time.sleep(0.5)
    assert next(pulled) <= 12


def test_a_wait_on_a_silent_channel_lets_ctrl_c_through_as_windows_delivers_it():
    """`interrupt_main` ends no wait on a lock either."""
    channel = Channel(1)
    timers = [threading.Timer(0.05, _thread.interrupt_main), threading.Timer(10, channel.close)]
    with pytest.raises(KeyboardInterrupt):
        for timer in timers:
            timer.start()
        next(iter(channel), None)
    timers[1].cancel()
    assert channel.is_open


def test_another_thread_can_stop_it(demo_images):
    with Pipeline(frames_of(itertools.repeat(demo_images[0])), Perceiver()) as pipeline:
        stopper = threading.Timer(0.2, pipeline.stop)
        stopper.start()
        count = sum(1 for _ in pipeline)
    stopper.join()
    assert count < 1000


def test_leaving_does_not_wait_for_live_frames_that_hang(demo_images, monkeypatch):
    monkeypatch.setattr("perception.pipeline.ABANDON_AFTER_S", 0.05)
    returned = threading.Event()

    def images():
        yield demo_images[0]
        assert returned.wait(20)

    with Pipeline(frames_of(images()), Perceiver(), live=True) as pipeline:
        next(iter(pipeline))
    (abandoned,) = (each for each in threading.enumerate() if each.name == "roadsight-decode")
    returned.set()
    abandoned.join()


@pytest.mark.parametrize("stage", ["prepare", "infer", "interpret"])
def test_a_worker_s_error_arrives_after_the_frames_before_it(demo_images, stage):
    perceiver, calls = Perceiver(), itertools.count()
    working = getattr(perceiver, stage)

    def failing(*arguments):
        if next(calls) == 3:
            raise RuntimeError("broken")
        return working(*arguments)

    setattr(perceiver, stage, failing)
    seen = []
    with (
        pytest.raises(RuntimeError, match="broken"),
        Pipeline(frames_of(demo_images), perceiver) as pipeline,
    ):
        seen.extend(frame.index for frame, _ in pipeline)
    assert seen == [0, 1, 2]
