"""Decodes a container's video into pictures and times, for files and streams alike."""

from collections.abc import Iterator
from pathlib import Path

import av
from av.container import InputContainer
from av.filter import Graph

from recordings.decoded import DecodedPicture, Orientation
from recordings.errors import SourceError
from recordings.source import MAX_VIDEO_PIXELS, check_picture_size

ASSUMED_RATE = 25.0  # for a stream that carries neither times nor a rate


def video_stream(container: InputContainer, source: Path | str) -> av.VideoStream:
    stream = container.streams.best("video")
    if (
        not isinstance(stream, av.VideoStream)
        or stream.disposition & av.stream.Disposition.attached_pic
    ):
        raise SourceError(source, "it has no video track")
    if stream.codec_context is None:
        raise SourceError(source, "its video is in a format that FFmpeg cannot decode")
    if stream.width:
        check_picture_size(source, (stream.width, stream.height), MAX_VIDEO_PIXELS)
    # The size may change midway.
    stream.codec_context.options = {"max_pixels": str(MAX_VIDEO_PIXELS)}
    return stream


def frame_gap_s(stream: av.VideoStream) -> float:
    return 1 / float(stream.guessed_rate or ASSUMED_RATE)


def decode(
    stream: av.VideoStream, needed_from_s: float | None = None
) -> Iterator[tuple[float | None, DecodedPicture]]:
    """Each picture with its timestamp in seconds, if it has one.

    Before the timestamp `needed_from_s`, frames that no other depends on are left out.
    """
    orientation: Orientation | None = None
    deinterlacer: Graph | None = None
    assert isinstance(stream.container, InputContainer)
    for packet in stream.container.demux(stream):
        if needed_from_s is not None:
            is_early = (
                packet.pts is not None and packet.pts * (packet.time_base or 0) < needed_from_s
            )
            stream.codec_context.skip_frame = "NONREF" if is_early else "DEFAULT"
        try:
            frames = stream.decode(packet)
        except av.FFmpegError:
            continue  # as a player does: a damaged frame must not cost the rest of the drive
        for frame in frames:
            orientation = orientation or Orientation.of(
                frame, float(stream.sample_aspect_ratio or 1)
            )
            stamp_s = None if frame.pts is None else frame.time
            if frame.interlaced_frame:
                deinterlacer = deinterlacer or _deinterlacer(frame)
                deinterlacer.vpush(frame)
                yield stamp_s, DecodedPicture(deinterlacer.vpull(), orientation, stretch=2)
            else:
                yield stamp_s, DecodedPicture(frame, orientation)


def _deinterlacer(frame: av.VideoFrame) -> Graph:
    """Keeps one field. The two were filmed at different moments, and together they comb."""
    graph = Graph()
    source = graph.add_buffer(
        width=frame.width, height=frame.height, format=frame.format, time_base=frame.time_base
    )
    graph.link_nodes(source, graph.add("field"), graph.add("buffersink")).configure()
    return graph


class Clock:
    """Times that start at 0 and rise, from timestamps that may be missing or jump back."""

    def __init__(self, usual_gap_s: float, origin_s: float | None = None) -> None:
        """`origin_s` is the timestamp of time 0; by default, the first frame's."""
        self._gap_s, self._origin_s = usual_gap_s, origin_s
        self._last_s: float | None = None

    def time_s(self, stamp_s: float | None) -> float:
        expected_s = 0.0 if self._last_s is None else self._last_s + self._gap_s
        if stamp_s is None:
            self._last_s = expected_s
            return expected_s
        if self._origin_s is None or (
            self._last_s is not None and stamp_s - self._origin_s <= self._last_s
        ):
            self._origin_s = stamp_s - expected_s
        self._last_s = stamp_s - self._origin_s
        return self._last_s
