"""Reads a file's video packets, and finds the damage that shows before they are decoded."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import av
from av.container import InputContainer

from recordings.sources.video.decoder import Packet, demux, frame_gap_s
from recordings.sources.video.timeline import JUMPING_FORMATS, Splicer

# Their data has no long run of zeros, except as padding at its end or before a start code.
DENSE_CODECS = ("h264", "hevc", "mpeg4", "mpeg2video", "vp8", "vp9", "av1")
ZERO_RUN = bytes(256)  # a failing card loses whole sectors, of 512 bytes or more
LEAST_HOLE_SHARE = 1 / 8  # of the bytes that the missing frames would take at the mean rate
END_TOLERANCE_S = 0.5  # between the length that a header states and the last packet
AVI_CHUNK_HEADER_BYTES = 8
TS_SYNC = b"\x47"
TS_SYNC_AT_BY_SIZE = {188: 0, 192: 4, 204: 0}  # of a transport packet
TS_MOST_FRAME_BYTES = 8 * 2**20
TS_FLAG_LEAD = 2  # FFmpeg flags a break in a transport stream up to this many frames early


@dataclass
class _Held:
    packet: Packet
    is_flagged: bool  # by FFmpeg
    is_broken: bool
    ends_blank: bool


class Demuxer:
    """One pass over a track, from wherever its container stands."""

    def __init__(self, path: Path, stream: av.VideoStream, shift: int = 0) -> None:
        """`shift` is what the jumps before this place add to its timestamps."""
        assert isinstance(stream.container, InputContainer)
        self._path, self._stream, self._container = path, stream, stream.container
        self._format = stream.container.format.name.partition(",")[0]
        self._tick_s, self._gap_s = float(stream.time_base or 0), frame_gap_s(stream)
        self.splicer = Splicer(stream, shift)
        self.is_cut_short = False  # known at the end
        self._reached_s = 0.0  # by any track
        self._count = self._bytes = 0
        self._last_stamp: int | None = None
        self._last_position: int | None = None
        self._bytes_since = 0  # in the packets of all tracks, from that position on

    def packets(self) -> Iterator[tuple[Packet, bool]]:
        """Each with whether it is damaged, which may show only in those that follow it."""
        is_dense = self._stream.codec_context.codec.canonical_name in DENSE_CODECS
        held = deque[_Held]()
        for packet, is_after_hole in self.spliced():
            content = bytes(packet)
            is_zeroed = is_dense and _is_zeroed(content)
            if held and (is_after_hole or (is_zeroed and held[-1].ends_blank)):
                held[-1].is_broken = True
            elif packet.is_keyframe and self._format == "mpegts":
                for each in held:  # whole pieces that were joined leave a break, then a keyframe
                    each.is_flagged = False
            held.append(_Held(packet, packet.is_corrupt, is_zeroed, content.endswith(bytes(4))))
            if len(held) > TS_FLAG_LEAD:
                first = held.popleft()
                yield first.packet, first.is_flagged or first.is_broken
        self.is_cut_short = self.is_cut_short or self._ends_early()
        if held and self.is_cut_short:
            # In these formats the last packet may be incomplete with nothing to show it.
            held[-1].is_broken |= held[-1].ends_blank or self._format in ("mpegts", "avi")
        yield from ((each.packet, each.is_flagged or each.is_broken) for each in held)

    def spliced(self) -> Iterator[tuple[Packet, bool]]:
        """With true timestamps, and whether FFmpeg silently passed over frames to reach each."""
        # In AVI, FFmpeg counts time in packets read, so after a hole only the index is right.
        entries = self._stream.index_entries if self._format == "avi" else ()
        indexed = {each.pos + AVI_CHUNK_HEADER_BYTES: each.timestamp for each in entries}
        try:
            for packet in demux(self._container):
                if (stamp := packet.dts if packet.pts is None else packet.pts) is not None:
                    end_s = (stamp + (packet.duration or 0)) * float(packet.time_base)
                    self._reached_s = max(self._reached_s, end_s)
                if packet.stream is not self._stream:
                    self._bytes_since += packet.size
                    continue
                if packet.pos in indexed:
                    packet.dts = indexed[packet.pos]
                is_after_hole = self._is_after_hole(packet)
                self._account_for(packet)
                if self._format in JUMPING_FORMATS:
                    self.splicer.splice(packet, is_after_hole)
                yield packet, is_after_hole
        except av.FFmpegError, OSError:
            self.is_cut_short = True

    def _account_for(self, packet: Packet) -> None:
        self._count, self._bytes = self._count + 1, self._bytes + packet.size
        stamp = self._stamp_of(packet)
        if stamp is not None and self._last_stamp is not None and self._format == "matroska":
            stamp = max(stamp, self._last_stamp)
        self._last_stamp, self._last_position, self._bytes_since = stamp, packet.pos, packet.size

    def _stamp_of(self, packet: Packet) -> int | None:
        """Matroska stores no decoding times, and FFmpeg's guesses lag behind a hole."""
        return packet.pts if self._format == "matroska" else packet.dts

    def _is_after_hole(self, packet: Packet) -> bool:
        """Whether time is missing, and bytes of no packet lie where its frames would have been."""
        stamp, position = self._stamp_of(packet), packet.pos
        if self._format == "mov" or stamp is None or position is None:  # MP4 goes by its index
            return False
        if self._last_stamp is None or self._last_position is None:
            return False
        lost_frames = round((stamp - self._last_stamp) * self._tick_s / self._gap_s) - 1
        least_bytes = LEAST_HOLE_SHARE * lost_frames * self._bytes / self._count
        span_bytes = position - self._last_position
        if lost_frames < 1 or span_bytes - self._bytes_since < max(least_bytes, len(ZERO_RUN)):
            return False
        if self._format == "mpegts":  # where those bytes may be the stuffing for a dropped frame
            span = self._read_since_last_packet(min(span_bytes, TS_MOST_FRAME_BYTES))
            return _transport_packets_end(span) < len(span)
        return True

    def _read_since_last_packet(self, count: int) -> bytes:
        with self._path.open("rb") as file:
            file.seek(self._last_position or 0)
            return file.read(count)

    def _ends_early(self) -> bool:
        container, stream = self._container, self._stream
        match self._format:
            case "mov" if len(stream.index_entries):  # which an edit list has already trimmed
                last = stream.index_entries[-1]
                return last.pos + last.size > (container.size or 0)
            case "mpegts" if self._last_position is not None:
                return _is_torn(self._read_since_last_packet(TS_MOST_FRAME_BYTES))
            case "avi":
                return self._reached_s < stream.frames * self._tick_s - END_TOLERANCE_S
            case "matroska" | "flv" if container.duration and not stream.duration:  # not a guess
                return self._reached_s < container.duration / av.time_base - END_TOLERANCE_S
        return False


def _is_zeroed(content: bytes) -> bool:
    start = content.find(ZERO_RUN)
    if start < 0:
        return not content.lstrip(b"\0")
    following = content[start:].lstrip(b"\0")
    return following[0] != 1 if following else start == 0


def _transport_packets_end(content: bytes) -> int:
    """Where the transport packets that it starts with end; past its own end, if one is cut."""

    def count(size: int) -> int:
        syncs = content[TS_SYNC_AT_BY_SIZE[size] :: size]
        return len(syncs) - len(syncs.lstrip(TS_SYNC))

    size = max(TS_SYNC_AT_BY_SIZE, key=count)
    return size * count(size)


def _is_torn(tail: bytes) -> bool:
    """Whether a transport stream stops, or turns to zeros, within a packet.

    Whole packets may be followed by a dashcam's own trailer.
    """
    end = _transport_packets_end(tail)
    if end > len(tail):
        return len(tail) < TS_MOST_FRAME_BYTES
    return end > 0 and tail[end - 4 : end + 4] == bytes(8)
