"""A source's frames with their Scenes: from the pipeline, or as a recording stored them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from app.options import PipelineOptions
from perception import Frame, Perceiver, Scene
from perception.pipeline import Pipeline, SceneMemory
from perception.reporting import Reporter
from recordings import Source
from recordings.recording import Recording
from recordings.results import Describer, describer

Scenes = Iterable[tuple[Frame, Scene]]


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


@contextmanager
def every_scene(
    source: Source, options: PipelineOptions, reporter: Reporter, *, afresh: bool
) -> Iterator[tuple[Scenes, Describer]]:
    if isinstance(source, Recording) and not afresh:
        yield source.replay(), lambda _: source.header
    else:
        with options.perceiver(source, reporter) as perceiver, running(source, perceiver) as scenes:
            yield scenes, describer(source.name, perceiver)
