"""One source at a time, and everything that the user can do to it."""

import math
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from psygnal import Signal

from app.options import PipelineOptions, Thresholds
from app.overlay import Style
from app.session.analysis import Preview
from app.session.capture import Capture
from app.session.controls import Controls
from app.session.event_list import EventList
from app.session.explainer import Explainer
from app.session.playback import AnalysedFrame, Playback, Prepare
from app.session.position import Position
from app.session.review import Review
from app.session.selection import Selection
from app.session.task import Post
from app.session.warning_log import WarningEvent
from perception import Frame, Scene, SceneObject
from perception.reporting import Reporter
from perception.scene import Alert, WarningName
from recordings import Source
from recordings.sources.base import SAME_TIME_S

LIVE_WARNINGS_KEPT = 20  # each holds a whole picture
AROUND_S = 5.0


class Session:
    """It belongs to the thread that `post` runs calls on, and all its signals arrive there."""

    changed = Signal()  # in what is open, whether it plays, or its speed
    presented = Signal()  # `current`, `message` or `style` is new
    started = Signal()  # with the first frame, since a stream's address may turn out wrong
    played = Signal(AnalysedFrame)
    interrupted = Signal()  # by a pause or a seek
    lost = Signal()  # a live source has gone silent
    cleared = Signal()  # a source is closed, or makes way for another
    alarmed = Signal()  # a warning has begun while playing
    scanned = Signal()  # further
    findings_changed = Signal(list)  # the source's notices and damage, as sentences
    progressed = Signal(str, float)
    failed = Signal(str)

    def __init__(
        self, options: PipelineOptions, post: Post, remembered: Thresholds = Thresholds()
    ) -> None:
        self.options, self.thresholds = options, options.thresholds(otherwise=remembered)
        self.style = Style(min_score=self.thresholds.min_score)
        self.prepare: Prepare = AnalysedFrame
        self.speed, self.loops = 1.0, False
        self.capture, self.events = Capture(post), EventList(post)
        self.selection, self.explainer = Selection(), Explainer(post)
        self.shows_rear = False
        self.location: str | Path | None = None  # of the last source asked for, even in vain
        self.afresh = False
        self._post = post
        self._playback: Playback | None = None
        self._forget_source()

    def _forget_source(self) -> None:
        self.analysis: Review | None = None
        self.current: AnalysedFrame | None = None
        self.message = ""  # shown in place of a picture
        self.preview: Frame | None = None  # likewise, while a file is looked through
        self.position = Position()
        self.events.clear()
        self.explainer.clear()
        self.selection.pick(None)
        self._is_settled = False  # the frame on show has the scan's Scene
        self.excerpt_s: tuple[float, float] | None = None  # between the marks
        self._findings: list[str] = []
        self._active_warnings: tuple[WarningName, ...] = ()
        self._live_warnings: dict[WarningEvent, AnalysedFrame] = {}

    @property
    def is_open(self) -> bool:
        """Or still opening, with no `source` yet."""
        return self._playback is not None

    @property
    def source(self) -> Source | None:
        return self.analysis.source if self.analysis else None

    @property
    def scene(self) -> Scene | None:
        """The one on show, above the score threshold."""
        return self.current.scene.above_score(self.style.min_score) if self.current else None

    @property
    def is_live(self) -> bool:
        return bool(self.source and self.source.is_live)

    @property
    def is_playing(self) -> bool:
        return bool(self._playback and not self._playback.controls.is_paused)

    @property
    def scanned_share(self) -> float | None:
        """None where warnings are found only as the frames are played."""
        if not (self.analysis and (scan := self.analysis.scan)):
            return 1.0 if self.analysis and self.analysis.perceiver is None else None
        share = max(scan.reached_s, 0.0) / (self.position.duration_s or math.inf)
        return 1.0 if scan.is_over else min(share, 0.99)

    @property
    def options_in_force(self) -> PipelineOptions:
        return replace(self.options, **self.thresholds._asdict())

    def begin(self, location: str | Path, opened: Source) -> None:
        """Play the source that the options were typed for. Stored results would ignore them."""
        self.open(location, opened, afresh=self.options.change_the_analysis)

    def open(
        self,
        location: str | Path,
        opened: Source | None = None,
        *,
        afresh: bool = False,
        start_s: float = 0.0,
        paused: bool = False,
        choice: tuple[int | None, tuple[Path, ...]] | None = None,
        results: Path | None = None,
        earlier: Review | None = None,
    ) -> None:
        """Returns at once. `opened` saves opening the location a second time.

        `choice` is which drive, and its further files. The last two are for `Review.begin`.
        """
        self._clear()
        if self.location not in (None, location):
            self.options = self.options.for_another_source()
        if choice:
            self.options = replace(self.options, drive=choice[0], more_files=choice[1])
        self.location, self.afresh, options = location, afresh, self.options_in_force

        def review(reporter: Reporter) -> Review:
            return Review(opened or options.open(location), options, reporter, afresh=afresh)

        def begin(review: Review, preview: Preview) -> None:
            review.shows_rear = self.shows_rear
            review.begin(preview, results, earlier)

        controls = Controls(start_s)
        self._playback = playback = Playback(review, begin, controls, self.prepare, self._post)
        playback.controls.set_paused(paused)
        if not start_s:
            playback.previewed.connect(self._on_previewed)
        playback.opened.connect(self._on_opened)
        playback.found.connect(self._on_found)
        playback.played.connect(self._on_played)
        playback.ended.connect(self._on_ended)
        playback.failed.connect(self._on_failed)
        playback.noticed.connect(self.failed)
        playback.progressed.connect(self.progressed)
        self._apply_controls()
        self._present(None, "Opening...")
        playback.start()

    def analyse_afresh(self) -> None:
        """From here on, as after a change of camera or model."""
        self._reopen(afresh=True)

    def load_results(self, path: Path) -> None:
        """Show what `analyze` wrote for this source, in place of scanning it."""
        self._reopen(afresh=True, results=path)

    def _reopen(
        self, *, afresh: bool, results: Path | None = None, earlier: Review | None = None
    ) -> None:
        if self.is_open and self.location:
            marks_s = self.excerpt_s
            self.open(
                self.location,
                afresh=afresh,
                start_s=self.position.time_s,
                paused=not (self.is_playing or self.is_live),
                results=results,
                earlier=earlier,
            )
            self.excerpt_s = marks_s

    def close(self) -> None:
        self._clear()
        self.changed.emit()
        self.presented.emit()

    def poll(self) -> None:
        """Call a few times a second: a source says nothing when it falls silent or finds damage."""
        if not (source := self.source):
            return
        if self.position.frames_shown and self.is_playing and not source.is_connected:
            self._present(None, "Reconnecting...")
            self.lost.emit()
        findings = [*source.notices, *map(str, source.damage)]
        if findings != self._findings:
            self._findings = findings
            self.findings_changed.emit(findings)

    def set_playing(self, playing: bool) -> None:
        if self._playback:
            if playing and self._playback.controls.is_at_end:
                self._jump(0.0)
            self._playback.controls.set_paused(not playing)
            self._settle()
            for signal in (self.presented, self.interrupted, self.changed):
                signal.emit()

    def suspend(self) -> Callable[[], None]:
        """Pause, and let go of a camera so that it can be opened elsewhere. Returns the undoing."""
        playback, was_playing = self._playback, self.is_playing
        self.set_playing(False)
        if self.source and self.is_live:
            self.capture.stop()
            self.source.interrupt()

        def resume() -> None:
            if playback is self._playback:
                if self.is_live:
                    self._jump(0.0)
                self.set_playing(was_playing)

        return resume

    def seek(self, time_s: float) -> None:
        if not self.is_live:
            self._jump(time_s)

    def skip(self, by_s: float) -> None:
        self.seek(self.position.time_s + by_s)

    def step(self, direction: int) -> None:
        if self._playback and not self.is_live:
            if direction > 0:
                self._playback.controls.step()
            else:
                self._playback.controls.set_paused(True)
                self.skip(-100 * SAME_TIME_S)  # whichever frame was showing just before this one
            self.changed.emit()

    def show_warning(self, event: WarningEvent) -> None:
        self.set_playing(False)
        if not self.is_live:
            self.seek(event.start_s)
        elif event in self._live_warnings:
            self._present(self._live_warnings[event])
        else:
            kept = f"Only the last {LIVE_WARNINGS_KEPT} live warnings are kept"
            self._present(None, f"{kept}; record to keep them all.")

    def mark(self, is_start: bool) -> None:
        """One end of an excerpt, here. The other is the source's until it is marked too."""
        now_s, whole = self.position.time_s, (0.0, self.position.duration_s)
        start_s, end_s = self.excerpt_s or whole
        if is_start:
            self.set_excerpt((now_s, end_s if end_s > now_s else whole[1]))
        else:
            self.set_excerpt((start_s if start_s < now_s else 0.0, now_s))

    def mark_around(self) -> None:
        now_s, duration_s = self.position.time_s, self.position.duration_s
        self.set_excerpt((max(now_s - AROUND_S, 0.0), min(now_s + AROUND_S, duration_s)))

    def set_excerpt(self, span_s: tuple[float, float] | None) -> None:
        self.excerpt_s = span_s
        self.presented.emit()

    def select(self, found: SceneObject | None) -> None:
        self.selection.pick(found)
        self.selection.update(self.scene)
        self.presented.emit()

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        self._apply_controls()

    def set_loop(self, loops: bool) -> None:
        self.loops = loops
        self._apply_controls()

    def set_style(self, style: Style) -> None:
        self.style = style
        self.presented.emit()

    def set_thresholds(self, thresholds: Thresholds) -> None:
        before, self.thresholds, review = self.thresholds, thresholds, self.analysis
        self.set_style(replace(self.style, min_score=thresholds.min_score))
        if thresholds.sensitivity == before.sensitivity:
            return
        if review is None or review.scan:  # its warnings are those of the old sensitivity
            self._reopen(afresh=self.afresh, earlier=review)
        elif review.perceiver:
            review.perceiver.sensitivity = thresholds.sensitivity

    def set_rear_shown(self, shows_rear: bool) -> None:
        self.shows_rear = shows_rear
        if self.analysis and self.analysis.source.rear:
            self.analysis.shows_rear = shows_rear
            self.seek(self.position.time_s)

    def start_recording(self, parent: Path) -> None:
        """Into a new folder in `parent`. Unrelated stills are no drive, and are not recorded."""
        has_time = self.current and self.current.scene.time_s is not None
        if self._playback and self.analysis and has_time:
            self.capture.start(parent, self._playback, self.analysis, self.thresholds.min_score)

    def _clear(self) -> None:
        self.capture.stop()
        if self._playback:
            self._playback.cancel()
        self._playback = None
        self._forget_source()
        self.findings_changed.emit([])
        self.cleared.emit()

    def _jump(self, time_s: float) -> None:
        """A live source connects again instead."""
        if self._playback:
            self.capture.stop()  # a recording's time only runs forwards
            self._playback.controls.seek(time_s)
            self.interrupted.emit()

    def _apply_controls(self) -> None:
        if self._playback:
            self._playback.controls.loops = self.loops
            self._playback.controls.set_speed(1.0 if self.is_live else self.speed)
        self.changed.emit()

    def _present(self, current: AnalysedFrame | None, message: str = "") -> None:
        self.current, self.message, self.preview = current, message, None
        self.selection.update(current.scene if current else None)
        self.presented.emit()

    def _on_previewed(self, frame: Frame) -> None:
        self.message, self.preview = "", frame
        self.presented.emit()

    def _on_opened(self, analysis: Review) -> None:
        self.analysis, self.position = analysis, Position(analysis.source.duration_s or 0.0)
        self._apply_controls()

    def _on_played(self, played: AnalysedFrame) -> None:
        if self.is_live and not (self.is_playing and self.source and self.source.is_connected):
            return  # it was on its way when the view was paused or the source was lost
        self.position.advance_to(played.frame)
        self._is_settled = False
        self._present(played)
        self._settle()
        self._note_warnings(played)
        self.played.emit(played)
        if self.position.frames_shown == 1:
            self.started.emit()

    def _note_warnings(self, played: AnalysedFrame) -> None:
        before, self._active_warnings = self._active_warnings, played.scene.warnings
        if self.is_playing and set(self._active_warnings) - set(before):
            self.alarmed.emit()
        if self.scanned_share is None:
            for event in self.events.add(played.frame.due_s, played.scene.alerts, played.frame):
                if self.is_live:
                    kept = [*self._live_warnings.items(), (event, played)]
                    self._live_warnings = dict(kept[-LIVE_WARNINGS_KEPT:])

    def _on_found(self, alerts: list[tuple[float, tuple[Alert, ...]]]) -> None:
        if source := self.source:
            for time_s, names in alerts:
                self.events.add(time_s, names, source)
        self._settle()
        self.scanned.emit()

    def _settle(self) -> None:
        """A frame that rests on show gives up its provisional Scene for the scan's."""
        scan, shown = self.analysis and self.analysis.scan, self.current
        is_due = not (self.is_playing or self._is_settled)
        if scan and shown and is_due and (scene := scan.get(shown.frame)):
            self._is_settled = True
            self._present(AnalysedFrame(shown.frame, scene))

    def _on_ended(self) -> None:
        if self._playback and self._playback.controls.is_at_end:  # unless a seek has come since
            self.set_playing(False)

    def _on_failed(self, sentence: str) -> None:
        self.close()
        self.failed.emit(sentence)
