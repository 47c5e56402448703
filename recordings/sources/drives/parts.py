"""One file of a drive, known from its name and its header alone."""

import functools
import os
import re
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from recordings.errors import SourceError
from recordings.sources.video.card_names import faces_ahead, filmed_at
from recordings.sources.video.containers import open_container
from recordings.sources.video.decoder import video_stream
from recordings.sources.video.file import VIDEO_SUFFIXES, stated_length_s

MOST_FILES, DEEPEST = 20_000, 3  # a card has a few thousand, in folders such as DCIM/Movie/RO


@dataclass(frozen=True)
class Part:
    path: Path
    filmed_at: datetime | None = None  # by its name, in the camera's own time
    length_s: float | None = None  # None if it cannot be read
    stamp_s: float = 0.0  # of its first frame; in some formats they run on from file to file
    encoding: object = None

    @property
    def place(self) -> tuple[datetime, str]:
        """By time, and then in natural order."""
        return self.filmed_at or datetime.max, re.sub(
            r"\d+", lambda n: n[0].zfill(24), str(self.path)
        )


def videos_in(folder: Path) -> list[Path]:
    """Hidden files, and recordings, are left out."""
    found: list[Path] = []
    for parent, folders, files in os.walk(folder):
        is_deepest = len(Path(parent).relative_to(folder).parts) >= DEEPEST
        folders[:] = [
            name
            for name in folders
            if not (is_deepest or name[0] == "." or name.endswith(".roadsight"))
        ]
        found += (
            Path(parent, name)
            for name in files
            if name[0] != "." and Path(name).suffix.lower() in VIDEO_SUFFIXES
        )
        if len(found) > MOST_FILES:
            raise SourceError(folder, f"it holds over {MOST_FILES:,} videos")
    return found


def front_parts(paths: Iterable[Path], track: int | None) -> Iterator[Part]:
    """In order, without a rear or cabin camera's, unless there are no others."""
    paths = list(paths)
    parts = [Part(path, filmed_at(path.name)) for path in [*filter(faces_ahead, paths)] or paths]
    with ThreadPoolExecutor(thread_name_prefix="probe") as workers:
        yield from workers.map(
            lambda part: _probed(part, track), sorted(parts, key=lambda p: p.place)
        )


def _probed(part: Part, track: int | None) -> Part:
    try:
        status = part.path.stat()
    except OSError:
        return part
    return _read_header(part, track, (status.st_ino, status.st_size, status.st_mtime_ns))


@functools.lru_cache(MOST_FILES)  # a card is listed to choose from, and then again to open
def _read_header(part: Part, track: int | None, _version: object) -> Part:
    with suppress(SourceError), open_container(part.path, is_glance=True) as container:
        stream = video_stream(container, part.path, track or 1)
        return replace(
            part,
            length_s=stated_length_s(stream),
            stamp_s=float((stream.start_time or 0) * (stream.time_base or 0)),
            encoding=(
                stream.codec_context.name,
                stream.codec_context.width,
                stream.codec_context.height,
            ),
        )
    return part
