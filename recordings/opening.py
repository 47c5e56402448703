"""From what the user typed to a source."""

import os
from pathlib import Path

from recordings.cameras import CAMERA_SOURCE, DEFAULT_MODE, CameraSource
from recordings.errors import SourceError, cause_of
from recordings.recording import Recording, recording_folder
from recordings.source import Source
from recordings.stills import IMAGE_SUFFIXES, Stills, images_in
from recordings.streams import STREAM_URL, Stream, without_secrets
from recordings.video import VideoFile

DEMO = "demo"
DEMO_VIDEO = Path(__file__).with_name("demo.mp4")
DEMO_NAME = "Demo drive (simulated)"
FPS_RANGE = (0.5, 1000.0)


def open_source(
    source: str | Path,
    fps: float | None = None,
    track: int | None = None,
    rotate: int | None = None,
) -> Source:
    """A `Path` is only ever a file or folder. Text may also be "demo", a camera number or a URL.

    `fps` is a video's true rate, or makes a folder of images a sequence. `track` counts a file's
    video tracks from 1. `rotate` turns the picture clockwise, in degrees.
    """
    opened: Source
    if source == DEMO:
        opened = VideoFile(DEMO_VIDEO, DEMO_NAME)
    elif isinstance(source, str) and is_live_name(source):
        opened = _open_live(source)
    else:
        opened = _open_path(Path(source), fps)
    if fps is not None and not isinstance(opened, Stills):
        raise SourceError(opened.name, "--fps applies only to a folder of images")
    return opened


def is_live_name(text: str) -> bool:
    """Whether this names a camera or a stream. Nothing is opened."""
    is_on_disk = os.path.isfile(text) or os.path.isdir(text)
    return not is_on_disk and bool("://" in text or CAMERA_SOURCE.fullmatch(text))


def _open_live(text: str) -> Source:
    if match := CAMERA_SOURCE.fullmatch(text):
        number, *mode = match.groups()
        return CameraSource(
            int(number),
            *(int(given or usual) for given, usual in zip(mode, DEFAULT_MODE, strict=True)),
        )
    if not STREAM_URL.match(text.strip()):
        raise SourceError(
            without_secrets(text), "a stream's address starts with rtsp://, http:// or https://"
        )
    return Stream(text.strip())


def _open_path(path: Path, fps: float | None) -> Source:
    if fps is not None and not FPS_RANGE[0] <= fps <= FPS_RANGE[1]:
        raise SourceError(path, f"--fps must be from {FPS_RANGE[0]:g} to {FPS_RANGE[1]:g}")
    try:
        if folder := recording_folder(path):
            return Recording(folder)
        if path.is_dir():
            return Stills(path, images_in(path), fps)
        if path.stat().st_size == 0:
            raise SourceError(path, "the file is empty")
    except OSError as error:
        raise SourceError(path, cause_of(error)) from error
    if path.suffix.lower() in IMAGE_SUFFIXES:
        return Stills(path, [path], fps)
    return VideoFile(path, path.name)
