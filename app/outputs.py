"""Writes a source's Scenes to files, for `analyze`, `export` and the window alike."""

import importlib.util
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import CancelledError
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import cv2

from app.options import PipelineOptions
from app.overlay import Style, annotate, fit_within
from app.session.analysis import Analysis
from calibration.arrays import Size
from perception import Frame, Scene
from perception.extras import install_command
from perception.reporting import Reporter
from recordings import Damage, OutputError, Source, SourceError
from recordings.outputs.depth_maps import depth_writer, maps_in, still_depth_path
from recordings.outputs.results import Describer, SceneWriter, results_writer
from recordings.outputs.staging import Staging, check_outputs, is_stream, writing
from recordings.outputs.tables import csv_writer
from recordings.outputs.video_writer import (
    FRAGMENTED,
    INDEX_FIRST,
    QUICK_AND_CLEAN,
    VideoEncoder,
    even_size,
)
from recordings.sources.stills import Stills
from recordings.sources.video.decoder import ASSUMED_RATE

MAX_VIDEO_SIDE = 4096  # beyond this, browsers refuse H.264
KINDS = {".mp4": "Annotated video", ".jsonl": "Results", ".csv": "Objects", ".mcap": "Foxglove log"}
ALSO_RESULTS = (".ndjson", ".txt", ".log", "")  # these promise no other format
MOST_DAMAGE_SAID = 10  # the results list it all


@dataclass(frozen=True)
class Outputs:
    files: tuple[Path, ...]  # each one's suffix says what it holds
    depth: Path | None = None
    style: Style = Style()
    header: Mapping[str, object] = field(default_factory=dict)  # added to the results' own
    comment: str = ""  # stored in the video and in each depth map
    may_replace: Callable[[Path], bool] = lambda _: True  # or the earlier file is set aside
    says_damage: bool = True

    def write(
        self, source: Source, options: PipelineOptions, reporter: Reporter, *, afresh: bool
    ) -> int:
        """Returns the number of frames. What a live source gave is kept, however it ends."""
        self._check(source, options)
        count = 0
        with Staging(self.may_replace, reporter) as staging, ExitStack() as stack:
            partials = {path: staging.add(path) for path in self.files}
            tell = _teller(source, reporter)
            analysis = Analysis(source, options, reporter, afresh=afresh)
            describe = stack.enter_context(closing(analysis)).describe
            scenes = stack.enter_context(analysis.scenes())
            opened = {
                path: self._writer(path, partials[path], source, describe) for path in partials
            }
            if self.depth:
                opened[self.depth] = self._depth_writer(self.depth, source, reporter)
            writers = [stack.enter_context(_blaming(*each)) for each in opened.items()]
            try:
                for frame, scene in scenes:
                    for write in writers:
                        write(frame, scene)
                    count += 1
                    staging.keeps_unfinished = source.is_live
                    tell()
                    if not reporter.progress(
                        source.name, min(count / (source.frame_count or 1e9), 0.999)
                    ):
                        raise CancelledError
            except KeyboardInterrupt:
                if not (source.is_live and count):
                    raise
            if not count:
                raise SourceError(source.name, "it gave no frames")
        tell()
        if source.damage and self.says_damage:
            reporter.notice(describe_damage(source.damage))
        return count

    def _check(self, source: Source, options: PipelineOptions) -> None:
        depth, outputs = self.depth, list(self.files)
        if depth:
            stills = source.files if isinstance(source, Stills) else ()
            outputs += [depth, *(still_depth_path(depth, still.name) for still in stills)]
        check_outputs(outputs, [*source.files, *options.files])
        if depth and (is_stream(depth) or os.path.isfile(depth)):
            raise OutputError(depth, "--depth names a folder, and that is a file")
        for path in self.files:
            suffix = path.suffix.lower()
            if suffix not in {*KINDS, *ALSO_RESULTS} and not is_stream(path):
                raise OutputError(path, f"its name must end in one of {', '.join(KINDS)}")
            if suffix == ".mcap" and importlib.util.find_spec("foxglove") is None:
                remedy = f"in the checkout, run {install_command('mcap')}"
                raise OutputError(path, f"MCAP needs an extra; {remedy}")

    def _writer(
        self, path: Path, partial: Path, source: Source, describe: Describer
    ) -> AbstractContextManager[SceneWriter]:
        match path.suffix.lower():
            case ".mp4":
                return _annotated_video(partial, source, self.style, self.comment)
            case ".csv":
                return csv_writer(partial)
            case ".mcap":
                from recordings.outputs.foxglove_log import mcap_writer

                return mcap_writer(partial, source)
        return results_writer(partial, lambda scene: {**describe(scene), **self.header}, source)

    def _depth_writer(
        self, folder: Path, source: Source, reporter: Reporter
    ) -> AbstractContextManager[SceneWriter]:
        # One photo's map joins the others, so that a loop over photos can share a folder.
        is_one_photo = isinstance(source, Stills) and os.path.isfile(source.identity)
        with writing(folder):
            earlier = [] if is_one_photo else maps_in(folder)
        return depth_writer(folder, earlier, self.may_replace, reporter, self.comment)


def describe_damage(damage: Sequence[Damage]) -> str:
    more = len(damage) - MOST_DAMAGE_SAID
    rest = [f"And {more} more."] if more > 0 else []
    return "\n".join([*map(str, damage[:MOST_DAMAGE_SAID]), *rest])


def _teller(source: Source, reporter: Reporter) -> Callable[[], None]:
    """Passes each of the source's notices on once. Some arise only as it is read."""
    told = 0

    def tell() -> None:
        nonlocal told
        for sentence in source.notices[told:]:
            reporter.note(sentence)
            told += 1

    return tell


@contextmanager
def _blaming(path: Path, writer: AbstractContextManager[SceneWriter]) -> Iterator[SceneWriter]:
    """So that a failure names the output that failed, and not another that is open."""
    with writing(path), writer as write:
        yield writing(path)(write)


@contextmanager
def _annotated_video(
    path: Path, source: Source, style: Style, comment: str
) -> Iterator[SceneWriter]:
    """The first frame sets the size; a later one of another shape gets black bars."""
    rate = (
        source.frame_count / source.duration_s
        if source.frame_count and source.duration_s
        else ASSUMED_RATE
    )
    size: Size | None = None
    layout = FRAGMENTED if source.is_live else INDEX_FIRST
    with closing(VideoEncoder(path, rate, QUICK_AND_CLEAN, layout, comment)) as encoder:

        def write(frame: Frame, scene: Scene) -> None:
            nonlocal size
            limit = (min(scene.size[0], MAX_VIDEO_SIDE), min(scene.size[1], MAX_VIDEO_SIDE))
            size = size or even_size(fit_within(scene.size, limit))
            image = annotate(frame, scene, fit_within(scene.size, size), style)
            across, down = size[0] - image.shape[1], size[1] - image.shape[0]
            if across or down:
                bars = (down // 2, down - down // 2, across // 2, across - across // 2)
                image = cv2.copyMakeBorder(image, *bars, cv2.BORDER_CONSTANT)
            encoder.write(image, frame.due_s)

        yield write
