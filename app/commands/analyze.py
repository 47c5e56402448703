"""`roadsight analyze`."""

import sys
import time
from collections import Counter
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter, validators

from app.options import PipelineOptions
from app.outputs import KINDS, Outputs
from app.terminal import Terminal
from recordings import OutputError, Source, open_source


def analyze(
    source: str,
    /,
    *more: str,
    output: Annotated[Path | None, Parameter(alias="-o")] = None,
    video: Path | None = None,
    depth: Path | None = None,
    recursive: Annotated[bool, Parameter(alias="-r", negative=())] = False,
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
        The results, as JSON Lines; or, by its suffix, as .csv or .mcap.
    video
        An annotated MP4.
    depth
        A folder for one 16-bit PNG a frame, in metres x 256.
    recursive
        Search folders for videos and recordings.
    workers
        How many sources to analyse at once. Default: one for every four cores.
    scheduler
        The address of a Dask scheduler whose workers see the same files.
    """
    if more or recursive:
        _analyze_many(
            [source, *more], recursive, (output, video, depth), workers, scheduler, options
        )
        return
    if workers or scheduler:
        sys.exit("--workers and --scheduler share out several sources, or a --recursive search.")
    if not (output or video or depth):
        sys.exit("Say what to write: -o RESULTS.jsonl, --video OUT.mp4 or --depth FOLDER.")
    if output and output.suffix.lower() == ".mp4":
        raise OutputError(output, "-o names the results; --video names a video")
    if video and video.suffix.lower() != ".mp4":
        raise OutputError(video, "the annotated video's name must end in .mp4")
    outputs = Outputs(tuple(path for path in (output, video) if path), depth)
    write_and_report(outputs, open_source(source, options.fps), options, afresh=True)


def write_and_report(
    outputs: Outputs, source: Source, options: PipelineOptions, *, afresh: bool
) -> None:
    started = time.perf_counter()
    with Terminal() as terminal:
        count = outputs.write(source, options, terminal, afresh=afresh)
    written = ", ".join(str(path.absolute()) for path in (*outputs.files, outputs.depth) if path)
    frames = "1 frame" if count == 1 else f"{count} frames"
    print(f"Wrote {frames} in {time.perf_counter() - started:.1f} s to {written}", file=sys.stderr)


def _analyze_many(
    typed: list[str],
    recursive: bool,
    paths: tuple[Path | None, ...],
    workers: int | None,
    scheduler: str | None,
    options: PipelineOptions,
) -> None:
    from app import batch  # here, so that one source does not pay for importing it

    results, videos, depth = (path and path.resolve() for path in paths)
    if results is None:
        sys.exit("With several sources, name a folder for the results: -o FOLDER.")
    if workers and scheduler:
        sys.exit("Give --workers or --scheduler; a cluster has its own workers.")
    outputs = set(filter(None, (results, videos, depth)))
    for folder in outputs:
        if not folder.is_dir() and (folder.exists() or folder.suffix.lower() in KINDS):
            raise OutputError(folder, "with several sources, each output names a folder")
    # Results may go anywhere, even among the videos. Annotated videos must not be found as drives.
    sources = batch.find_sources(typed, recursive, set(filter(None, (videos, depth))))
    with Terminal() as terminal:
        outcomes = batch.analyze_all(
            sources,
            batch.Folders(results, videos, depth),
            options,
            batch.Workers(workers, scheduler),
            terminal,
        )
    counts = Counter(each.status for each in outcomes)
    tally = ", ".join(f"{count} {status}" for status, count in sorted(counts.items()))
    print(f"{tally}; see {results / batch.SUMMARY}", file=sys.stderr)
    if counts["failed"]:
        sys.exit(1)
