"""Decodes a container's video into pictures and timestamps, for files and streams alike."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import av
from av.codec.context import ThreadType
from av.container import InputContainer
from av.stream import Disposition
from av.video.frame import PictureType

from recordings.errors import SourceError
from recordings.sources.base import MAX_VIDEO_PIXELS, check_picture_size
from recordings.sources.video.presentation import DecodedPicture, Presenter

ASSUMED_RATE = 25.0  # for a stream that carries neither times nor a rate
COVER_PICTURE = Disposition.attached_pic | Disposition.timed_thumbnails
RAW_FORMATS = ("h264", "hevc", "obu", "m4v", "mjpeg", "jpeg_pipe")  # FFmpeg makes their times up
DECODING_TIME_FORMATS = ("avi", "asf")  # they store when a frame is decoded, not when it is shown
MOST_B_FRAMES = 8  # in a row; cameras write up to 7
MOST_PACKETS_IN_DECODER = 64  # 16 frames to reorder and 16 threads, at two fields each

type Packet = av.Packet[av.stream.Stream]


def video_tracks(container: InputContainer) -> list[av.VideoStream]:
    return [each for each in container.streams.video if not each.disposition & COVER_PICTURE]


def video_stream(container: InputContainer, source: Path | str, track: int = 1) -> av.VideoStream:
    """One of the video tracks, counted from 1, ready to be decoded."""
    tracks = video_tracks(container)
    if not tracks:
        raise SourceError(source, "it has no video track")
    if not 1 <= track <= len(tracks):
        choices = "1" if len(tracks) == 1 else f"from 1 to {len(tracks)}"
        raise SourceError(source, f"it has no video track {track}; --track must be {choices}")
    stream = tracks[track - 1]
    codec = stream.codec_context
    if codec is None:
        raise SourceError(source, "its video is in a format that FFmpeg cannot decode")
    if codec.width:
        check_picture_size(source, (codec.width, codec.height), MAX_VIDEO_PIXELS)
    # The size may change midway.
    codec.options = {"max_pixels": str(MAX_VIDEO_PIXELS)}
    if codec.name == "h264":
        codec.thread_type = "NONE"  # with slice threads, it does not flag a frame that it patched
    return stream


def frame_gap_s(stream: av.VideoStream) -> float:
    is_raw = stream.container.format.name in RAW_FORMATS
    rate = stream.codec_context.framerate if is_raw else stream.guessed_rate
    return 1 / float(rate or ASSUMED_RATE)


def demux(container: InputContainer) -> Iterator[Packet]:
    """The packets of every stream, without the empty ones that PyAV adds at the end."""
    try:
        yield from (packet for packet in container.demux() if packet.size)
    except IndexError:
        return  # at the end, PyAV trips over a stream that began after the file was opened


def decode(stream: av.VideoStream) -> Iterator[tuple[float | None, DecodedPicture]]:
    """Each sound picture with its timestamp in seconds, if it has one."""
    assert isinstance(stream.container, InputContainer)
    packets = ((each, False) for each in demux(stream.container) if each.stream is stream)
    for stamp_s, picture in Decoder(stream).pictures(packets):
        if picture:
            yield stamp_s, picture


@dataclass(frozen=True)
class _Decoded:
    frame: av.VideoFrame
    stamp_s: float | None
    made_from: range  # the packets that it may depend on: from a keyframe's to its own


class Decoder:
    """Tells sound pictures from garbled ones, which FFmpeg gives out alike.

    Damage to one packet spreads to all that are decoded after it, up to the next keyframe. So
    packets are numbered, and each number comes back as its frame's `pts`.
    """

    def __init__(self, stream: av.VideoStream) -> None:
        self._stream, self._context = stream, stream.codec_context
        self._by_decoding_time = stream.container.format.name in DECODING_TIME_FORMATS
        self._presenter = Presenter(float(stream.sample_aspect_ratio or 1))
        self._stamps: dict[int, int | None] = {}
        self._damaged: set[int] = set()
        self._keyframe = 0  # the number of the last that came out, or that decoding restarted at
        self._has_begun = False  # video may start between keyframes, and that is no damage
        # MPEG-4's decoder alone paints over grey when it has no picture to build on.
        self._has_reference = self._context.name != "mpeg4"

    def pictures(
        self, packets: Iterable[tuple[Packet, bool]], needed_from_s: float | None = None
    ) -> Iterator[tuple[float | None, DecodedPicture | None]]:
        """In the order shown, with timestamps. None stands where any number of frames are lost.

        Each packet comes with whether it is known to be damaged. Before the timestamp
        `needed_from_s`, frames that no other depends on are left out.
        """
        for decoded in self._settled(self._frames(packets, needed_from_s)):
            made_from = decoded.made_from
            passed = [number for number in self._damaged if number < made_from.stop]
            if any(number in made_from for number in passed):
                yield decoded.stamp_s, None
                continue
            if passed:
                self._damaged.difference_update(passed)
                yield None, None
            yield decoded.stamp_s, self._presenter.picture(decoded.frame)
        if self._damaged:
            yield None, None

    def _settled(self, frames: Iterable[_Decoded]) -> Iterator[_Decoded]:
        """A B-frame comes out before a frame that it was made from, so it waits for that one."""
        waiting = deque[_Decoded]()
        for decoded in frames:
            waiting.append(decoded)
            must_wait = self._context.has_b_frames and decoded.frame.pict_type == PictureType.B
            while len(waiting) > (MOST_B_FRAMES if must_wait else 0):
                yield waiting.popleft()
        yield from waiting

    def _frames(
        self, packets: Iterable[tuple[Packet, bool]], needed_from_s: float | None
    ) -> Iterator[_Decoded]:
        number = 0
        for number, (packet, is_damaged) in enumerate(packets):
            self._has_begun |= packet.is_keyframe
            if is_damaged:
                self._mark_damaged(number)
                continue
            if packet.is_keyframe and max(self._damaged, default=-1) >= self._keyframe:
                # Afresh, or frames that lean back across this keyframe would fail in turn.
                yield from self._decode(None, number - 1)
                self._context.flush_buffers()
                self._keyframe = number
            if needed_from_s is not None and not self._by_decoding_time:
                stamp_s = self._seconds(packet.pts)
                is_early = stamp_s is not None and stamp_s < needed_from_s
                self._context.skip_frame = "NONREF" if is_early else "DEFAULT"
            self._stamps[number], packet.pts = packet.pts, number
            if len(self._stamps) > MOST_PACKETS_IN_DECODER:  # not every packet gives a frame
                del self._stamps[next(iter(self._stamps))]
            yield from self._decode(packet, number)
        yield from self._decode(None, number)

    def _decode(self, packet: Packet | None, number: int) -> Iterator[_Decoded]:
        try:
            frames = self._stream.decode(packet)
        except av.FFmpegError:
            # With a thread for each frame, the error may be that of any packet in hand.
            is_late = self._context.thread_type & ThreadType.FRAME
            in_hand = max(self._context.thread_count, 1) if is_late else 1
            # Damage that reaches a packet's header has mostly begun in the packet before.
            self._mark_damaged(*range(max(number - in_hand, 0), number + 1))
            return
        for frame in frames:
            own = number if frame.pts is None else frame.pts
            if frame.key_frame:
                self._keyframe, self._has_begun = own, True
            if frame.pict_type == PictureType.I:
                self._has_reference = True
            if not self._has_reference:
                continue
            if frame.is_corrupt:
                self._mark_damaged(own)
            stamp, last = self._stamps.get(own), own
            if self._by_decoding_time:  # its time is that of the packet that pushed it out
                stamp, last = frame.dts, number
            if self._has_begun or not frame.is_corrupt:
                yield _Decoded(frame, self._seconds(stamp), range(self._keyframe, last + 1))

    def _mark_damaged(self, *numbers: int) -> None:
        if self._has_begun:
            self._damaged.update(numbers)

    def _seconds(self, stamp: int | None) -> float | None:
        return None if stamp is None else float(stamp * (self._stream.time_base or 0))
