"""Gives a video the GPS track that its camera stored."""

import functools
from pathlib import Path

from recordings.errors import SourceError
from recordings.sources.gps.embedded import read_embedded
from recordings.sources.gps.logs import logs_beside, read_log
from recordings.sources.gps.track import GpsTrack, Point
from recordings.sources.video.card_names import filmed_at
from recordings.sources.video.file import VideoFile


def find_gps(video: VideoFile) -> None:
    """ExifTool takes a moment, so it is asked only about a file that may well have some."""
    (path,), points = video.files, []
    video.side_files = tuple(logs_beside(path))
    try:
        if video.side_files:
            points = read_log(video.side_files[0])
        elif video.has_data_tracks or filmed_at(path.name):
            points = _embedded(path, path.stat().st_mtime_ns)
    except (SourceError, OSError) as error:
        video.notices.append(f"{error} Speed is taken from the picture.")
    video.gps = GpsTrack.of(points, filmed_at(path.name), video.duration_s)


@functools.lru_cache(64)  # a drive's files are opened again at each seek
def _embedded(path: Path, _version: int) -> list[Point]:
    return read_embedded(path)
