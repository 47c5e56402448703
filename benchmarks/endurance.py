"""Frame rate and memory over a long drive, and what opening many sources leaves behind.

python -m benchmarks.endurance analyze|window|reopen VIDEO
"""

import gc
import tempfile
import time
from pathlib import Path

import cv2
import cyclopts
import psutil

from app.options import PipelineOptions
from app.outputs import Outputs
from perception.reporting import Reporter
from recordings import open_source

PARTS, REOPENINGS = 10, 200

cli = cyclopts.App(name="python -m benchmarks.endurance", version_flags=[])


class Gauge(Reporter):
    """Prints a line for each tenth of the drive."""

    def __init__(self) -> None:
        self._part, self._frames, self._since_s = 1, 0, time.perf_counter()

    def progress(self, task: str, share: float) -> bool:
        self._frames += 1
        if share >= min(self._part / PARTS, 0.999):
            rate = self._frames / (time.perf_counter() - self._since_s)
            if self._part <= PARTS:
                print(f"{self._part}/{PARTS}: {rate:.1f} frames a second, {_megabytes():.0f} MB")
            self._part, self._frames, self._since_s = self._part + 1, 0, time.perf_counter()
        return True


@cli.command
def analyze(video: Path) -> None:
    cv2.setNumThreads(1)
    with tempfile.TemporaryDirectory() as scratch:
        outputs = Outputs((Path(scratch) / "results.jsonl",))
        outputs.write(open_source(video), PipelineOptions(), Gauge(), afresh=True)


@cli.command
def window(video: Path) -> None:
    from benchmarks.window import TimedWindow, unthrottled

    gauge, duration_s = Gauge(), open_source(video).duration_s or 1.0
    with unthrottled():
        timed = TimedWindow(video, lambda shown: gauge.progress("", shown.frame.due_s / duration_s))
        timed.play_to_the_end()
    timed.finish()


@cli.command
def reopen(video: Path) -> None:
    """In the window, each time until a frame has been painted."""
    from benchmarks.window import TimedWindow

    timed, process = TimedWindow(video), psutil.Process()
    for count in range(1, REOPENINGS + 1):
        timed.run_until(lambda: timed.painted)
        timed.window.session.close()
        if count % (REOPENINGS // 4) == 0 or count == 5:
            gc.collect()
            left = f"{process.num_threads()} threads, {process.num_fds()} files"
            print(f"After {count}: {left}, {_megabytes():.0f} MB")
        timed.open(video)
    timed.finish()


def _megabytes() -> float:
    return psutil.Process().memory_info().rss / 2**20


if __name__ == "__main__":
    cli()
