"""`roadsight analyze`."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated

import cv2
from cyclopts import Parameter

from app.options import PipelineOptions
from app.overlay import annotate, fit_within
from app.terminal import Terminal
from calibration.arrays import Size
from perception import Frame, Scene
from perception.pipeline import Pipeline
from recordings import OutputError, Source, open_source
from recordings.depth_maps import still_depth_path, write_depth_map
from recordings.results import SceneWriter, results_writer
from recordings.staging import check_outputs
from recordings.stills import IMAGE_SUFFIXES, STILL_SHOWN_S, Stills
from recordings.video import ASSUMED_RATE, VIDEO_SUFFIXES
from recordings.video_writer import even_size, video_writer

MAX_VIDEO_SIDE = 4096  # beyond this, browsers refuse H.264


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
        A video, an image, a folder of images, or "demo".
    output
        The results, as JSON Lines.
    video
        An annotated MP4.
    depth
        A folder for one 16-bit PNG a frame, in metres x 256.
    """
    if not (output or video or depth):
        sys.exit("Say what to write: -o RESULTS.jsonl, --video OUT.mp4 or --depth FOLDER.")
    opened = open_source(source, options.fps)
    _check_outputs(opened, options, output, video, depth)

    started, count = time.perf_counter(), 0
    with ExitStack() as stack:
        terminal = stack.enter_context(Terminal())
        perceiver = stack.enter_context(options.perceiver(terminal))
        writers: list[SceneWriter] = []
        if output:
            writers.append(stack.enter_context(results_writer(output, opened, perceiver)))
        if video:
            writers.append(stack.enter_context(_annotated_video(video, opened)))
        if depth:
            writers.append(partial(write_depth_map, depth))
        pipeline = stack.enter_context(Pipeline(opened.frames(), perceiver))
        for frame, scene in terminal.track(pipeline, opened.name, opened.frame_count):
            for write in writers:
                write(frame, scene)
            count += 1

    rate = count / (time.perf_counter() - started)
    written = ", ".join(str(path.absolute()) for path in (output, video, depth) if path)
    frames = "1 frame" if count == 1 else f"{count} frames"
    print(f"Analysed {frames} at {rate:.0f} a second. Wrote {written}", file=sys.stderr)


def _check_outputs(
    source: Source,
    options: PipelineOptions,
    output: Path | None,
    video: Path | None,
    depth: Path | None,
) -> None:
    outputs = [path for path in (output, video, depth) if path]
    if depth and isinstance(source, Stills):
        outputs += [still_depth_path(depth, still.name) for still in source.files]
    check_outputs(outputs, source.files + options.files)
    if output and output.suffix.lower() in VIDEO_SUFFIXES | IMAGE_SUFFIXES:
        raise OutputError(output, "-o names the JSON Lines results; --video names a video")
    if video and video.suffix.lower() != ".mp4":
        raise OutputError(video, "the annotated video's name must end in .mp4")
    if depth and depth.exists() and not depth.is_dir():
        raise OutputError(depth, "--depth names a folder, and that is a file")


@contextmanager
def _annotated_video(path: Path, source: Source) -> Iterator[SceneWriter]:
    """The first frame sets the size; a later one of another shape gets black bars."""
    rate = 1 / STILL_SHOWN_S if isinstance(source, Stills) else ASSUMED_RATE
    if source.frame_count and source.duration_s:
        rate = source.frame_count / source.duration_s
    size: Size | None = None
    with video_writer(path, rate) as write_image:

        def write(frame: Frame, scene: Scene) -> None:
            nonlocal size
            limit = (min(scene.size[0], MAX_VIDEO_SIDE), min(scene.size[1], MAX_VIDEO_SIDE))
            size = size or even_size(fit_within(scene.size, limit))
            image = annotate(frame, scene, fit_within(scene.size, size))
            across, down = size[0] - image.shape[1], size[1] - image.shape[0]
            if across or down:
                bars = (down // 2, down - down // 2, across // 2, across - across // 2)
                image = cv2.copyMakeBorder(image, *bars, cv2.BORDER_CONSTANT)
            write_image(
                image, frame.index * STILL_SHOWN_S if frame.time_s is None else frame.time_s
            )

        yield write
