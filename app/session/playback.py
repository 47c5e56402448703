"""Plays one source on a thread of its own, under a set of controls."""

import math
import threading
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial

from psygnal import Signal

from app.session.analysis import Preview
from app.session.controls import Controls
from app.session.review import Review
from app.session.scanner import Scanner
from app.session.task import Post, Task
from perception import Frame, Scene
from perception.reporting import Reporter
from recordings.store.recording import Recording
from recordings.store.recording_writer import Recorder

FAST_FORWARD_RATE = 36.0  # frames shown a second, at most, above normal speed
MOST_SKIPPED = 30  # live frames that wait for the next Scene, to be recorded


@dataclass(frozen=True)
class AnalysedFrame:
    frame: Frame
    scene: Scene


# Runs on the playback's thread before the frame is due, so that a view can paint it in advance.
Prepare = Callable[[Frame, Scene], AnalysedFrame]


class Playback(Task):
    previewed = Signal(Frame)
    opened = Signal(Review)
    found = Signal(list)  # alerts from a scan or a recording, as (time, names); perhaps none
    played = Signal(AnalysedFrame)
    ended = Signal()

    def __init__(
        self,
        review: Callable[[Reporter], Review],
        begin: Callable[[Review, Preview], None],
        controls: Controls,
        prepare: Prepare,
        post: Post,
    ) -> None:
        super().__init__(lambda _: self._play(review(self), begin), post)
        self.controls, self._prepare = controls, prepare
        self.recorder: Recorder | None = None
        self._captured: deque[Frame] = deque(maxlen=MOST_SKIPPED)
        self._last_scene: Scene | None = None
        self._room = threading.Semaphore(1)  # frames must not pile up behind a busy view
        self.on_cancel(controls.stop)
        self.on_cancel(self._room.release)

    def _play(self, review: Review, begin: Callable[[Review, Preview], None]) -> None:
        source = review.source
        self.on_cancel(review.interrupt)
        with review, ExitStack() as scanning:
            begin(review, partial(self.post, self.previewed.emit))
            review.is_hurried = lambda: self.controls.speed > 1 and not self.controls.is_paused
            review.on_captured = self._on_captured
            self.post(self.opened.emit, review)
            if review.scan:
                scanner = Scanner(review, review.scan, self.post)
                scanner.advanced.connect(self.found)
                scanner.failed.connect(self.failed)
                scanner.start()
                scanning.callback(scanner.join)
                scanning.callback(scanner.cancel)
            elif isinstance(source, Recording) and review.perceiver is None:
                self.post(self.found.emit, list(source.alerts()))
            play = self._follow if source.is_live else self._pace
            while (start_s := self.controls.next_start()) is not None:
                with review.scenes(start_s, _thinner(self.controls)) as scenes:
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
        """A live frame that the pipeline skipped is kept too, with the Scene before it."""
        recorder, last, self._last_scene = self.recorder, self._last_scene, scene
        while self._captured and self._captured[0].index <= frame.index:
            skipped = self._captured.popleft()
            if recorder and last and skipped.index < frame.index:
                recorder.add(skipped, replace(last, time_s=skipped.time_s, held=True))
        if recorder:
            recorder.add(frame, scene)

    def _on_captured(self, frame: Frame) -> None:
        if self.recorder and self.recorder.is_recording:
            self._captured.append(frame)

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
