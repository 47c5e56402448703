"""Each output of a batch carries digests of what it was made from, so a later run can tell."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

import av
import msgspec

from recordings.outputs.depth_maps import comment_in_map, maps_in
from recordings.store.recording import MAX_LINE_BYTES

SAMPLED_BYTES = 2**16  # from each end of a file; a video's index and its first pictures are there
DIGITS = 16


class Stamp(msgspec.Struct):
    source: str = ""  # of its ends, which is quick and tells one drive from another
    settings: str = ""
    content: str = ""  # of every byte; the first release did not record it

    def is_of_source(self, now: Stamp) -> bool:
        return self.source == now.source and self.content in (now.content, "")

    @property
    def text(self) -> str:
        return msgspec.json.encode({"batch": self}).decode()


class _Stamped(msgspec.Struct):
    batch: Stamp


def stamp_in(output: Path) -> Stamp:
    """Of results, a video or a depth map. Blank for anything that no batch wrote."""
    try:
        return msgspec.json.decode(_stamp_text(output), type=_Stamped).batch
    except msgspec.DecodeError, RecursionError, UnicodeError, OSError, av.FFmpegError:
        return Stamp()


def is_whole(output: Path, stamp: Stamp, frames: int | None) -> bool:
    """Whether a video or a folder of depth maps has this stamp and all its frames."""
    if output.is_dir():
        maps = maps_in(output)
        return len(maps) == frames and stamp_in(maps[0]) == stamp_in(maps[-1]) == stamp
    if stamp_in(output) != stamp:
        return False
    try:
        with _open_video(output) as video:
            return sum(each.size > 0 and not each.is_corrupt for each in video.demux()) == frames
    except av.FFmpegError:
        return False


def digest_of_ends(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in files:
        with path.open("rb") as file:
            digest.update(file.read(SAMPLED_BYTES))
            digest.update(b"%d" % file.seek(max(file.seek(0, 2) - SAMPLED_BYTES, 0)))
            digest.update(file.read())
    return digest.hexdigest()[:DIGITS]


def digest_of_content(files: Iterable[Path]) -> str:
    """Size and date are not enough: a second copy from a failing card has the same."""
    digest = hashlib.sha256()
    for path in files:
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:DIGITS]


def _stamp_text(output: Path) -> str | bytes:
    match output.suffix:
        case ".mp4":
            with _open_video(output) as video:
                return video.metadata.get("comment", "")
        case ".png":
            return comment_in_map(output) or ""
    with output.open("rb") as file:
        return file.readline(MAX_LINE_BYTES)


def _open_video(path: Path) -> av.container.InputContainer:
    return av.open(f"file:{path}", "r", "mp4")
