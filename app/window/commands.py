"""The commands that ask the user something before they change the session."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from app.errors import message_of
from app.options import Thresholds
from app.session.state import Session
from app.window import dialogs
from app.window.messages import Messages
from app.window.settings import Settings
from app.window.wizard import CalibrationWizard
from app.window.wizard.draft import Draft
from recordings.errors import OutputError, SourceError
from recordings.opening import routes_in
from recordings.sources.streams import STREAM_URL
from recordings.store.camera_library import pick_camera
from recordings.store.recording_writer import default_folder
from recordings.store.scans import forget_scans


class Commands:
    def __init__(
        self, parent: QWidget, session: Session, settings: Settings, messages: Messages
    ) -> None:
        self._parent, self._session = parent, session
        self._settings, self._messages = settings, messages
        self.wizard: CalibrationWizard | None = None

    def open(self, location: str | Path | None, *more_files: Path) -> None:
        if not location:
            return
        self._messages.error.hide()
        session, routes, drive = self._session, [], None
        with suppress(SourceError):  # opening it says why
            routes = routes_in(location, more_files) if isinstance(location, Path) else []
        if len(routes) > 1 and not (drive := dialogs.choose_drive(self._parent, routes)):
            return
        session.open(location, choice=(drive, more_files))

    def go_to_event(self, direction: int) -> None:
        session = self._session
        if event := session.events.beside(session.position.time_s, direction):
            session.show_warning(event)

    def load_results(self) -> None:
        if path := dialogs.choose_file(self._parent, "Results (*.jsonl)"):
            self._messages.error.hide()
            self._session.load_results(path)

    def forget_scans(self) -> None:
        forget_scans()
        self._messages.notice.say("The kept scans are deleted.")

    def open_recent(self, entry: str) -> None:
        # A stream's password was not stored, so it may need typing again.
        is_stream = STREAM_URL.match(entry)
        self.open(dialogs.choose_stream(self._parent, entry) if is_stream else Path(entry))

    def choose_reading(self) -> None:
        if options := dialogs.choose_reading(self._parent, self._session.options):
            self._session.options = options
            self._messages.error.hide()
            self._session.open(self._session.location or "")

    def choose_models(self) -> None:
        if options := dialogs.choose_models(self._parent, self._session.options):
            self._messages.error.hide()
            self._session.options = options
            self._session.analyse_afresh()

    def adjust_thresholds(self) -> None:
        def apply(thresholds: Thresholds) -> None:
            before = self._session.thresholds._asdict()
            for key, value in thresholds._asdict().items():
                if value != before[key]:  # one that was typed for this run is not remembered
                    self._settings.put(key, value)
            self._session.set_thresholds(thresholds)

        dialog = dialogs.thresholds_dialog(self._parent, self._session.thresholds, apply)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.show()

    def toggle_recording(self) -> None:
        if self._session.capture.recorder:
            self._session.capture.stop()
        else:
            self._session.start_recording(self._recordings_folder)

    def choose_recordings_folder(self) -> None:
        title = "Keep recordings in"
        if folder := dialogs.choose_folder(self._parent, title, self._recordings_folder):
            self._settings.put("recordings", str(folder))

    def pick_camera(self, name: str | None) -> None:
        session = self._session
        if not session.source:
            return
        try:
            pick_camera(name, session.source.identity)
        except (OSError, OutputError) as error:
            session.failed.emit(message_of(error))
            return
        self._messages.error.hide()
        session.options = session.options.without_camera()
        session.analyse_afresh()

    def calibrate(self) -> None:
        session, draft = self._session, Draft.of(self._session)
        self.wizard = wizard = CalibrationWizard(self._parent, draft)

        def apply() -> None:
            # The camera is remembered for its source, and replaces what the command line said.
            session.options = draft.options.without_camera()
            self._messages.notice.say(f"Saved the camera as {wizard.saved_path}")
            if draft.drive:
                session.open(draft.drive, afresh=True)

        wizard.accepted.connect(apply)
        wizard.rejected.connect(session.suspend())
        wizard.open()

    @property
    def _recordings_folder(self) -> Path:
        return Path(self._settings.text("recordings") or default_folder())
