"""Writes a source's Scenes to files, for `analyze`, `export` and the window alike."""

import importlib.util
import math
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import CancelledError
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import Path

from app.annotated_video import annotated_video
from app.options import PipelineOptions
from app.overlay import Style
from app.overlay.hiding import HIDDEN_FROM_SCORE
from app.report import report_writer
from app.session.analysis import Analysis
from perception import Frame
from perception.extras import install_command
from perception.reporting import Reporter
from recordings import Damage, OutputError, Source, SourceError
from recordings.outputs.datasets import WRITERS, Format
from recordings.outputs.depth_maps import depth_writer, maps_in, still_depth_path
from recordings.outputs.results import Describer, SceneWriter, results_writer
from recordings.outputs.staging import Staging, check_outputs, is_stream, staged_folder, writing
from recordings.outputs.tables import csv_writer, frames_writer
from recordings.sources.base import SAME_TIME_S
from recordings.sources.stills import Stills

REPORT, BY_FRAME = ".html", ".frames.csv"
KINDS = {
    ".mp4": "Annotated video",
    ".jsonl": "Results",
    ".csv": "Objects",
    BY_FRAME: "A row for each frame",
    ".mcap": "Foxglove log",
    REPORT: "Report",
}
HIDDEN_ONLY_IN = f"faces and plates are hidden only in .mp4 and {REPORT}"
WHOLE = (0.0, math.inf)
WARM_UP_S = 3.0  # before an excerpt, so that its first frame has speeds and warnings
ALSO_RESULTS = (".ndjson", ".txt", ".log", "")  # these promise no other format
MOST_DAMAGE_SAID = 10  # the results list it all


@dataclass(frozen=True)
class Outputs:
    files: tuple[Path, ...]  # each one's suffix says what it holds
    depth: Path | None = None
    style: Style = Style()
    dataset: tuple[Format, Path] | None = None
    header: Mapping[str, object] = field(default_factory=dict)  # added to the results' own
    comment: str = ""  # stored in the video and in each depth map
    may_replace: Callable[[Path], bool] = lambda _: True  # or the earlier file is set aside
    says_damage: bool = True
    span_s: tuple[float, float] = WHOLE
    lead_in: Iterable[Frame] = ()  # analysed before the source's first frame, and not written
    shows_rear: bool = False
    shows_location: bool = False
    reuses_scan: bool = False

    def write(
        self, source: Source, options: PipelineOptions, reporter: Reporter, *, afresh: bool
    ) -> int:
        """Returns the number of frames. What a live source gave is kept, however it ends."""
        self._check(source, options)
        count, (start_s, end_s) = 0, self.span_s
        with Staging(self.may_replace, reporter) as staging, ExitStack() as stack:
            partials = {path: staging.add(path) for path in self.files}
            tell = _teller(source, reporter)
            shown = options.thresholds().min_score
            if self.style.hides_identities:  # which a recording's results hold too few boxes for
                options, afresh = replace(options, min_score=min(shown, HIDDEN_FROM_SCORE)), True
            analysis = stack.enter_context(Analysis(source, options, reporter, afresh=afresh))
            analysis.prepare(reuses_scan=self.reuses_scan)
            describe, analysis.shows_rear = analysis.describe, self.shows_rear
            from_s = max(start_s - WARM_UP_S, 0.0)
            scenes = stack.enter_context(analysis.scenes(from_s, lead_in=self.lead_in))
            opened = {
                path: self._writer(path, partials[path], source, describe, shown)
                for path in partials
            }
            if self.depth:
                opened[self.depth] = self._depth_writer(self.depth, source, reporter)
            if self.dataset:
                kind, folder = self.dataset
                opened[folder] = WRITERS[kind](stack.enter_context(staged_folder(folder)))
            writers = [stack.enter_context(_blaming(*each)) for each in opened.items()]
            try:
                for frame, scene in takewhile(lambda pair: pair[0].due_s <= end_s, scenes):
                    if frame.due_s < start_s - SAME_TIME_S:
                        continue
                    if analysis.scan or analysis.perceiver is None:  # they hold weaker objects too
                        scene = scene.above_score(options.min_score or 0.0)
                    for write in writers:
                        write(frame, scene)
                    count += 1
                    staging.keeps_unfinished = source.is_live
                    tell()
                    length_s = min(end_s, source.duration_s or math.inf) - start_s
                    share = (frame.due_s - start_s) / max(length_s, SAME_TIME_S)
                    if not reporter.progress(source.name, min(max(share, 0.001), 0.999)):
                        raise CancelledError
            except KeyboardInterrupt:
                if not (source.is_live and count):
                    raise
            if not count:
                within = "" if self.span_s == WHOLE else " between those times"
                raise SourceError(source.name, f"it gave no frames{within}")
        tell()
        if source.damage and self.says_damage:
            reporter.notice(describe_damage(source.damage))
        return count

    def _check(self, source: Source, options: PipelineOptions) -> None:
        depth, outputs = self.depth, list(self.files)
        if depth:
            stills = source.files if isinstance(source, Stills) else ()
            outputs += [depth, *(still_depth_path(depth, still.name) for still in stills)]
        check_outputs(outputs, [*source.files, *source.side_files, *options.files])
        if depth and (is_stream(depth) or os.path.isfile(depth)):
            raise OutputError(depth, "--depth names a folder, and that is a file")
        if self.dataset and self.style.hides_identities:
            raise OutputError(self.dataset[1], HIDDEN_ONLY_IN)
        if self.shows_rear and self.style.hides_identities and source.rear:
            raise OutputError(outputs[0], "faces and plates cannot be hidden in the rear view")
        for path in self.files:
            suffix = path.suffix.lower()
            if suffix not in {*KINDS, *ALSO_RESULTS} and not is_stream(path):
                raise OutputError(path, f"its name must end in one of {', '.join(KINDS)}")
            if self.style.hides_identities and suffix not in (".mp4", REPORT):
                raise OutputError(path, HIDDEN_ONLY_IN)
            if suffix == ".mcap" and importlib.util.find_spec("foxglove") is None:
                remedy = f"in the checkout, run {install_command('mcap')}"
                raise OutputError(path, f"MCAP needs an extra; {remedy}")

    def _writer(
        self, path: Path, partial: Path, source: Source, describe: Describer, min_score: float
    ) -> AbstractContextManager[SceneWriter]:
        style = self.style
        if style.hides_identities:
            style = replace(style, min_score=max(style.min_score, min_score))
        match path.suffix.lower():
            case ".mp4":
                return annotated_video(partial, source, style, self.span_s[0], self.comment)
            case ".html":
                return report_writer(partial, source, style, self.shows_location)
            case ".csv":
                is_by_frame = path.name.lower().endswith(BY_FRAME)
                return frames_writer(partial) if is_by_frame else csv_writer(partial)
            case ".mcap":
                from recordings.outputs.foxglove_log import mcap_writer

                return mcap_writer(partial, source)
        return results_writer(
            partial, lambda scene: {**describe(scene), **self.header}, source, self.shows_location
        )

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
