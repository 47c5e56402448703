"""Shows one source at a time: owns the player, and keeps the picture and panels in step with it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from app.chime import chime
from app.controls import Controls
from app.options import PipelineOptions
from app.overlay import Style
from app.playback import Playback
from app.warning_log import WarningEvent
from app.window.panels import Panels
from app.window.picture_view import PictureView
from app.window.player import Player, Shown
from app.window.throttle import Throttle
from app.window.transport import SPEEDS, Transport
from perception.scene import WarningName
from recordings.source import SAME_TIME_S

CHECK_CONNECTION_MS = 200
PANELS_EVERY_MS = 80  # drawn for every frame, they would cost more than the picture does
LIVE_WARNINGS_KEPT = 20  # each holds a whole picture


class Viewer(QObject):
    opened = Signal()  # with the first frame, since a stream's address may turn out wrong
    changed = Signal()  # in what can be done: playing or paused, a source or none
    jumped = Signal()
    failed = Signal(str)
    noticed = Signal(str)
    progressed = Signal(str, float)
    findings_changed = Signal(list)  # the source's notices and damage, as sentences

    def __init__(
        self, picture: PictureView, transport: Transport, panels: Panels, options: PipelineOptions
    ) -> None:
        super().__init__(picture)
        self.picture = picture
        self.transport = transport
        self.panels = panels
        self.options = options
        self.source: str | Path | None = None  # the last that was asked for, even in vain
        self.player: Player | None = None
        self._findings: list[str] = []
        self.loops, self.is_muted = False, False
        self._has_shown = False
        self._last_warnings: tuple[WarningName, ...] = ()
        self._live_warnings: dict[WarningEvent, Shown] = {}
        transport.timeline.events = panels.warnings.log.events
        transport.timeline.sought.connect(self.seek)
        transport.timeline.warning_chosen.connect(self.show_warning)
        transport.speed.currentIndexChanged.connect(self._apply_controls)
        panels.warnings.chosen.connect(self.show_warning)
        picture.pointed.connect(panels.depth.point_at)
        self._panel_throttle = Throttle(self, PANELS_EVERY_MS)
        self._watchdog = QTimer(self, interval=CHECK_CONNECTION_MS)
        self._watchdog.timeout.connect(self._check_connection)
        self._watchdog.timeout.connect(self._tell_findings)

    @property
    def playback(self) -> Playback | None:
        return self.player.playback if self.player else None

    @property
    def is_playing(self) -> bool:
        return bool(self.player and not self.player.controls.is_paused)

    @property
    def is_live(self) -> bool:
        return bool(self.playback and self.playback.source.is_live)

    def open(
        self,
        source: str | Path,
        *,
        afresh: bool = False,
        start_s: float = 0.0,
        paused: bool = False,
    ) -> None:
        self.close()
        if self.source not in (None, source):
            self.options = self.options.for_another_source()
        self.source = source
        controls = Controls(start_s)
        controls.set_paused(paused)
        self.player = player = Player(
            source, self.options, controls, self.picture.paint_frame, afresh=afresh
        )
        player.opened.connect(self._on_opened)
        player.shown.connect(self._on_shown)
        player.ended.connect(self._on_ended)
        player.failed.connect(self._on_failed)
        player.warnings_loaded.connect(self._on_warnings_loaded)
        player.noticed.connect(self.noticed)
        player.progressed.connect(self.progressed)
        self._apply_controls()
        self._present(None, "Opening...")
        player.start()
        self.changed.emit()

    def reopen(self) -> None:
        """Analyse again from here, after a change of camera or model."""
        if self.player:
            paused = not (self.is_playing or self.is_live)
            self.open(
                self.player.source,
                afresh=True,
                start_s=self.transport.timeline.time_s,
                paused=paused,
            )

    def close(self) -> None:
        self.jumped.emit()
        if self.player:
            self.player.cancel()
        self.player, self._has_shown, self._live_warnings = None, False, {}
        self._watchdog.stop()
        self._tell_findings()
        self.transport.start(None)
        self.panels.latency.clear()
        self.panels.warnings.forget()
        self._present(None)

    def suspend(self) -> Callable[[], None]:
        """Pause, and let go of a camera so that it can be opened elsewhere. Returns the undoing."""
        player, was_playing = self.player, self.is_playing
        self.set_playing(False)
        if self.playback and self.is_live:
            self.jumped.emit()
            self.playback.source.interrupt()

        def resume() -> None:
            if player and player is self.player:
                if self.is_live:
                    player.controls.seek(0.0)  # connects again
                self.set_playing(was_playing)

        return resume

    def set_playing(self, playing: bool) -> None:
        if self.player:
            if playing and self.player.controls.is_at_end:
                self.seek(0.0)
            self.player.controls.set_paused(not playing)
            self._present(self.picture.current, self.picture.message)
            self.panels.latency.refresh()
            self.panels.latency.log.interrupt()
            self.changed.emit()

    def seek(self, time_s: float) -> None:
        if self.player and not self.is_live:
            self.jumped.emit()
            self.player.controls.seek(time_s)
            self.panels.latency.log.interrupt()

    def skip(self, by_s: float) -> None:
        self.seek(self.transport.timeline.time_s + by_s)

    def step(self, direction: int) -> None:
        if self.player and not self.is_live:
            if direction > 0:
                self.player.controls.step()
            else:
                self.player.controls.set_paused(True)
                self.skip(-100 * SAME_TIME_S)  # whichever frame was showing just before this one
            self.changed.emit()

    def show_warning(self, event: WarningEvent) -> None:
        self.set_playing(False)
        if not self.is_live:
            self.seek(event.start_s)
        elif event in self._live_warnings:
            self._present(self._live_warnings[event])
        else:
            self._present(
                None,
                f"Only the last {LIVE_WARNINGS_KEPT} live warnings are kept; record to keep "
                "them all.",
            )

    def restyle(self, style: Style) -> None:
        self.picture.restyle(style)
        self._present(self.picture.current, self.picture.message)

    def set_loop(self, loops: bool) -> None:
        self.loops = loops
        self._apply_controls()

    def set_min_score(self, min_score: float) -> None:
        self.options = replace(self.options, min_score=min_score)
        self.restyle(replace(self.picture.overlay_style, min_score=min_score))

    def set_sensitivity(self, sensitivity: float) -> None:
        self.options = replace(self.options, sensitivity=sensitivity)
        if self.playback and self.playback.perceiver:
            self.playback.perceiver.sensitivity = sensitivity

    def _apply_controls(self) -> None:
        if self.player:
            self.player.controls.loops = self.loops
            self.player.controls.set_speed(
                1.0 if self.is_live else SPEEDS[self.transport.speed.currentIndex()]
            )

    def _present(self, shown: Shown | None, message: str = "") -> None:
        self.picture.present(shown, message)
        at_once = not (shown and self.is_playing and self._has_shown)
        self._panel_throttle.call(partial(self._present_panels, shown), at_once=at_once)

    def _present_panels(self, shown: Shown | None) -> None:
        if shown:
            self.transport.show_position(shown.frame)
        style = self.picture.overlay_style
        self.panels.present(
            shown.scene.above_score(style.min_score) if shown else None, self.playback, style.units
        )

    def _on_opened(self, playback: Playback) -> None:
        self.transport.start(playback.source)
        self._apply_controls()
        self.changed.emit()

    def _on_shown(self, shown: Shown) -> None:
        if self.is_live and not (
            self.is_playing and self.playback and self.playback.source.is_connected
        ):
            return  # it was on its way when the view was paused or the source was lost
        self.transport.advance_to(shown.frame)
        self._present(shown)
        self.panels.latency.present(shown.scene)
        self._note_warnings(shown)
        if not self._has_shown:
            self._has_shown = True
            self._watchdog.start()
            self.opened.emit()

    def _note_warnings(self, shown: Shown) -> None:
        warnings = shown.scene.warnings
        if set(warnings) - set(self._last_warnings) and self.is_playing and not self.is_muted:
            chime()
        self._last_warnings = warnings
        for name in warnings:
            if (event := self.panels.warnings.add(name, shown.frame.due_s)) and self.is_live:
                self._live_warnings = dict(
                    [*self._live_warnings.items(), (event, shown)][-LIVE_WARNINGS_KEPT:]
                )

    def _on_warnings_loaded(self, frames: list[tuple[float, tuple[WarningName, ...]]]) -> None:
        for time_s, names in frames:
            for name in names:
                self.panels.warnings.add(name, time_s)

    def _check_connection(self) -> None:
        if self.playback and self.is_playing and not self.playback.source.is_connected:
            self._present(None, "Reconnecting...")
            self.panels.latency.clear()

    def _tell_findings(self) -> None:
        source = self.playback and self.playback.source
        findings = [*source.notices, *map(str, source.damage)] if source else []
        if findings != self._findings:
            self._findings = findings
            self.findings_changed.emit(findings)

    def _on_ended(self) -> None:
        self._tell_findings()
        if self.player and self.player.controls.is_at_end:  # unless a seek has come since
            self.set_playing(False)

    def _on_failed(self, message: str) -> None:
        self.close()
        self.changed.emit()
        self.failed.emit(message)
