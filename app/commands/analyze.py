"""`roadsight analyze`."""

import os
import sys
import time
from collections import Counter
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter, validators

from app.errors import DAMAGED
from app.options import PipelineOptions
from app.outputs import KINDS, Outputs
from app.signals import stopping_tidily
from app.terminal import Terminal
from app.typed import names_folder, output_path
from recordings import OutputError, Source
from recordings.outputs.staging import is_stream


def analyze(
    source: str,
    /,
    *more: str,
    output: Annotated[str | None, Parameter(alias="-o")] = None,
    video: Path | None = None,
    depth: Path | None = None,
    recursive: Annotated[bool, Parameter(alias="-r", negative=())] = False,
    location: Annotated[bool, Parameter(negative=())] = False,
    workers: Annotated[int | None, Parameter(validator=validators.Number(gte=1, lte=256))] = None,
    scheduler: str | None = None,
    options: PipelineOptions = PipelineOptions(),
) -> None:
    """Write results for every frame, without a window.

    Parameters
    ----------
    source
        A video, an image, a folder of images, a recording or "demo"; or a camera number or a
        stream URL, which runs until Ctrl+C.
    more
        Further sources. With these or with --recursive, -o, --video and --depth name folders,
        and running the command again carries on where it stopped.
    output
        The results, as JSON Lines; or, by its suffix, as .csv or .mcap. Use - for standard
        output, or end with / for a folder, as with several sources.
    video
        An annotated MP4.
    depth
        A folder for one 16-bit PNG a frame, in metres x 256.
    recursive
        Search folders for videos and recordings.
    location
        Include GPS positions in one source's results.
    workers
        How many sources to analyse at once. Default: one for every four cores.
    scheduler
        The address of a Dask scheduler whose workers see the same files.
    """
    results = output_path(output) if output else None
    if more or recursive or (output and names_folder(output)):
        if location:
            sys.exit("--location applies to one source, with -o naming a file.")
        _analyze_many(
            [source, *more], recursive, (results, video, depth), workers, scheduler, options
        )
        return
    if workers or scheduler:
        sys.exit("--workers and --scheduler share out several sources, or a --recursive search.")
    if not (output or video or depth):
        sys.exit("Say what to write: -o RESULTS.jsonl, --video OUT.mp4 or --depth FOLDER.")
    if results and results.suffix.lower() == ".mp4":
        raise OutputError(results, "-o names the results; --video names a video")
    if results and os.path.isdir(results):
        raise OutputError(results, f"it is a folder; end it with {os.sep} to write into it")
    if video and video.suffix.lower() != ".mp4":
        raise OutputError(video, "the annotated video's name must end in .mp4")
    outputs = Outputs(
        tuple(path for path in (results, video) if path), depth, shows_location=location
    )
    write_and_report(outputs, options.open(source), options, afresh=True)


def write_and_report(
    outputs: Outputs, source: Source, options: PipelineOptions, *, afresh: bool
) -> None:
    started = time.perf_counter()
    with stopping_tidily(source), Terminal() as terminal:
        count = outputs.write(source, options, terminal, afresh=afresh)
    dataset = outputs.dataset[1] if outputs.dataset else None
    written = ", ".join(
        _place_of(path) for path in (*outputs.files, outputs.depth, dataset) if path
    )
    frames = "1 frame" if count == 1 else f"{count} frames"
    terminal.note(f"Wrote {frames} in {time.perf_counter() - started:.1f} s to {written}")
    if source.damage:
        sys.exit(DAMAGED)


def _place_of(path: Path) -> str:
    return "standard output" if path == Path("-") else str(path.absolute())


def _analyze_many(
    typed: list[str],
    recursive: bool,
    paths: tuple[Path | None, ...],
    workers: int | None,
    scheduler: str | None,
    options: PipelineOptions,
) -> None:
    from app import batch  # here, so that one source does not pay for importing it

    for folder in filter(None, paths):
        is_file = is_stream(folder) or os.path.lexists(folder) or folder.suffix.lower() in KINDS
        if is_file and not os.path.isdir(folder):
            cause = "with several sources, or a folder of results, each output names a folder"
            raise OutputError(folder, cause)
    results, videos, depth = (path and Path(os.path.realpath(path)) for path in paths)
    if results is None:
        sys.exit("With several sources, name a folder for the results: -o FOLDER.")
    if options.gps:
        sys.exit("--gps names one drive's log; with several sources, put each beside its video.")
    if workers and scheduler:
        sys.exit("Give --workers or --scheduler; a cluster has its own workers.")
    # Results may go anywhere, even among the videos. Annotated videos must not be found as drives.
    sources = batch.find_sources(typed, recursive, set(filter(None, (videos, depth))))
    with stopping_tidily(), Terminal() as terminal:
        outcomes = batch.analyze_all(
            sources,
            batch.Folders(results, videos, depth),
            options,
            batch.Workers(workers, scheduler),
            terminal,
        )
    counts = Counter(each.status for each in outcomes)
    tally = ", ".join(f"{count} {status}" for status, count in sorted(counts.items()))
    if damaged := sum(bool(each.damage) for each in outcomes):
        tally += f" ({damaged} damaged)"
    terminal.note(f"{tally}; see {results / batch.SUMMARY}")
    if counts["failed"]:
        sys.exit(1)
    if damaged:
        sys.exit(DAMAGED)
