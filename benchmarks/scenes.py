"""A whole video's Scenes, and when each warning first came."""

from collections.abc import Callable
from pathlib import Path

from calibration import Camera
from perception import Frame, Perceiver, Scene
from perception.pipeline import Pipeline
from recordings import open_source
from recordings.sources.sampling import sample_frames


def scenes_of(
    source: str | Path,
    camera: Camera | None = None,
    reframe: Callable[[Frame], Frame] = lambda frame: frame,
) -> list[Scene]:
    opened = open_source(source)
    with Perceiver(camera, overlap=True) as perceiver:
        perceiver.look_through(map(reframe, sample_frames(opened)))
        with Pipeline(map(reframe, opened.frames()), perceiver) as pipeline:
            return [scene for _, scene in pipeline]


def first_warnings(scenes: list[Scene]) -> dict[str, float]:
    first: dict[str, float] = {}
    for scene in scenes:
        for name in scene.warnings:
            first.setdefault(name, scene.time_s or 0.0)
    return first
