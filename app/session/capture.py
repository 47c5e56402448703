"""Records what a session plays."""

from pathlib import Path

from psygnal import Signal

from app.session.analysis import Analysis
from app.session.playback import Playback
from app.session.task import STOP_WITHIN_S, Post
from recordings import OutputError
from recordings.store.recording_writer import Recorder


class Capture:
    toggled = Signal(bool)
    saved = Signal(Path)
    failed = Signal(str)

    def __init__(self, post: Post) -> None:
        self.recorder: Recorder | None = None
        self._post = post

    def start(self, parent: Path, playback: Playback, analysis: Analysis, min_score: float) -> None:
        try:
            self.recorder = playback.recorder = Recorder(
                parent,
                analysis.camera,
                analysis.describe,
                min_score,
                lambda sentence: self._post(lambda: self._on_failed(sentence)),
            )
        except OutputError as error:
            self.failed.emit(str(error))
        self.toggled.emit(self.recorder is not None)

    def stop(self) -> None:
        recorder = self._end()
        if recorder and recorder.folder.exists():
            self.saved.emit(recorder.folder)

    def _end(self) -> Recorder | None:
        recorder, self.recorder = self.recorder, None
        if recorder:
            recorder.stop(STOP_WITHIN_S)
            self.toggled.emit(False)
        return recorder

    def _on_failed(self, sentence: str) -> None:
        if self.recorder and not self.recorder.is_recording:
            self._end()
        self.failed.emit(sentence)
