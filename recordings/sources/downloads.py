"""A video file or a finished playlist on a web server, read as it arrives. No frame is skipped."""

from collections.abc import Generator, Iterator

import av
from av.container import InputContainer

from perception.frame import Frame, Picture
from recordings.errors import SourceError
from recordings.sources.base import SAME_TIME_S, Damage
from recordings.sources.connection import Connection
from recordings.sources.video.damage_log import DamageLog
from recordings.sources.video.decoder import (
    RAW_FORMATS,
    Decoder,
    Packet,
    demux,
    frame_gap_s,
    video_stream,
)
from recordings.sources.video.timeline import JUMPING_FORMATS, Clock, Splicer, showing_from

END_SLACK_S = 0.25  # with two frames, by which a whole file may fall short of its stated length
UNPLAYABLE = "it cannot be played from this server, so download it"


class Download:
    def __init__(self, connection: Connection, damage: list[Damage]) -> None:
        self._connection, self._damage = connection, damage
        self._origin_s: float | None = None  # the timestamp of time 0, once it has been read

    def frames(self, start_s: float) -> Generator[Frame]:
        """Where it cannot seek, it reads from the beginning."""
        for seeks in (True, False) if start_s and self._origin_s is not None else (False,):
            with self._connection.open() as container:
                stream = video_stream(container, self._connection.name)
                if seeks and not self._seek(container, stream, start_s):
                    continue
                showing, timed = showing_from(self._timed(container, stream, seeks), start_s)
                if seeks and not showing:
                    continue
                index = -1
                for index, (time_s, picture) in enumerate(timed):
                    yield Frame(picture, index, time_s)
                if index < 0:  # such as an MP4 with its index last, from a server that cannot seek
                    raise SourceError(self._connection.name, UNPLAYABLE)
                return

    def _seek(self, container: InputContainer, stream: av.VideoStream, time_s: float) -> bool:
        if container.format.name in JUMPING_FORMATS:
            return False
        stamp_s = (self._origin_s or 0.0) + time_s + SAME_TIME_S
        try:
            container.seek(int(stamp_s / (stream.time_base or 1)), stream=stream)
        except av.FFmpegError, OSError:
            return False
        return True

    def _timed(
        self, container: InputContainer, stream: av.VideoStream, has_sought: bool
    ) -> Iterator[tuple[float, Picture]]:
        is_raw, gap_s = container.format.name in RAW_FORMATS, frame_gap_s(stream)
        if is_raw and not stream.codec_context.framerate:
            cause = "it does not state its frame rate; download it, and give that with --fps"
            raise SourceError(self._connection.name, cause)
        packets, time_s = _Packets(container, stream), None
        clock, log = Clock(gap_s, self._origin_s), DamageLog(self._damage, gap_s, not has_sought)
        for stamp_s, picture in Decoder(stream).pictures(packets):
            if picture is None:
                log.lost()
                continue
            if self._origin_s is None and not is_raw:
                self._origin_s = stamp_s
            log.sound(time_s := clock.time_s(None if is_raw else stamp_s))
            yield time_s, picture
        # The length that an index gives is exact; any other may be a guess from the bit rate.
        length_s = float((stream.duration or 0) * (stream.time_base or 0)) if stream.frames else 0.0
        if time_s is not None:
            is_short = packets.count < stream.frames and length_s - time_s > END_SLACK_S + 2 * gap_s
            log.ended(packets.has_failed or is_short, length_s or None)


class _Packets:
    """A track's packets, each with whether it is damaged. A lost connection ends them."""

    def __init__(self, container: InputContainer, stream: av.VideoStream) -> None:
        self._container, self._stream = container, stream
        self.count, self.has_failed = 0, False

    def __iter__(self) -> Iterator[tuple[Packet, bool]]:
        # There, FFmpeg also flags the sound packets at a join.
        may_jump = self._container.format.name in (*JUMPING_FORMATS, "hls")
        splicer = Splicer(self._stream)
        try:
            for packet in demux(self._container):
                if packet.stream is self._stream:
                    self.count += 1
                    if may_jump:
                        splicer.splice(packet, is_after_hole=False)
                    yield packet, packet.is_corrupt and not may_jump
        except av.FFmpegError, OSError:
            self.has_failed = True
