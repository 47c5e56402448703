"""A video file as a source, with exact seeking."""

import itertools
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import av
from av.container import InputContainer

from perception import Frame
from recordings.decoding import Clock, decode, frame_gap_s, video_stream
from recordings.errors import SourceError, cause_of
from recordings.source import SAME_TIME_S, Source

# FFmpeg would also open text as a picture of itself, and follow a playlist onto the network.
CONTAINERS = (
    "mov,matroska,avi,mpegts,mpeg,flv,asf,ogg,mxf,nut,dv,gif,ivf,yuv4mpegpipe,"
    "h264,hevc,obu,m4v,mpegvideo,mjpeg,jpeg_pipe"
)
VIDEO_SUFFIXES = frozenset(
    {".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".ts", ".mts", ".m2ts", ".mpg", ".h264"}
)
# A container may land after the keyframe that it was asked for; then ask from further back.
SEEK_EARLY_BY_S = (0.0, 1.0, 4.0, 16.0, 64.0)
LONGEST_FRAME_S = 0.2  # a frame that began longer ago than this is rarely still showing


class VideoFile(Source):
    def __init__(self, path: Path, name: str) -> None:
        self.name, self.identity, self.files, self._path = name, str(path.resolve()), (path,), path
        with self._open() as container:
            stream = video_stream(container, path)
            self.duration_s = container.duration / av.time_base if container.duration else None
            if stream.duration and stream.time_base:
                self.duration_s = float(stream.duration * stream.time_base)
            self._gap_s = frame_gap_s(stream)
            estimate = round(self.duration_s / self._gap_s) if self.duration_s else None
            self.frame_count = stream.frames or estimate
            first = next(decode(stream), None)
        if first is None:
            raise SourceError(path, "none of its frames can be decoded")
        self._origin_s = first[0]

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        """Frames are numbered from the first that is given."""
        seeks_s = [start_s - early_s for early_s in SEEK_EARLY_BY_S if start_s > early_s]
        for seek_s in [*(seeks_s if self._origin_s is not None else []), None]:
            with self._open() as container:
                stream = video_stream(container, self._path)
                if seek_s is not None and not self._seek(container, stream, seek_s):
                    continue
                needed_from_s = (
                    (self._origin_s or 0.0) + start_s - LONGEST_FRAME_S
                    if seek_s == start_s
                    else None
                )
                clock = Clock(self._gap_s, self._origin_s)
                timed = (
                    (clock.time_s(stamp_s), picture)
                    for stamp_s, picture in decode(stream, needed_from_s)
                )
                showing, ahead = None, []
                for entry in timed:
                    if entry[0] > start_s + SAME_TIME_S:
                        ahead = [entry]
                        break
                    showing = entry
                    if entry[0] > start_s - SAME_TIME_S:
                        break
                # The frame that was showing may have been skipped; then decode every frame.
                is_exact = showing and (
                    showing[0] > start_s - LONGEST_FRAME_S or needed_from_s is None
                )
                if is_exact or seek_s is None:
                    entries = itertools.chain([showing] if showing else [], ahead, timed)
                    yield from (
                        Frame(picture, index, time_s)
                        for index, (time_s, picture) in enumerate(entries)
                    )
                    return

    def _seek(self, container: InputContainer, stream: av.VideoStream, time_s: float) -> bool:
        stamp_s = (self._origin_s or 0.0) + time_s + SAME_TIME_S
        stream.thread_type = "AUTO"  # the other stages are idle until the frame is reached
        try:
            container.seek(int(stamp_s / (stream.time_base or 1)), stream=stream)
        except av.FFmpegError:
            return False
        return True

    @contextmanager
    def _open(self) -> Iterator[InputContainer]:
        with self._container() as container:
            try:
                yield container
            except (av.FFmpegError, OSError) as error:
                raise SourceError(
                    self._path, f"it is damaged or unreadable ({cause_of(error)})"
                ) from error

    def _container(self) -> InputContainer:
        options = {"protocol_whitelist": "file", "format_whitelist": CONTAINERS}
        try:
            return av.open(
                f"file:{self._path}", container_options=options, metadata_errors="replace"
            )
        except OSError as error:
            raise SourceError(self._path, cause_of(error)) from error
        except av.FFmpegError as error:
            with self._path.open("rb") as file:
                is_mp4 = file.read(8)[4:] == b"ftyp"
            cause = (
                "the file is incomplete: its index is missing" if is_mp4 else "it is not a video"
            )
            raise SourceError(self._path, cause) from error
