"""A source's frames with their Scenes: from the pipeline, or as a recording stored them."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, nullcontext
from dataclasses import replace
from itertools import islice

from app.options import PipelineOptions
from perception import Frame, Perceiver, Scene
from perception.pipeline import Pipeline, SceneMemory
from perception.reporting import Reporter
from perception.thresholds import WEAKEST_SCORE
from recordings import Source
from recordings.outputs.results import Describer, describer
from recordings.sources.sampling import sample_frames
from recordings.store.recording import Recording
from recordings.store.scene_cache import SceneCache

Scenes = Iterable[tuple[Frame, Scene]]
Preview = Callable[[Frame], object]


class Analysis:
    """The one place that chooses between stored and fresh results.

    One Perceiver serves every seek and reconnection, so what it has learned of the camera stays.
    """

    def __init__(
        self,
        source: Source,
        options: PipelineOptions,
        reporter: Reporter,
        *,
        afresh: bool = False,
        interactive: bool = False,
        preview: Preview = lambda _: None,
    ) -> None:
        """A recording gives its stored results unless `afresh`.

        When `interactive`, someone is watching who may seek, or lower the score threshold.
        `preview` is given a file's first frame, to show while the rest is looked through.
        """
        self.source = source
        self.perceiver: Perceiver | None = None  # None for stored results
        self._opened = ExitStack()
        self._cache: SceneCache | None = None
        self._last_live: Frame | None = None
        if isinstance(source, Recording) and not afresh:
            self.camera = source.camera
            self.describe: Describer = lambda _: source.header
            return
        if interactive:
            options = replace(options, min_score=min(options.thresholds().min_score, WEAKEST_SCORE))
        perceiver = options.perceiver(source, reporter, live=interactive)
        self.perceiver = self._opened.enter_context(perceiver)
        if source.files:
            with ExitStack() as unless_done:
                unless_done.callback(self.close)
                look_through(source, perceiver, reporter, preview)
                unless_done.pop_all()
        self.camera, self.describe = perceiver.camera, describer(source.name, perceiver)
        if interactive and not source.is_live:
            self._cache = self._opened.enter_context(closing(SceneCache(self.camera)))

    def close(self) -> None:
        self._opened.close()

    def scenes(
        self, start_s: float = 0.0, is_wanted: Callable[[Frame], bool] = lambda _: True
    ) -> AbstractContextManager[Scenes]:
        """From the frame that is showing at `start_s`. Unwanted frames are not analysed."""
        if self.perceiver is None:
            assert isinstance(self.source, Recording)
            return nullcontext(pair for pair in self.source.replay(start_s) if is_wanted(pair[0]))
        frames = self.source.frames(start_s)
        if self.source.is_live:
            frames = self._continuing(frames)
        return running(self.source, self.perceiver, filter(is_wanted, frames), self._cache)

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
            yield self._last_live


def look_through(
    source: Source, perceiver: Perceiver, reporter: Reporter, preview: Preview = lambda _: None
) -> None:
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
