"""Every command of the window, with its shortcut and its tooltip."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from app.overlay import LAYERS, Style
from app.session.controls import SPEEDS
from app.session.state import Session
from app.units import IMPERIAL, METRIC
from app.window import dialogs
from app.window.commands import Commands
from app.window.exports import Exports
from app.window.help import show_about, show_keys
from app.window.icons import icon
from app.window.settings import Settings
from app.window.welcome import short_name
from recordings.opening import DEMO
from recordings.store.camera_library import saved_names
from recordings.store.recording import Recording

SKIP_S = 5.0
EXPORT_OPTIONS = {
    "&Hide faces and plates": "blurs",
    "&Leave out the overlay": "is_clean",
    "&Show panels beside the picture": "has_panels",
}


class Menus:
    def __init__(
        self,
        window: QMainWindow,
        session: Session,
        settings: Settings,
        commands: Commands,
        exports: Exports,
    ) -> None:
        self._window, self._session, self._settings = window, session, settings
        self._commands, self._exports = commands, exports
        self._icons = {name: icon(name) for name in ("play", "pause")}
        self._build_file(window.menuBar().addMenu("&File"))
        self._build_playback(window.menuBar().addMenu("&Playback"))
        self._build_view(window.menuBar().addMenu("&View"))
        self._build_tools(window.menuBar().addMenu("&Tools"))
        self._build_help(window.menuBar().addMenu("&Help"))
        session.changed.connect(self._refresh)
        session.capture.toggled.connect(self._refresh)
        session.set_loop(self.loop.isChecked())
        self._restyle()

    def _refresh(self) -> None:
        session, source = self._session, self._session.source
        self.play.setIcon(self._icons["pause" if session.is_playing else "play"])
        self.play.setText("&Pause" if session.is_playing else "&Play")
        self.record.setChecked(session.capture.recorder is not None)
        is_file, moves = (
            bool(source and not source.is_live),
            bool(source and source.frame_count != 1),
        )
        self.snapshot.setEnabled(source is not None)
        self.record.setEnabled(bool(source and source.is_sequence))
        self.play.setEnabled(moves)
        self.rear.setEnabled(bool(source and source.rear))
        self.sound.setEnabled(bool(source and source.has_sound))
        for action in (self.export, self.load):
            action.setEnabled(is_file)
        for action in (self.loop, *self._seeking):
            action.setEnabled(is_file and moves)
        self.cameras.setEnabled(source is not None)
        self.reading.setEnabled(session.location is not None)
        self.afresh.setEnabled(isinstance(source, Recording))

    def _build_file(self, menu: QMenu) -> None:
        window, commands, add = self._window, self._commands, partial(self._add, menu)
        self.opening = [
            add("&Open video...", "Ctrl+O", lambda: commands.open(dialogs.choose_media(window))),
            add("&Camera...", "Ctrl+K", lambda: commands.open(dialogs.choose_camera(window))),
            add("&Stream...", "Ctrl+U", lambda: commands.open(dialogs.choose_stream(window))),
            add("&Demo drive", "Ctrl+D", lambda: commands.open(DEMO)),
        ]
        add(
            "Open card, &folder or recording...",
            "Ctrl+Shift+O",
            lambda: commands.open(dialogs.choose_folder(window, "Open")),
        )
        recent = menu.addMenu("Open recen&t")
        recent.aboutToShow.connect(partial(self._list_recent, recent))
        self.reading = add("Frame rate, trac&k and rotation...", "", commands.choose_reading)
        menu.addSeparator()
        self.record = add(
            "&Record", "R", commands.toggle_recording, checkable=True, icon_name="record"
        )
        self.record.triggered.connect(self._refresh)  # the session may have declined
        add("Recordings fo&lder...", "", commands.choose_recordings_folder)
        self.snapshot = add("S&napshot", "S", self._exports.snapshot)
        self.export = add("Ex&port...", "Ctrl+E", self._exports.choose_export)
        self._build_export_options(menu.addMenu("E&xport options"))
        self.load = add("Load resul&ts...", "", commands.load_results)
        menu.addSeparator()
        add("Clos&e", "Ctrl+W", self._session.close)
        add("&Quit", "Ctrl+Q", window.close)

    def _build_export_options(self, menu: QMenu) -> None:
        for text, name in EXPORT_OPTIONS.items():
            apply = partial(setattr, self._exports, name)
            apply(self._switch(menu, text, "", False, apply).isChecked())
        # Not remembered, so that a position is never shared by an old choice.
        location = self._add(menu, "Include GPS &positions", "", lambda: None, checkable=True)
        location.toggled.connect(partial(setattr, self._exports, "shows_location"))

    def _build_help(self, menu: QMenu) -> None:
        window = self._window
        self.keys = self._add(
            menu, "&Keyboard shortcuts", "F1|?", lambda: show_keys(window, window.actions())
        )
        self._add(menu, "&About Roadsight", "", partial(show_about, window))

    def _build_playback(self, menu: QMenu) -> None:
        session, add = self._session, partial(self._add, menu)
        self.play = add(
            "Play or pause", "Space|K", lambda: session.set_playing(not session.is_playing)
        )
        self.back = add("Previous frame", "Left|,", partial(session.step, -1), icon_name="back")
        self.forward = add("Next frame", "Right|.", partial(session.step, 1), icon_name="forward")
        self._seeking = [
            self.back,
            self.forward,
            add(f"Jump backward {SKIP_S:.0f} s", "Shift+Left|J", partial(session.skip, -SKIP_S)),
            add(f"Jump forward {SKIP_S:.0f} s", "Shift+Right|L", partial(session.skip, SKIP_S)),
            add("Go to start", "Home", partial(session.seek, 0.0)),
            add("Go to end", "End", lambda: session.seek(session.position.duration_s)),
            add("Previous event", "P", partial(self._commands.go_to_event, -1)),
            add("Next event", "N", partial(self._commands.go_to_event, 1)),
            add("Mark in", "I", partial(session.mark, True)),
            add("Mark out", "O", partial(session.mark, False)),
            add("Mark ten seconds", "X", session.mark_around),
            add("Clear marks", "Shift+X", partial(session.set_excerpt, None)),
            add("Slower", "[", partial(self._change_speed, -1)),
            add("Faster", "]", partial(self._change_speed, 1)),
        ]
        self.loop = self._switch(menu, "&Loop", "Ctrl+L", False, session.set_loop)
        self.mute = self._switch(menu, "&Mute warnings", "M", False, lambda _: None)
        self.sound = self._switch(menu, "&Sound", "Shift+M", True, lambda _: None)

    def _build_view(self, menu: QMenu) -> None:
        self.layers = {
            name: self._switch(
                menu, name, str(number), name in Style().layers, lambda _: self._restyle()
            )
            for number, name in enumerate(LAYERS, 1)
        }
        menu.addSeparator()
        self.imperial = self._switch(menu, "&Imperial units", "U", False, lambda _: self._restyle())
        self.rear = self._switch(menu, "&Rear camera", "B", True, self._session.set_rear_shown)
        self._session.set_rear_shown(self.rear.isChecked())
        self.is_3d = self._switch(menu, "3&D in full screen", "D", False, lambda _: self._restyle())
        self.full_screen = self._add(menu, "&Full screen", "F|F11", self._toggle_full_screen)
        self.panels = menu.addMenu("&Panels")

    def _build_tools(self, menu: QMenu) -> None:
        commands, add = self._commands, partial(self._add, menu)
        self.cameras = menu.addMenu("Ca&mera")
        self.cameras.aboutToShow.connect(self._list_cameras)
        self.calibrate = add("&Calibrate camera...", "Ctrl+Shift+C", commands.calibrate)
        self.models = add("&Engine and models...", "", commands.choose_models)
        self.thresholds = add("&Thresholds...", "T", commands.adjust_thresholds)
        self.afresh = add("&Analyse recording afresh", "", self._session.analyse_afresh)
        add("&Delete kept scans", "", commands.forget_scans)

    def _add(
        self,
        menu: QMenu,
        text: str,
        keys: str,
        run: Callable[[], object],
        *,
        checkable: bool = False,
        icon_name: str = "",
    ) -> QAction:
        action = QAction(text, self._window, checkable=checkable)
        action.setShortcuts([QKeySequence(key) for key in keys.split("|") if key])
        action.setToolTip(f"{action.iconText()} ({keys.split('|')[0]})" if keys else "")
        if icon_name:
            action.setIcon(icon(icon_name))
        action.triggered.connect(lambda: run())
        menu.addAction(action)
        self._window.addAction(action)  # so that its key works in full screen, with no menu bar
        return action

    def _switch(
        self, menu: QMenu, text: str, keys: str, default: bool, on_change: Callable[[bool], object]
    ) -> QAction:
        """A choice that is remembered."""
        settings, key = self._settings, f"switches/{text.replace('&', '')}"
        action = self._add(menu, text, keys, lambda: None, checkable=True)
        action.setChecked(settings.flag(key, default))
        action.toggled.connect(partial(settings.put, key))
        action.toggled.connect(on_change)
        return action

    def _restyle(self) -> None:
        layers = frozenset(name for name, action in self.layers.items() if action.isChecked())
        units = IMPERIAL if self.imperial.isChecked() else METRIC
        style = replace(
            self._session.style, layers=layers, units=units, is_3d=self.is_3d.isChecked()
        )
        self._session.set_style(style)

    def _change_speed(self, steps: int) -> None:
        index = SPEEDS.index(self._session.speed) + steps
        self._session.set_speed(SPEEDS[min(max(index, 0), len(SPEEDS) - 1)])

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _list_cameras(self) -> None:
        menu, analysis = self.cameras, self._session.analysis
        if analysis is None:
            return
        menu.clear()
        is_file = os.path.isfile(analysis.source.identity)
        menu.addSection("For every file in this folder" if is_file else "For this source")
        for name in (None, *saved_names()):
            text = name.replace("&", "&&") if name else "None: learn it from the drive"
            action = menu.addAction(text, partial(self._commands.pick_camera, name))
            action.setCheckable(True)
            action.setChecked(analysis.camera.name == (name or ""))

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for entry in self._settings.recent:
            menu.addAction(
                short_name(entry).replace("&", "&&"), partial(self._commands.open_recent, entry)
            )
