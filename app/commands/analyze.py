"""`roadsight analyze`."""

import sys
import time
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from app.options import PipelineOptions
from app.outputs import Outputs
from app.terminal import Terminal
from recordings import OutputError, Source, open_source


def analyze(
    source: str,
    /,
    *,
    output: Annotated[Path | None, Parameter(alias="-o")] = None,
    video: Path | None = None,
    depth: Path | None = None,
    options: PipelineOptions = PipelineOptions(),
) -> None:
    """Write results for every frame, without a window.

    Parameters
    ----------
    source
        A video, an image, a folder of images, a recording or "demo"; or a camera number or a
        stream URL, which runs until Ctrl+C.
    output
        The results, as JSON Lines; or, by its suffix, as .csv or .mcap.
    video
        An annotated MP4.
    depth
        A folder for one 16-bit PNG a frame, in metres x 256.
    """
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
