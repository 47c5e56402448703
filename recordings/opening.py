"""From what the user typed to a source."""

from pathlib import Path

from recordings.errors import SourceError, cause_of
from recordings.source import Source
from recordings.stills import IMAGE_SUFFIXES, Stills, images_in
from recordings.video import VideoFile

DEMO = "demo"
DEMO_VIDEO = Path(__file__).with_name("demo.mp4")
DEMO_NAME = "Demo drive (simulated)"
FPS_RANGE = (0.5, 1000.0)


def open_source(source: str | Path, fps: float | None = None) -> Source:
    """A video, an image, a folder of images, or "demo". `fps` makes a folder a sequence."""
    path = DEMO_VIDEO if source == DEMO else Path(source)
    if fps is not None and not FPS_RANGE[0] <= fps <= FPS_RANGE[1]:
        raise SourceError(path, f"--fps must be from {FPS_RANGE[0]:g} to {FPS_RANGE[1]:g}")
    try:
        if path.is_dir():
            return Stills(path, images_in(path), fps)
        if path.stat().st_size == 0:
            raise SourceError(path, "the file is empty")
    except OSError as error:
        raise SourceError(path, cause_of(error)) from error
    if fps is not None:
        raise SourceError(path, "--fps applies only to a folder of images")
    if path.suffix.lower() in IMAGE_SUFFIXES:
        return Stills(path, [path], None)
    return VideoFile(path, DEMO_NAME if source == DEMO else path.name)
