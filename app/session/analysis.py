"""A source's frames with their Scenes: from the pipeline, a scan, or a recording."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, nullcontext
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import Self

from app.options import PipelineOptions
from perception import Frame, Perceiver, Scene
from perception.pipeline import Pipeline, SceneMemory
from perception.reporting import Reporter
from perception.thresholds import least_detected
from recordings import Source
from recordings.outputs.results import Describer, describer
from recordings.sources.rear import with_rear_view
from recordings.sources.sampling import sample_frames
from recordings.store.recording import Recording
from recordings.store.scans import Scan, scan_file

Scenes = Iterable[tuple[Frame, Scene]]
Preview = Callable[[Frame], object]


class Analysis:
    """The one place that chooses between stored and fresh results.

    One Perceiver serves every seek and reconnection, so what it has learned of the camera stays.
    """

    _KEEPS_UP = False  # with the clock, although the source is a file

    def __init__(
        self, source: Source, options: PipelineOptions, reporter: Reporter, *, afresh: bool = False
    ) -> None:
        """A recording gives its stored results unless `afresh`. Call `prepare` before `scenes`."""
        self.source, self.shows_rear = source, False
        self.perceiver: Perceiver | None = None  # None for stored results
        self.scan: Scan | None = None
        self.on_captured: Callable[[Frame], object] = lambda _: None  # though it may be dropped
        self._options, self._reporter, self._opened = options, reporter, ExitStack()
        self._memory: SceneMemory | None = None
        self._last_live: Frame | None = None
        if isinstance(source, Recording) and not afresh:
            self.camera = source.camera
            self.describe: Describer = lambda _: source.header
        else:
            self.perceiver = perceiver = self._new_perceiver(live=self._KEEPS_UP)
            self.camera, self.describe = perceiver.camera, describer(source.name, perceiver)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    def prepare(self, *, reuses_scan: bool = False) -> None:
        """Look through a file, unless a scan of it was kept that may be used."""
        if self.perceiver and self.source.files and not (reuses_scan and self._take_kept_scan()):
            look_through(self.source, self.perceiver, self._reporter)

    def scenes(
        self,
        start_s: float = 0.0,
        is_wanted: Callable[[Frame], bool] = lambda _: True,
        lead_in: Iterable[Frame] = (),
    ) -> AbstractContextManager[Scenes]:
        """From the frame that is showing at `start_s`. Unwanted frames are not analysed."""
        source = self.source
        if self.perceiver is None:
            assert isinstance(source, Recording)
            return nullcontext(pair for pair in source.replay(start_s) if is_wanted(pair[0]))
        frames: Iterator[Frame] = chain(lead_in, source.frames(start_s))
        frames = filter(is_wanted, self._continuing(frames) if source.is_live else frames)
        if self.shows_rear and source.rear:
            frames = with_rear_view(frames, source.rear)
        return running(source, self.perceiver, frames, self._memory)

    @cached_property
    def scan_file(self) -> Path:
        source, options = self.source, self._options
        options = replace(options, min_score=least_detected(options.thresholds().min_score))
        return scan_file(
            [*source.files, *source.side_files, *options.files], (options, self.camera)
        )

    @property
    def _can_be_scanned(self) -> bool:
        return bool(self.source.files) and self.source.is_sequence

    def _new_perceiver(self, *, live: bool) -> Perceiver:
        perceiver = self._options.perceiver(self.source, self._reporter, live=live)
        return self._opened.enter_context(perceiver)

    def _take_kept_scan(self) -> bool:
        if self._can_be_scanned and (scan := Scan.kept(self.camera, self.scan_file)):
            self._memory = self.scan = self._opened.enter_context(closing(scan))
            self.source.damage[:] = scan.findings.damage
        return self.scan is not None

    def _continuing(self, frames: Iterator[Frame]) -> Iterator[Frame]:
        """A live source that is read again counts from 0. The list of warnings must not."""
        last, first_index, first_s = self._last_live, 0, 0.0
        if last:
            first_index = last.index + 1
            first_s = last.due_s + time.perf_counter() - (last.captured_s or 0.0)
        for frame in frames:
            self._last_live = replace(
                frame, index=first_index + frame.index, time_s=first_s + frame.due_s
            )
            self.on_captured(self._last_live)
            yield self._last_live


def look_through(
    source: Source, perceiver: Perceiver, reporter: Reporter, preview: Preview = lambda _: None
) -> None:
    """`preview` is given the first frame, to show meanwhile."""

    def previewed(frames: Iterator[Frame]) -> Iterator[Frame]:
        for first in islice(frames, 1):
            preview(first)
            yield first
        yield from frames

    with closing(sample_frames(source, reporter)) as frames:
        perceiver.look_through(previewed(frames))


@contextmanager
def running(
    source: Source,
    perceiver: Perceiver,
    frames: Iterable[Frame] | None = None,
    memory: SceneMemory | None = None,
) -> Iterator[Scenes]:
    with Pipeline(
        frames or source.frames(), perceiver, live=source.is_live, memory=memory
    ) as pipeline:
        try:
            yield pipeline
        finally:
            source.interrupt()  # or the pipeline would wait for a silent camera
