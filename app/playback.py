"""Plays one source under a set of controls. Knows no widget."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, nullcontext
from dataclasses import replace

from app.controls import Controls
from app.options import PipelineOptions
from app.scenes import Scenes, running
from calibration import Camera
from perception import Frame, Perceiver, Scene
from perception.reporting import Reporter
from perception.tracking.tracker import WEAKEST_SCORE
from recordings import Source
from recordings.recorder import Recorder
from recordings.recording import Recording
from recordings.results import Describer, describer
from recordings.scene_cache import SceneCache

FAST_FORWARD_RATE = 36.0  # frames shown a second, at most, above normal speed


class Playback:
    def __init__(
        self, source: Source, options: PipelineOptions, reporter: Reporter, *, afresh: bool
    ) -> None:
        """A recording replays its stored results unless `afresh`."""
        self.source = source
        self.recorder: Recorder | None = None
        self.perceiver: Perceiver | None = None
        self._last_live: Frame | None = None
        self._opened, self._cache = ExitStack(), None
        if isinstance(source, Recording) and not afresh:
            self.camera: Camera = source.camera
            self.describe: Describer = lambda _: source.header
            return
        # Keep every object, so that a lower threshold can show more of a paused frame.
        options = replace(options, min_score=min(options.thresholds().min_score, WEAKEST_SCORE))
        self.perceiver = self._opened.enter_context(options.perceiver(source, reporter, live=True))
        self.camera, self.describe = self.perceiver.camera, describer(source.name, self.perceiver)
        if not source.is_live:
            self._cache = self._opened.enter_context(closing(SceneCache(self.camera)))

    def close(self) -> None:
        self._opened.close()

    def run(
        self,
        controls: Controls,
        prepare: Callable[[Frame, Scene], Callable[[], None]],
        on_end: Callable[[], None],
    ) -> None:
        """Until stopped.

        `prepare` does a frame's painting early, and returns what then shows it.
        """
        while (start_s := controls.next_start()) is not None:
            with self._scenes_from(start_s, controls) as scenes:
                for count, (frame, scene) in enumerate(scenes):
                    if self.source.is_live:
                        self._record(frame, scene)
                        if controls.is_stopped:
                            break
                        if not controls.is_paused:
                            prepare(frame, scene)()
                        continue
                    show = prepare(frame, scene)
                    if not controls.wait_until(frame.due_s, is_first=count == 0):
                        break
                    self._record(frame, scene)
                    show()
                else:
                    if controls.reach_end():
                        on_end()

    def _record(self, frame: Frame, scene: Scene) -> None:
        if recorder := self.recorder:
            recorder.add(frame, scene)

    def _scenes_from(self, start_s: float, controls: Controls) -> AbstractContextManager[Scenes]:
        if self.perceiver is None:
            assert isinstance(self.source, Recording)
            is_kept = _thinner(controls)
            return nullcontext(pair for pair in self.source.replay(start_s) if is_kept(pair[0]))
        frames: Iterator[Frame] = filter(_thinner(controls), self.source.frames(start_s))
        if self.source.is_live:
            frames = self._continuing(frames)
        return running(self.source, self.perceiver, frames, self._cache)

    def _continuing(self, frames: Iterator[Frame]) -> Iterator[Frame]:
        """A live source that is opened again counts from 0. The list of warnings must not."""
        last, first_index, gap_s = self._last_live, 0, 0.0
        if last:
            first_index = last.index + 1
            gap_s = last.due_s + time.perf_counter() - (last.captured_s or 0.0)
        for frame in frames:
            self._last_live = replace(
                frame, index=first_index + frame.index, time_s=gap_s + frame.due_s
            )
            yield self._last_live


def _thinner(controls: Controls) -> Callable[[Frame], bool]:
    """Leaves frames out above normal speed, as a player does. At or below it, keeps every one."""
    last_slot = -1

    def is_kept(frame: Frame) -> bool:
        nonlocal last_slot
        if controls.speed <= 1 or controls.is_paused:
            return True
        before, last_slot = last_slot, math.floor(frame.due_s / controls.speed * FAST_FORWARD_RATE)
        return before != last_slot

    return is_kept
