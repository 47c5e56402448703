"""Roadsight from Python: analyse, draw, and read results. See docs/python.md."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from app.options import PipelineOptions
from app.overlay import Style, annotate
from app.session.analysis import Analysis
from calibration.arrays import Image
from perception import Frame, Scene
from perception.frame import ArrayPicture
from perception.reporting import Reporter
from recordings.store.results_file import ResultsFile

__all__ = ["Frame", "Scene", "analyze", "plot", "read_results"]


def analyze(source: str | int | os.PathLike[str], **options: Any) -> Iterator[tuple[Frame, Scene]]:
    """Each frame with its Scene, as `roadsight analyze` gives them, and with the same options."""
    given = PipelineOptions.of(options)
    opened = given.open(Path(source) if isinstance(source, os.PathLike) else str(source))
    with Analysis(opened, given, Reporter(), afresh=True) as analysis:
        analysis.prepare()
        with analysis.scenes() as scenes:
            yield from scenes


def plot(picture: Frame | Image, scene: Scene, *, panels: bool = False) -> Image:
    """A new BGR array, with the Scene drawn on it. `panels` gives the presentation layout."""
    frame = picture if isinstance(picture, Frame) else Frame(ArrayPicture(picture))
    return annotate(frame, scene, (1280, 720) if panels else scene.size, Style(has_panels=panels))


def read_results(path: str | os.PathLike[str]) -> list[dict[str, Any]]:
    """A dictionary for each frame of a results file, as `pandas.DataFrame` takes them."""
    return list(ResultsFile(Path(path)))
