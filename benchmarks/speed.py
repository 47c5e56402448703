"""Roadsight's network and whole pipeline beside its peers' networks, interleaved in one run.

python -m benchmarks.speed VIDEO [PEER.onnx ...]
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cv2
import cyclopts
import numpy as np

from app.options import PipelineOptions
from app.outputs import Outputs
from perception import Perceiver
from perception.reporting import Reporter
from recordings import open_source

ROUNDS, RUNS = 2, 30
PEAK_MEMORY = (
    "import resource, sys; from app.cli import main; main(sys.argv[1:]); "
    "print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"
)


def median_ms(run: Callable[[], object]) -> float:
    times_s = []
    for _ in range(RUNS):
        started = time.perf_counter()
        run()
        times_s.append(time.perf_counter() - started)
    return 1000 * float(np.median(times_s))


def peer(path: Path) -> Callable[[], object]:
    """At the fastest float precision that this CPU has, which OpenVINO picks by itself."""
    import openvino  # only after `perception` has blocked its telemetry

    request = (
        openvino.Core()
        .compile_model(path, "CPU", {"PERFORMANCE_HINT": "LATENCY"})
        .create_infer_request()
    )
    port = request.model_inputs[0]
    return partial(
        request.infer,
        [np.random.default_rng(0).random(tuple(port.shape)).astype(port.element_type.to_dtype())],
    )


def command_ms(video: Path, output: Path) -> float:
    """A frame's share of the whole job, from opening the video and loading the model."""
    started = time.perf_counter()
    frames = Outputs((output,)).write(
        open_source(video), PipelineOptions(engine="openvino"), Reporter(), afresh=True
    )
    return 1000 * (time.perf_counter() - started) / frames


def main(video: Path, /, *peers: Path) -> None:
    """A video of 20 s or more keeps loading the model from counting for much."""
    cv2.setNumThreads(1)
    perceiver, frame = Perceiver(engine="openvino"), next(open_source(video).frames())
    image = frame.picture.to_array(frame.picture.size, "bgr")
    clock = iter(np.arange(ROUNDS * RUNS) / 25)
    with tempfile.TemporaryDirectory() as scratch:
        results = Path(scratch) / "results.jsonl"
        measures: dict[str, Callable[[], float]] = {
            **{path.stem: partial(median_ms, peer(path)) for path in peers},
            "network": partial(median_ms, partial(perceiver.network.run, perceiver.prepare(frame))),
            "Perceiver.update": partial(median_ms, lambda: perceiver.update(image, next(clock))),
            "analyze": partial(command_ms, video, results),
            "analyze --video": partial(command_ms, video, Path(scratch) / "annotated.mp4"),
        }
        rounds = [[measure() for measure in measures.values()] for _ in range(ROUNDS)]
        peak = subprocess.run(
            [sys.executable, "-c", PEAK_MEMORY, "analyze", video, "-o", results],
            capture_output=True,
            check=True,
        )

    times_ms = dict(zip(measures, np.median(rounds, 0), strict=True))
    for name, ms in times_ms.items():
        print(f"{name:<28}{ms:7.1f} ms{1000 / ms:7.1f} frames a second")
    print(
        f"analyze runs at {times_ms['network'] / times_ms['analyze']:.0%} of the network's "
        f"rate, in {int(peak.stdout) / 1024:.0f} MB"
    )
    if peers_ms := sum(times_ms[path.stem] for path in peers):
        print(f"The network takes {times_ms['network'] / peers_ms:.2f} of the peers' time")
        print(f"analyze has {peers_ms / times_ms['analyze']:.2f} times their frame rate")


if __name__ == "__main__":
    cyclopts.run(main)
