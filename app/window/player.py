"""Runs a Playback off the GUI thread and hands its frames over, painted."""

import threading
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QImage

from app.controls import Controls
from app.options import PipelineOptions
from app.overlay import Style
from app.playback import Playback
from app.window.task import Task
from perception import Frame, Scene
from recordings import Source
from recordings.recording import Recording


@dataclass(frozen=True)
class Shown:
    frame: Frame
    scene: Scene
    image: QImage
    style: Style  # that the image was painted in


class Player(Task):
    opened = Signal(object)  # Playback
    shown = Signal(Shown)
    ended = Signal()
    warnings_loaded = Signal(object)  # a recording's, as (time, names)

    def __init__(
        self,
        source: str | Path,
        options: PipelineOptions,
        controls: Controls,
        paint: Callable[[Frame, Scene], Shown],
        *,
        afresh: bool,
    ) -> None:
        super().__init__(lambda _: self._play())
        self.source, self.controls, self.afresh = source, controls, afresh
        self.playback: Playback | None = None
        self._options, self._paint = options, paint
        self._room = threading.Semaphore(1)  # frames must not pile up in Qt's event queue
        self.on_cancel(controls.stop)
        self.on_cancel(self._room.release)

    def open_source(self) -> Source:
        return self._options.open(self.source)

    def _play(self) -> None:
        source = self.open_source()
        self.on_cancel(source.interrupt)
        with closing(Playback(source, self._options, self, afresh=self.afresh)) as playback:
            self.playback = playback
            self.post(self.opened.emit, playback)
            if isinstance(source, Recording) and not self.afresh:
                self.post(self.warnings_loaded.emit, list(source.warnings()))
            playback.run(self.controls, self._prepare, lambda: self.post(self.ended.emit))

    def _prepare(self, frame: Frame, scene: Scene) -> Callable[[], None]:
        shown = self._paint(frame, scene)

        def show() -> None:
            self._room.acquire()
            self.post(self._show, shown)

        return show

    def _show(self, shown: Shown) -> None:
        try:
            self.shown.emit(shown)
        finally:
            self._room.release()
