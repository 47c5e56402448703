"""Writes a source's Scenes to files, for `analyze`, `export` and the window alike."""

import importlib.util
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import cv2

from app.options import PipelineOptions
from app.overlay import Style, annotate, fit_within
from app.scenes import every_scene
from calibration.arrays import Size
from perception import Frame, Scene
from perception.extras import install_command
from perception.reporting import Reporter
from recordings import OutputError, Source
from recordings.decoding import ASSUMED_RATE
from recordings.depth_maps import still_depth_path, write_depth_map
from recordings.results import Describer, SceneWriter, results_writer
from recordings.staging import check_outputs
from recordings.stills import IMAGE_SUFFIXES, Stills
from recordings.tables import csv_writer
from recordings.video import VIDEO_SUFFIXES
from recordings.video_writer import even_size, video_writer

MAX_VIDEO_SIDE = 4096  # beyond this, browsers refuse H.264
KINDS = {".mp4": "Annotated video", ".jsonl": "Results", ".csv": "Objects", ".mcap": "Foxglove log"}


class CancelledError(Exception):
    """The user stopped the work. No output has appeared or changed."""


@dataclass(frozen=True)
class Outputs:
    files: tuple[Path, ...]  # each one's suffix says what it holds; any other suffix, the results
    depth: Path | None = None
    style: Style = Style()
    header: Mapping[str, object] = field(default_factory=dict)  # added to the results' own

    def write(
        self, source: Source, options: PipelineOptions, reporter: Reporter, *, afresh: bool
    ) -> int:
        """Returns the number of frames. Ctrl+C ends a live source, and keeps what it gave."""
        self._check(source, options)
        count = 0
        with ExitStack() as stack:
            scenes, describe = stack.enter_context(
                every_scene(source, options, reporter, afresh=afresh)
            )
            writers = [
                stack.enter_context(self._writer(path, source, describe)) for path in self.files
            ]
            if self.depth:
                writers.append(partial(write_depth_map, self.depth))
            try:
                for count, (frame, scene) in enumerate(scenes, 1):
                    for write in writers:
                        write(frame, scene)
                    if not reporter.progress(
                        source.name, min(count / (source.frame_count or 1e9), 0.999)
                    ):
                        raise CancelledError
            except KeyboardInterrupt:
                if not (source.is_live and count):
                    raise
        return count

    def _check(self, source: Source, options: PipelineOptions) -> None:
        depth, outputs = self.depth, list(self.files)
        if depth:
            stills = source.files if isinstance(source, Stills) else ()
            outputs += [depth, *(still_depth_path(depth, still.name) for still in stills)]
        check_outputs(outputs, [*source.files, *options.files])
        if depth and depth.exists() and not depth.is_dir():
            raise OutputError(depth, "--depth names a folder, and that is a file")
        for path in self.files:
            if path.suffix.lower() in (VIDEO_SUFFIXES | IMAGE_SUFFIXES) - {".mp4"}:
                raise OutputError(path, f"its name must end in one of {', '.join(KINDS)}")
            if path.suffix.lower() == ".mcap" and importlib.util.find_spec("foxglove") is None:
                remedy = f"in the checkout, run {install_command('mcap')}"
                raise OutputError(path, f"MCAP needs an extra; {remedy}")

    def _writer(
        self, path: Path, source: Source, describe: Describer
    ) -> AbstractContextManager[SceneWriter]:
        match path.suffix.lower():
            case ".mp4":
                return _annotated_video(path, source, self.style)
            case ".csv":
                return csv_writer(path)
            case ".mcap":
                from recordings.foxglove_log import mcap_writer

                return mcap_writer(path)
        return results_writer(path, lambda scene: {**describe(scene), **self.header})


@contextmanager
def _annotated_video(path: Path, source: Source, style: Style) -> Iterator[SceneWriter]:
    """The first frame sets the size; a later one of another shape gets black bars."""
    rate = (
        source.frame_count / source.duration_s
        if source.frame_count and source.duration_s
        else ASSUMED_RATE
    )
    size: Size | None = None
    with video_writer(path, rate) as write_image:

        def write(frame: Frame, scene: Scene) -> None:
            nonlocal size
            limit = (min(scene.size[0], MAX_VIDEO_SIDE), min(scene.size[1], MAX_VIDEO_SIDE))
            size = size or even_size(fit_within(scene.size, limit))
            image = annotate(frame, scene, fit_within(scene.size, size), style)
            across, down = size[0] - image.shape[1], size[1] - image.shape[0]
            if across or down:
                bars = (down // 2, down - down // 2, across // 2, across - across // 2)
                image = cv2.copyMakeBorder(image, *bars, cv2.BORDER_CONSTANT)
            write_image(image, frame.due_s)

        yield write
