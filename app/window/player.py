"""Plays a source through the pipeline, off the GUI thread."""

import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QImage

from app.errors import USER_ERRORS
from app.options import PipelineOptions
from app.pacing import Pacer
from perception import Frame, Scene
from perception.pipeline import Pipeline
from perception.reporting import Reporter
from recordings import Source
from recordings.stills import STILL_SHOWN_S

Renderer = Callable[[Frame, Scene], QImage]


@dataclass(frozen=True)
class Shown:
    frame: Frame
    scene: Scene
    image: QImage


class Player(QObject):
    """One run through one source. Its signals arrive on the GUI thread, and none after `stop`."""

    started = Signal(object, object)  # Source, EngineInfo
    shown = Signal(Shown)
    finished = Signal()
    failed = Signal(str)
    _relayed = Signal(object)

    def __init__(
        self, open_source: Callable[[], Source], options: PipelineOptions, render: Renderer
    ) -> None:
        super().__init__()
        self._open_source, self._options, self._render = open_source, options, render
        self._pacer = Pacer()
        self._room = threading.Semaphore(1)  # frames must not pile up in Qt's event queue
        self._is_stopped = False
        self._relayed.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._thread = threading.Thread(target=self._run, name="roadsight-player")

    def start(self) -> None:
        self._thread.start()

    def set_paused(self, paused: bool) -> None:
        self._pacer.set_paused(paused)

    def stop(self) -> None:
        self._is_stopped = True
        self._pacer.stop()
        self._room.release()
        self._thread.join()

    def _run(self) -> None:
        try:
            self._play()
        except USER_ERRORS as error:
            self._relayed.emit((self.failed, str(error)))
        except Exception as error:
            traceback.print_exc()
            self._relayed.emit(
                (self.failed, f"Processing stopped: {type(error).__name__}: {error}")
            )

    def _play(self) -> None:
        source, perceiver = self._open_source(), self._options.perceiver(Reporter(), live=True)
        self._relayed.emit((self.started, source, perceiver.network.engine.info))
        with perceiver, Pipeline(source.frames(), perceiver) as pipeline:
            for frame, scene in pipeline:
                shown = Shown(frame, scene, self._render(frame, scene))
                due_s = frame.index * STILL_SHOWN_S if frame.time_s is None else frame.time_s
                if not self._pacer.wait_until(due_s):
                    return
                self._room.acquire()
                self._relayed.emit((self.shown, shown))
        self._relayed.emit((self.finished,))

    def _deliver(self, message: tuple[Any, ...]) -> None:
        if self._is_stopped:
            return
        signal, *values = message
        signal.emit(*values)
        if values and isinstance(values[0], Shown):
            self._room.release()
