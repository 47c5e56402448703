"""An analysis that someone is watching, who may seek, or lower the score threshold."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from app.options import PipelineOptions
from app.session.analysis import Analysis, Preview, look_through, running
from perception import Frame, Perceiver, Scene
from perception.frame import STILL_SHOWN_S
from perception.records.codecs import Record, as_text
from perception.reporting import Reporter
from perception.thresholds import least_detected
from recordings import Source, SourceError
from recordings.schema.lines import frame_record, scene_from
from recordings.store.results_file import ResultsFile
from recordings.store.scans import Scan
from recordings.store.scene_cache import SceneCache

WORTH_WAITING_S = 1.0  # for the scan to come this far, rather than analyse a frame twice
Feed = Generator[tuple[float, Record]]


class Review(Analysis):
    """A file is scanned from its start, exactly as `analyze` would.

    A frame that the scan has not reached gets a provisional Scene from a second Perceiver.
    """

    _KEEPS_UP = True

    def __init__(
        self, source: Source, options: PipelineOptions, reporter: Reporter, *, afresh: bool
    ) -> None:
        min_score = least_detected(options.thresholds().min_score)
        super().__init__(source, replace(options, min_score=min_score), reporter, afresh=afresh)
        self.feed: Feed | None = None  # what is still to be added to the scan
        self.results: Path | None = None  # that were loaded in place of scanning
        self.is_hurried: Callable[[], bool] = lambda: False
        self._has_looked = False

    def begin(self, preview: Preview, results: Path | None, earlier: Review | None) -> None:
        """In place of `prepare`. An `earlier` review of the same source has learned its lens."""
        source, perceiver = self.source, self.perceiver
        if perceiver is None or source.is_live:
            return
        if results:
            self._load(ResultsFile(results))
        elif source.files and not self._take_kept_scan():
            if earlier and earlier.perceiver and earlier._has_looked:
                perceiver.share_lens(earlier.perceiver)
            else:
                look_through(source, perceiver, self._reporter, preview)
            self._has_looked = True
            if self._can_be_scanned:
                scanning = self._new_perceiver(live=False)
                scanning.share_lens(perceiver)
                self._start(Scan(self.camera), self._scanned(scanning))
        self._cache = self._opened.enter_context(closing(SceneCache(self.camera)))
        self._memory = self

    def interrupt(self) -> None:
        """End any wait for a frame. Any thread may call it."""
        self.source.interrupt()
        if self.scan:
            self.scan.end()

    def get(self, frame: Frame) -> Scene | None:
        scan = self.scan
        if (
            scan
            and frame.due_s < max(scan.reached_s, 0) + WORTH_WAITING_S
            and not self.is_hurried()
        ):
            scan.wait_for(frame.due_s)
        return (scan and scan.get(frame)) or self._cache.get(frame)

    def put(self, frame: Frame, scene: Scene) -> None:
        self._cache.put(frame, scene)

    def _start(self, scan: Scan, feed: Feed) -> None:
        self.scan, self.feed = self._opened.enter_context(closing(scan)), feed

    def _scanned(self, perceiver: Perceiver) -> Feed:
        with running(self.source, perceiver) as scenes:
            for frame, scene in scenes:
                yield frame.due_s, frame_record(frame, scene, with_maps=True)

    def _load(self, results: ResultsFile) -> None:
        if (name := results.header.get("source")) != as_text(self.source.name):
            raise SourceError(results.path, f"it holds the results of {name}, not of this source")

        camera = results.camera

        def feed() -> Feed:
            for record in results:
                try:
                    time_s = scene_from(record, camera).time_s
                except (KeyError, TypeError, ValueError) as error:
                    cause = f"its frame {record['frame']} is damaged"
                    raise SourceError(results.path, cause) from error
                yield record["frame"] * STILL_SHOWN_S if time_s is None else time_s, record

        self.results = results.path
        self._start(Scan(camera), feed())
