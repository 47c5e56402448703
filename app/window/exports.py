"""Getting things out of the window: snapshots and exports."""

import re
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import cv2
import platformdirs
from PySide6.QtWidgets import QFileDialog

from app.outputs import KINDS, WHOLE, Outputs
from app.overlay import Style, annotate
from app.session.state import Session
from app.session.task import Task
from app.units import clock
from app.window.gui_thread import gui_thread
from app.window.messages import Messages
from recordings import OutputError
from recordings.outputs.staging import staged, writing


class Exports:
    def __init__(self, session: Session, messages: Messages) -> None:
        self._session, self._banner, self._show_error = (
            session,
            messages.notice,
            messages.show_error,
        )
        self._task: Task | None = None
        self.blurs = self.is_clean = self.has_panels = self.shows_location = False

    @property
    def _style(self) -> Style:
        style = self._session.style
        layers = frozenset() if self.is_clean else style.layers
        return replace(
            style, layers=layers, hides_identities=self.blurs, has_panels=self.has_panels
        )

    def snapshot(self) -> None:
        """The picture as it is annotated, at its own resolution."""
        if shown := self._session.current:
            path = (
                platformdirs.user_pictures_path()
                / "Roadsight"
                / f"{datetime.now():%Y-%m-%d_%H-%M-%S.%f}.png"
            )
            image = annotate(
                shown.frame, shown.scene, shown.scene.size, replace(self._style, has_panels=False)
            )
            try:
                with staged(path) as partial, writing(path):
                    cv2.imencode(".png", image)[1].tofile(partial)
                self._banner.say(f"Saved {path}")
            except OutputError as error:
                self._show_error(str(error))

    def choose_export(self) -> None:
        filters = {f"{title} (*{suffix})": suffix for suffix, title in KINDS.items()}
        source, span_s = self._session.source, self._session.excerpt_s
        title = "Export" + (" from {} to {}".format(*map(clock, span_s)) if span_s else "")
        folder = platformdirs.user_videos_path()
        dialog = QFileDialog(
            self._banner, title, str(folder if folder.is_dir() else Path.home()), ";;".join(filters)
        )
        if source:
            start = clock(span_s[0]).replace(":", "m") + "s" if span_s else "annotated"
            dialog.selectFile(re.sub(r"[^\w-]+", "-", f"{Path(source.name).stem}-{start}"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(".mp4")  # before the dialog asks about replacing a file, not after
        dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(filters[name]))
        if dialog.exec():
            self.export(Path(dialog.selectedFiles()[0]))
        dialog.deleteLater()

    def export(self, path: Path) -> None:
        session = self._session
        location, options, afresh = session.location, session.options_in_force, session.afresh
        if location is None:
            return
        if self._task:
            self._show_error("Another export is still running.")
            return
        outputs = Outputs(
            (path,),
            style=self._style,
            span_s=session.excerpt_s or WHOLE,
            shows_rear=session.shows_rear and not self.blurs,
            shows_location=self.shows_location,
            reuses_scan=True,
        )
        # Opened again, so that it goes on whatever the view does next.
        self._task = task = Task(
            lambda task: outputs.write(options.open(location), options, task, afresh=afresh),
            gui_thread().post,
        )
        task.progressed.connect(
            lambda _, share: self._banner.show_progress(
                f"Exporting {path.name}", share, self.cancel
            )
        )
        task.succeeded.connect(lambda _: self._end(f"Exported {path}"))
        task.failed.connect(lambda _: self._end(""))
        task.failed.connect(self._show_error)
        task.noticed.connect(self._show_error)
        task.start()

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    def _end(self, sentence: str) -> None:
        self._task = None
        self._banner.say(sentence)
        self._banner.setVisible(bool(sentence))
