"""The whole pipeline through each interface, beside the peers' networks, interleaved in one run.

python -m benchmarks.speed EMPTY.mp4 CROWDED.mp4 --peers FOLDER
"""

import itertools
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import cv2
import cyclopts
import numpy as np
from rich.console import Console
from rich.progress import track
from rich.table import Table

from app.options import PipelineOptions
from app.outputs import Outputs
from benchmarks.peers import Peer, fastest, median_ms
from benchmarks.window import unthrottled_ms
from perception import Perceiver
from perception.reporting import Reporter
from recordings import open_source
from recordings.outputs.video_writer import video_writer

RATE = 30
HEADLINE_HEIGHT = 720
ENCODING = {"preset": "veryfast", "crf": "21"}  # with B-frames and CABAC, as a camera's has


def resized(video: Path, height: int, frames: int, folder: Path) -> Path:
    """A short video is repeated."""
    path, size = folder / f"{video.stem}-{height}-{frames}.mp4", (height * 16 // 9, height)
    if not path.exists():
        with video_writer(path, RATE, ENCODING) as write:
            looped = (frame for _ in itertools.count() for frame in open_source(video).frames())
            for index, frame in enumerate(itertools.islice(looped, frames)):
                write(frame.picture.to_array(size, "bgr"), index / RATE)
    return path


def analyze_ms(output: Path, video: Path) -> float:
    """A frame's share of the whole job, from opening the video to closing the output."""
    started, options = time.perf_counter(), PipelineOptions(engine="openvino")
    frames = Outputs((output,)).write(open_source(video), options, Reporter(), afresh=True)
    return 1000 * (time.perf_counter() - started) / frames


def update_ms(video: Path) -> float:
    """A plain loop on one thread, which decodes to full-size arrays as a user's would."""
    started, perceiver = time.perf_counter(), Perceiver(engine="openvino")
    for frame in open_source(video).frames():
        perceiver.update(frame.picture.to_array(frame.picture.size, "bgr"), frame.time_s)
    return 1000 * (time.perf_counter() - started) / (frame.index + 1)


def main(
    empty: Path,
    crowded: Path,
    /,
    *,
    peers: Path | None = None,
    heights: Annotated[tuple[int, ...], cyclopts.Parameter(consume_multiple=True)] = (
        360,
        720,
        1080,
        2160,
    ),
    frames: int = 240,
    rounds: int = 3,
    cache: Path | None = None,
) -> None:
    """`peers` is a folder of ONNX files; one with "depth" in its name is counted apart.

    `cache` keeps the resized videos for the next run.
    """
    cv2.setNumThreads(1)
    others = [fastest(path) for path in sorted(peers.glob("*.onnx"))] if peers else []
    perceiver = Perceiver(engine="openvino")
    network = partial(perceiver.network.run, perceiver.prepare(next(open_source(empty).frames())))
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        interfaces: dict[str, Callable[[Path], float]] = {
            "analyze": partial(analyze_ms, scratch / "results.jsonl"),
            "window": unthrottled_ms,
            "analyze --video": partial(analyze_ms, scratch / "annotated.mp4"),
            "Perceiver.update": update_ms,
        }
        videos = {
            (height, road): resized(video, height, frames, cache or scratch)
            for height in heights
            for road, video in (("empty", empty), ("crowded", crowded))
        }
        interfaces["analyze"](resized(empty, heights[0], 1, scratch / "first"))  # compiles
        measures: dict[object, Callable[[], float]] = {
            "network": partial(median_ms, network),
            **{peer.name: partial(median_ms, peer.run) for peer in others},
            **{
                (interface, *key): partial(measure, video)
                for key, video in videos.items()
                for interface, measure in interfaces.items()
            },
        }
        timed = [measure() for measure in track([*measures.values()] * rounds, transient=True)]
    times_ms = dict(zip(measures, np.median(np.reshape(timed, (rounds, -1)), 0), strict=True))

    table = Table("Frames a second", *interfaces, box=None)
    for height, road in videos:
        rates = (f"{1000 / times_ms[each, height, road]:.1f}" for each in interfaces)
        table.add_row(f"{height}p, {road}", *rates)
    Console().print(table)
    print(f"Roadsight's network alone: {times_ms['network']:.1f} ms")
    for peer in others:
        print(f"{peer.name}, {peer.precision}: {times_ms[peer.name]:.1f} ms")
    if HEADLINE_HEIGHT in heights:
        _print_ratios(times_ms, others)


def _print_ratios(times_ms: dict[object, float], peers: list[Peer]) -> None:
    (empty, crowded), (window_empty, window_crowded) = (
        [times_ms[interface, HEADLINE_HEIGHT, road] for road in ("empty", "crowded")]
        for interface in ("analyze", "window")
    )
    print(f"At {HEADLINE_HEIGHT}p, a crowded street costs {crowded / empty - 1:+.0%}")
    print(
        f"The window has {empty / window_empty:.0%} of analyze's rate on the empty road, and "
        f"{crowded / window_crowded:.0%} on the crowded one"
    )
    small_ms = sum(times_ms[peer.name] for peer in peers if not peer.is_depth_model)
    all_ms = sum(times_ms[peer.name] for peer in peers)
    if small_ms:
        print(f"The network takes {times_ms['network'] / small_ms:.2f} of the small peers' time")
    for name, ms in (("the small peers", small_ms), ("all the peers", all_ms)):
        if ms:
            print(f"analyze has {ms / empty:.2f} and {ms / crowded:.2f} times the rate of {name}")


if __name__ == "__main__":
    cyclopts.run(main)
