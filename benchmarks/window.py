"""The real window: start-up, smooth playback, seeking, and delay behind a source that is too fast.

python -m benchmarks.window play|seek|live|views VIDEO
"""

# ruff: noqa: E402
import time

STARTED_S = time.perf_counter()  # before the imports, which are most of start-up

import functools
import itertools
import resource
from collections.abc import Callable, Generator
from contextlib import AbstractContextManager
from pathlib import Path
from unittest import mock

import cv2
import cyclopts
import numpy as np
from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from app.options import PipelineOptions
from app.session.controls import Controls
from app.session.playback import AnalysedFrame
from app.window.main_window import MainWindow
from app.window.theme import apply_theme
from perception.frame import Picture
from recordings import open_source
from recordings.sources.live import LiveSource
from recordings.store.scans import Scan

SEEKS, LIVE_S = 40, 14.0

cli = cyclopts.App(name="python -m benchmarks.window", version_flags=[])


class TimedWindow:
    """A window that notes when each frame has been painted."""

    def __init__(
        self,
        source: Path,
        on_shown: Callable[[AnalysedFrame], object] | None = None,
        paused: bool = False,
    ) -> None:
        """`on_shown` takes the place of the notes, which would grow over a long drive."""
        cv2.setNumThreads(1)
        self._application, self._on_shown = _application(), on_shown or self._note
        self.window = MainWindow(PipelineOptions())
        self.window.session.alarmed.disconnect()
        self.window.session.played.connect(self._on_shown)
        # When; its time, capture, network ms.
        self.painted: list[tuple[float, float, float, float]] = []
        self.open(source, paused)
        self.window.show()

    def open(self, source: Path, paused: bool = False) -> None:
        self.painted.clear()
        self.window.session.open(source, paused=paused)

    def play_to_the_end(self) -> None:
        self.run_until(lambda: not self.window.session.is_playing)

    def run_until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    def finish(self) -> None:
        self.window.session.close()
        print(f"Peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")

    def _note(self, shown: AnalysedFrame) -> None:
        frame = shown.frame
        self.painted.append(
            (
                time.perf_counter(),
                frame.due_s,
                frame.captured_s or 0.0,
                shown.scene.latency_ms["network"],
            )
        )


class Flood(LiveSource):
    def __init__(self, pictures: list[Picture], rate: float) -> None:
        super().__init__()
        self.name = self.identity = "flood"
        self._pictures, self._rate = pictures, rate

    def connect(self) -> Generator[tuple[float | None, Picture]]:
        started_s = time.perf_counter()
        for index, picture in enumerate(itertools.cycle(self._pictures + self._pictures[::-1])):
            time.sleep(max(started_s + index / self._rate - time.perf_counter(), 0))
            yield None, picture


@functools.cache
def _application() -> QApplication:
    application = QApplication([])
    apply_theme(application)
    # Or a second round would time a kept scan.
    mock.patch.multiple(Scan, kept=lambda *_: None, keep=lambda *_: None).start()
    return application


def unthrottled() -> AbstractContextManager[object]:
    """Every frame is due at once."""
    return mock.patch.object(Controls, "wait_until", lambda self, *_, **__: not self.is_stopped)


def unthrottled_ms(video: Path, has_all_views: bool = False) -> float:
    """From one painted frame to the next."""
    with unthrottled():
        timed = TimedWindow(video)
        session = timed.window.session
        for dock in timed.window.panels.optional.values():
            dock.setVisible(has_all_views)
            dock.raise_()
        if has_all_views:
            session.started.connect(
                lambda: session.select(session.scene.objects[0] if session.scene else None)
            )
        timed.play_to_the_end()
    timed.window.session.close()
    timed.window.hide()
    return 1000 * (timed.painted[-1][0] - timed.painted[0][0]) / (len(timed.painted) - 1)


@cli.command
def play(video: Path) -> None:
    timed = TimedWindow(video)
    timed.play_to_the_end()
    painted_s, times_s = np.array(timed.painted).T[:2]
    late_ms = 1000 * ((painted_s - painted_s[0]) - times_s)
    print(f"First frame after {painted_s[0] - STARTED_S:.2f} s")
    print(f"Painted {len(times_s)} of {sum(1 for _ in open_source(video).frames())} frames")
    print(
        f"{times_s[-1]:.2f} s of video took {painted_s[-1] - painted_s[0]:.2f} s; the latest "
        f"frame was {late_ms.max():.0f} ms late"
    )
    timed.finish()


@cli.command
def views(video: Path, rounds: int = 2) -> None:
    """The unthrottled rate without the optional panels, and with all of them open."""
    times_ms = [
        [unthrottled_ms(video, is_open) for is_open in (False, True)] for _ in range(rounds)
    ]
    plain, full = 1000 / np.median(times_ms, 0)
    print(f"{plain:.0f} frames a second, and {full:.0f} with every view: {full / plain:.0%}")


@cli.command
def seek(video: Path) -> None:
    timed, waits_ms = TimedWindow(video, paused=True), []
    timed.run_until(lambda: timed.painted)
    for time_s in np.random.default_rng(0).uniform(
        0, timed.window.session.position.duration_s, SEEKS
    ):
        timed.painted.clear()
        asked_s = time.perf_counter()
        timed.window.session.seek(time_s)
        timed.run_until(lambda: timed.painted)
        waits_ms.append(1000 * (timed.painted[0][0] - asked_s))
    print(
        f"From seek to annotated frame: median {np.median(waits_ms):.0f} ms, worst "
        f"{max(waits_ms):.0f} ms"
    )
    timed.finish()


@cli.command
def live(video: Path, rate: float = 150) -> None:
    """Plays the video's first frames as a camera would give them, at `rate` a second."""
    flood = Flood(
        [frame.picture for frame in itertools.islice(open_source(video).frames(), 50)], rate
    )
    with mock.patch.object(PipelineOptions, "open", return_value=flood):
        timed = TimedWindow(video)
        timed.run_until(lambda: timed.painted and timed.painted[-1][1] > LIVE_S)
    painted_s, times_s, captured_s, network_ms = np.array(
        [each for each in timed.painted if each[1] > 2]
    ).T
    print(
        f"{rate:.0f} frames a second in, {len(times_s) / np.ptp(times_s):.0f} painted; the "
        f"network took {np.median(network_ms):.1f} ms"
    )
    for half, delays_ms in zip(
        ("First", "Second"), np.array_split(1000 * (painted_s - captured_s), 2), strict=True
    ):
        print(
            "{} half, capture to paint: p50 {:.0f} ms, p99 {:.0f} ms".format(
                half, *np.percentile(delays_ms, (50, 99))
            )
        )
    timed.finish()


if __name__ == "__main__":
    cli()
