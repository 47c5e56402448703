"""Every command of the window, with its shortcut and its tooltip."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from app.overlay import LAYERS, Style
from app.units import IMPERIAL, METRIC
from app.window import dialogs
from app.window.icons import icon
from app.window.welcome import short_name
from recordings.opening import DEMO
from recordings.recording import Recording

if TYPE_CHECKING:
    from app.window.main_window import MainWindow

SKIP_S = 5.0


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window, self._viewer = window, window.viewer
        self._icons = {name: icon(name) for name in ("play", "pause")}
        self._build_file(window.menuBar().addMenu("&File"))
        self._build_playback(window.menuBar().addMenu("&Playback"))
        self._build_view(window.menuBar().addMenu("&View"))
        self._build_tools(window.menuBar().addMenu("&Tools"))
        window.capture.recording_changed.connect(self.record.setChecked)
        self._restyle()

    def refresh(self) -> None:
        viewer, playback = self._viewer, self._viewer.playback
        self.play.setIcon(self._icons["pause" if viewer.is_playing else "play"])
        self.play.setText("&Pause" if viewer.is_playing else "&Play")
        for action in (self.play, self.record, self.snapshot):
            action.setEnabled(playback is not None)
        for action in (self.export, *self._seeking):
            action.setEnabled(playback is not None and not viewer.is_live)
        self.reading.setEnabled(viewer.source is not None)
        self.afresh.setEnabled(playback is not None and isinstance(playback.source, Recording))

    def _build_file(self, menu: QMenu) -> None:
        window, add = self._window, partial(self._add, menu)
        self.opening = [
            add("&Open video...", "Ctrl+O", lambda: window.open(dialogs.choose_media(window))),
            add("&Camera...", "Ctrl+K", lambda: window.open(dialogs.choose_camera(window))),
            add("&Stream...", "Ctrl+U", lambda: window.open(dialogs.choose_stream(window))),
            add("&Demo drive", "Ctrl+D", lambda: window.open(DEMO)),
        ]
        add(
            "Open &folder or recording...",
            "Ctrl+Shift+O",
            lambda: window.open(dialogs.choose_folder(window, "Open")),
        )
        recent = menu.addMenu("Open recen&t")
        recent.aboutToShow.connect(partial(self._list_recent, recent))
        self.reading = add("Frame rate, trac&k and rotation...", "", window.choose_reading)
        menu.addSeparator()
        self.record = add(
            "&Record", "R", window.capture.toggle_recording, checkable=True, icon_name="record"
        )
        add("Recordings fo&lder...", "", window.capture.choose_folder)
        self.snapshot = add("S&napshot", "S", window.capture.snapshot)
        self.export = add("&Export...", "Ctrl+E", window.capture.choose_export)
        menu.addSeparator()
        add("Close so&urce", "Ctrl+W", window.close_source)
        add("&Quit", "Ctrl+Q", window.close)

    def _build_playback(self, menu: QMenu) -> None:
        viewer, add, speed = self._viewer, partial(self._add, menu), self._viewer.transport.speed
        self.play = add(
            "Play or pause", "Space|K", lambda: viewer.set_playing(not viewer.is_playing)
        )
        self.back = add("Previous frame", "Left|,", partial(viewer.step, -1), icon_name="back")
        self.forward = add("Next frame", "Right|.", partial(viewer.step, 1), icon_name="forward")
        self._seeking = [
            self.back,
            self.forward,
            add(f"Back {SKIP_S:.0f} s", "Shift+Left|J", partial(viewer.skip, -SKIP_S)),
            add(f"On {SKIP_S:.0f} s", "Shift+Right|L", partial(viewer.skip, SKIP_S)),
            add("To the start", "Home", partial(viewer.seek, 0.0)),
            add("To the end", "End", lambda: viewer.seek(viewer.transport.timeline.duration_s)),
            add("Slower", "[", lambda: speed.setCurrentIndex(max(speed.currentIndex() - 1, 0))),
            add(
                "Faster",
                "]",
                lambda: speed.setCurrentIndex(min(speed.currentIndex() + 1, speed.count() - 1)),
            ),
        ]
        self.loop = self._switch(menu, "&Loop", "Ctrl+L", False, viewer.set_loop)
        self.mute = self._switch(
            menu, "&Mute warnings", "M", False, partial(setattr, viewer, "is_muted")
        )
        viewer.loops, viewer.is_muted = self.loop.isChecked(), self.mute.isChecked()

    def _build_view(self, menu: QMenu) -> None:
        self.layers = {
            name: self._switch(
                menu, name, str(number), name in Style().layers, lambda _: self._restyle()
            )
            for number, name in enumerate(LAYERS, 1)
        }
        menu.addSeparator()
        self.imperial = self._switch(menu, "&Imperial units", "U", False, lambda _: self._restyle())
        self.full_screen = self._add(menu, "&Full screen", "F|F11", self._window.toggle_full_screen)
        menu.addMenu("&Panels").addActions(
            [dock.toggleViewAction() for dock in self._window.panels.docks]
        )

    def _build_tools(self, menu: QMenu) -> None:
        window, add = self._window, partial(self._add, menu)
        self.calibrate = add("&Calibrate camera...", "Ctrl+Shift+C", window.calibrate)
        self.models = add("Engine and &models...", "", window.choose_models)
        self.thresholds = add("&Thresholds...", "T", window.adjust_thresholds)
        self.afresh = add("&Analyse recording afresh", "", self._viewer.reopen)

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
        settings, key = self._window.settings, f"switches/{text.replace('&', '')}"
        action = self._add(menu, text, keys, lambda: None, checkable=True)
        action.setChecked(settings.flag(key, default))
        action.toggled.connect(partial(settings.put, key))
        action.toggled.connect(on_change)
        return action

    def _restyle(self) -> None:
        layers = frozenset(name for name, action in self.layers.items() if action.isChecked())
        self._viewer.restyle(
            Style(
                layers,
                IMPERIAL if self.imperial.isChecked() else METRIC,
                self._viewer.options.thresholds().min_score,
            )
        )

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for entry in self._window.settings.recent:
            menu.addAction(
                short_name(entry).replace("&", "&&"), partial(self._window.open_recent, entry)
            )
