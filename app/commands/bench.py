"""`roadsight bench`."""

import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice

import numpy as np
from rich.console import Console
from rich.table import Table

from app.latency import PERCENTILES, STAGES, LatencyLog
from app.options import PipelineOptions
from app.outputs import describe_damage
from app.session.analysis import running
from app.terminal import Terminal
from perception import Frame, Perceiver
from perception.perceiver import Stopwatch
from recordings.opening import DEMO

NETWORK_RUNS, WARM_UP_RUNS = 60, 5


def bench(
    source: str = DEMO, /, *, frames: int = 500, options: PipelineOptions = PipelineOptions()
) -> None:
    """Measure frame rate and latency by stage.

    Parameters
    ----------
    source
        Anything that `analyze` takes.
    frames
        The most frames to run.
    """
    opened, frames = options.open(source), max(frames, 1)
    log = LatencyLog(frames)
    with Terminal() as terminal, options.perceiver(opened, terminal) as perceiver:
        first = next(iter(opened.frames()))
        network_ms = _network_alone_ms(perceiver, first)
        started = time.perf_counter()
        with running(opened, perceiver) as pipeline:
            for _, scene in terminal.track(
                islice(pipeline, frames), opened.name, min(frames, opened.frame_count or frames)
            ):
                log.add(scene.latency_ms, time.perf_counter())
        rate = len(log) / (time.perf_counter() - started)
        for sentence in opened.notices:
            terminal.note(sentence)
        if opened.damage:
            terminal.notice(describe_damage(opened.damage))

    print("{}: {} frames of {}x{}".format(opened.name, len(log), *first.picture.size))
    for name, engine in perceiver.models.values():
        print(f"{name}: {engine}")
    print(f"Whole pipeline: {rate:.1f} frames a second")
    print(f"Networks alone: {1000 / network_ms:.1f} frames a second ({network_ms:.2f} ms)")
    table = Table("Stage", *(f"p{each} ms" for each in PERCENTILES), box=None)
    for stage, times_ms in zip(
        (*STAGES, "total"), (*log.stages_ms.T, log.stages_ms.sum(1)), strict=True
    ):
        table.add_row(stage, *(f"{ms:.2f}" for ms in np.percentile(times_ms, PERCENTILES)))
    Console().print(table)


def _network_alone_ms(perceiver: Perceiver, frame: Frame) -> float:
    """A frame's share of the time, with as many at once as the pipeline gives it."""
    infer = partial(perceiver.infer, frame, perceiver.prepare(frame))
    stopwatches = [Stopwatch() for _ in range(WARM_UP_RUNS + NETWORK_RUNS)]
    with ThreadPoolExecutor(perceiver.streams) as workers:
        deque(workers.map(infer, stopwatches), maxlen=0)
    times_ms = [each.stages_ms["network"] for each in stopwatches[WARM_UP_RUNS:]]
    return float(np.median(times_ms)) / perceiver.streams
