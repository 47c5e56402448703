"""Getting things out of the window: recordings, snapshots and exports."""

from datetime import datetime
from pathlib import Path

import cv2
import platformdirs
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog

from app.outputs import KINDS, Outputs
from app.overlay import annotate
from app.window.banner import Banner
from app.window.dialogs import choose_folder
from app.window.settings import Settings
from app.window.task import STOP_WITHIN_S, Task
from app.window.viewer import Viewer
from recordings import OutputError
from recordings.recorder import Recorder, default_folder
from recordings.staging import staged, writing


class Capture(QObject):
    recording_changed = Signal(bool)
    failed = Signal(str)
    _recorder_failed = Signal(str)

    def __init__(self, viewer: Viewer, banner: Banner, settings: Settings) -> None:
        super().__init__(viewer)
        self._viewer, self._banner, self._settings = viewer, banner, settings
        self.recorder: Recorder | None = None
        self.export_task: Task | None = None
        viewer.jumped.connect(self.stop_recording)  # a recording's time only runs forwards
        self._recorder_failed.connect(self._on_recorder_failed, Qt.ConnectionType.QueuedConnection)

    @property
    def folder(self) -> Path:
        return Path(self._settings.text("recordings") or default_folder())

    def choose_folder(self) -> None:
        if folder := choose_folder(self._banner, "Keep recordings in", self.folder):
            self._settings.put("recordings", str(folder))

    def toggle_recording(self) -> None:
        playback, shown = self._viewer.playback, self._viewer.picture.current
        if self.recorder:
            self.stop_recording()
        elif playback and shown and shown.scene.time_s is not None:
            min_score = self._viewer.options.thresholds().min_score
            try:
                self.recorder = playback.recorder = Recorder(
                    self.folder,
                    playback.camera,
                    playback.describe,
                    min_score,
                    self._recorder_failed.emit,
                )
            except OutputError as error:
                self.failed.emit(str(error))
        self.recording_changed.emit(self.recorder is not None)

    def stop_recording(self) -> None:
        recorder = self._end_recording()
        if recorder and recorder.folder.exists():
            self._settings.add_recent(recorder.folder)
            self._banner.say(f"Recorded {recorder.folder}")

    def snapshot(self) -> None:
        """The picture as it is annotated, at its own resolution."""
        if shown := self._viewer.picture.current:
            path = (
                platformdirs.user_pictures_path()
                / "Roadsight"
                / f"{datetime.now():%Y-%m-%d_%H-%M-%S.%f}.png"
            )
            image = annotate(shown.frame, shown.scene, shown.scene.size, shown.style)
            try:
                with staged(path) as partial, writing(path):
                    cv2.imencode(".png", image)[1].tofile(partial)
                self._banner.say(f"Saved {path}")
            except OutputError as error:
                self.failed.emit(str(error))

    def choose_export(self) -> None:
        filters = {f"{title} (*{suffix})": suffix for suffix, title in KINDS.items()}
        dialog = QFileDialog(self._banner, "Export", filter=";;".join(filters))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(".mp4")  # before the dialog asks about replacing a file, not after
        dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(filters[name]))
        if dialog.exec():
            self.export(Path(dialog.selectedFiles()[0]))
        dialog.deleteLater()

    def export(self, path: Path) -> None:
        player, options = self._viewer.player, self._viewer.options
        if player is None:
            return
        if self.export_task:
            self.failed.emit("Another export is still running.")
            return
        outputs = Outputs((path,), style=self._viewer.picture.overlay_style)
        self.export_task = task = Task(
            lambda task: outputs.write(player.open_source(), options, task, afresh=player.afresh)
        )
        task.progressed.connect(
            lambda _, share: self._banner.show_progress(
                f"Exporting {path.name}", share, self.cancel_export
            )
        )
        task.succeeded.connect(lambda _: self._end_export(f"Exported {path}"))
        task.failed.connect(lambda _: self._end_export(""))
        task.failed.connect(self.failed)
        task.noticed.connect(self.failed)
        task.start()

    def cancel_export(self) -> None:
        if self.export_task:
            self.export_task.cancel()
        self.export_task = None

    def _end_export(self, sentence: str) -> None:
        self.export_task = None
        self._banner.say(sentence)
        self._banner.setVisible(bool(sentence))

    def _end_recording(self) -> Recorder | None:
        recorder, self.recorder = self.recorder, None
        if recorder:
            recorder.stop(STOP_WITHIN_S)
            self.recording_changed.emit(False)
        return recorder

    def _on_recorder_failed(self, sentence: str) -> None:
        if self.recorder and not self.recorder.is_recording:
            self._end_recording()
        self.failed.emit(sentence)
