"""A video file as a source."""

from collections.abc import Iterator
from pathlib import Path

import av
from av.container import InputContainer

from perception import Frame
from recordings.decoded import DecodedPicture, Orientation
from recordings.errors import SourceError, cause_of
from recordings.source import check_picture_size

# FFmpeg would also open text as a picture of itself, and follow a playlist onto the network.
CONTAINERS = (
    "mov,matroska,avi,mpegts,mpeg,flv,asf,ogg,mxf,nut,dv,gif,ivf,yuv4mpegpipe,"
    "h264,hevc,obu,m4v,mpegvideo,mjpeg,jpeg_pipe"
)
VIDEO_SUFFIXES = frozenset(
    {".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".ts", ".mts", ".m2ts", ".mpg", ".h264"}
)
ASSUMED_RATE = 25.0  # for a stream that carries neither times nor a rate


class VideoFile:
    def __init__(self, path: Path, name: str) -> None:
        self.name, self.files, self._path = name, [path], path
        self.identity, self.is_live = str(path.resolve()), False
        with self._open() as container:
            stream = self._video_stream(container)
            self.duration_s = container.duration / av.time_base if container.duration else None
            if stream.duration and stream.time_base:
                self.duration_s = float(stream.duration * stream.time_base)
            self._gap_s = 1 / float(stream.guessed_rate or ASSUMED_RATE)
            estimate = round(self.duration_s / self._gap_s) if self.duration_s else None
            self.frame_count = stream.frames or estimate

    def frames(self) -> Iterator[Frame]:
        with self._open() as container:
            stream = self._video_stream(container)
            clock, orientation = _Clock(self._gap_s), None
            for index, frame in enumerate(_decode(container, stream)):
                orientation = orientation or Orientation.of(
                    frame, float(stream.sample_aspect_ratio or 1)
                )
                picture = DecodedPicture(frame, orientation)
                check_picture_size(self._path, picture.size)
                yield Frame(picture, index, clock.time_s(frame))
            if orientation is None:
                raise SourceError(self._path, "none of its frames can be decoded")

    def _open(self) -> InputContainer:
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

    def _video_stream(self, container: InputContainer) -> av.VideoStream:
        stream = container.streams.best("video")
        if (
            not isinstance(stream, av.VideoStream)
            or stream.disposition & av.stream.Disposition.attached_pic
        ):
            raise SourceError(self._path, "it has no video track")
        if stream.codec_context is None:
            raise SourceError(self._path, "its video is in a format that FFmpeg cannot decode")
        return stream


def _decode(container: InputContainer, stream: av.VideoStream) -> Iterator[av.VideoFrame]:
    for packet in container.demux(stream):
        try:
            yield from stream.decode(packet)
        except av.InvalidDataError:
            continue  # as a player does: a damaged frame must not cost the rest of the drive


class _Clock:
    """Times that start at 0 and rise, from timestamps that may be missing or jump back."""

    def __init__(self, usual_gap_s: float) -> None:
        self._gap_s = usual_gap_s
        self._origin_s: float | None = None
        self._last_s = -usual_gap_s

    def time_s(self, frame: av.VideoFrame) -> float:
        expected_s = self._last_s + self._gap_s
        if frame.pts is None:
            self._last_s = expected_s
            return expected_s
        if self._origin_s is None or frame.time - self._origin_s <= self._last_s:
            self._origin_s = frame.time - expected_s
        self._last_s = frame.time - self._origin_s
        return self._last_s
