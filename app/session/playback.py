"""Plays one source on a thread of its own, under a set of controls."""

import math
import threading
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from psygnal import Signal

from app.session.analysis import Analysis, Preview
from app.session.controls import Controls
from app.session.task import Post, Task
from perception import Frame, Scene
from perception.reporting import Reporter
from recordings.store.recording import Recording
from recordings.store.recording_writer import Recorder

FAST_FORWARD_RATE = 36.0  # frames shown a second, at most, above normal speed


@dataclass(frozen=True)
class AnalysedFrame:
    frame: Frame
    scene: Scene


# Runs on the playback's thread before the frame is due, so that a view can paint it in advance.
Prepare = Callable[[Frame, Scene], AnalysedFrame]


class Playback(Task):
    previewed = Signal(Frame)
    opened = Signal(Analysis)
    warnings_loaded = Signal(list)  # those that a recording stored, as (time, names)
    played = Signal(AnalysedFrame)
    ended = Signal()

    def __init__(
        self,
        analyse: Callable[[Reporter, Preview], Analysis],
        controls: Controls,
        prepare: Prepare,
        post: Post,
    ) -> None:
        preview = partial(self.post, self.previewed.emit)
        super().__init__(lambda _: self._play(analyse(self, preview)), post)
        self.controls, self._prepare = controls, prepare
        self.recorder: Recorder | None = None
        self._room = threading.Semaphore(1)  # frames must not pile up behind a busy view
        self.on_cancel(controls.stop)
        self.on_cancel(self._room.release)

    def _play(self, analysis: Analysis) -> None:
        source = analysis.source
        self.on_cancel(source.interrupt)
        with closing(analysis):
            self.post(self.opened.emit, analysis)
            if isinstance(source, Recording) and analysis.perceiver is None:
                self.post(self.warnings_loaded.emit, list(source.alerts()))
            play = self._follow if source.is_live else self._pace
            while (start_s := self.controls.next_start()) is not None:
                with analysis.scenes(start_s, _thinner(self.controls)) as scenes:
                    ran_out = all(play(*pair, count == 0) for count, pair in enumerate(scenes))
                    if ran_out and self.controls.reach_end():
                        self.post(self.ended.emit)

    def _pace(self, frame: Frame, scene: Scene, is_first: bool) -> bool:
        """Shows a file's frame when it is due. False after a seek or a stop."""
        prepared = self._prepare(frame, scene)
        if not self.controls.wait_until(frame.due_s, is_first):
            return False
        self._record(frame, scene)
        self._hand_over(prepared)
        return True

    def _follow(self, frame: Frame, scene: Scene, _: bool) -> bool:
        """Shows a live frame at once. A pause holds only the view. False after a stop."""
        self._record(frame, scene)
        if not (self.controls.is_paused or self.controls.is_stopped):
            self._hand_over(self._prepare(frame, scene))
        return not self.controls.is_stopped

    def _record(self, frame: Frame, scene: Scene) -> None:
        if recorder := self.recorder:
            recorder.add(frame, scene)

    def _hand_over(self, prepared: AnalysedFrame) -> None:
        def show() -> None:
            try:
                self.played.emit(prepared)
            finally:
                self._room.release()

        self._room.acquire()
        self.post(show)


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
