"""Makes times that start at 0 and rise, from timestamps that may be missing or jump."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

import av
import numpy as np
from av.container import InputContainer

from perception.frame import Picture
from recordings.sources.base import SAME_TIME_S
from recordings.sources.video.decoder import Packet, demux, frame_gap_s

JUMPING_FORMATS = ("mpegts", "mpeg")  # their pieces may be joined, each with a clock of its own
LONGEST_PAUSE_S = 10.0  # a longer step is a jump of the clock; FFmpeg draws the line here too
PROBES = 32
MOST_UNEVENNESS = 3.0  # of the time that equal shares of a file's bytes take

Timed = tuple[float, Picture]


class Clock:
    """Times the frames in the order shown."""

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


class Splicer:
    """Closes the jumps in packets' timestamps, either way. All its times are the stream's ticks."""

    def __init__(self, stream: av.VideoStream, shift: int = 0) -> None:
        tick_s = float(stream.time_base or 1)
        self._gap = round(frame_gap_s(stream) / tick_s)
        self._longest_step = max(LONGEST_PAUSE_S / tick_s, 2 * self._gap)
        self._last_dts: int | None = None
        self.shift = shift
        self.end: int | None = None  # of the latest frame to be shown
        self.has_met_jump = False

    def splice(self, packet: Packet, is_after_hole: bool) -> None:
        """Shifts the packet's timestamps. The time that a hole took did pass, so it is kept."""
        if packet.dts is None:
            return
        step = 0 if self._last_dts is None else packet.dts - self._last_dts
        self._last_dts = packet.dts
        if step < 0 or (step > self._longest_step and not is_after_hole):
            self.has_met_jump = True
            if packet.is_keyframe and packet.pts is not None and self.end is not None:
                self.shift = self.end - packet.pts  # a new piece may reorder its frames otherwise
            else:
                self.shift += self._gap - step
        packet.dts += self.shift
        if packet.pts is not None:
            packet.pts += self.shift
            self.end = max(self.end or packet.pts, packet.pts + (packet.duration or self._gap))


@dataclass(frozen=True)
class Keyframe:
    stamp_s: float  # with the jumps closed
    position: int  # in bytes
    shift: int  # that closes them here


def showing_from(timed: Iterator[Timed], time_s: float) -> tuple[Timed | None, Iterator[Timed]]:
    """The frame that is showing at `time_s`, if any has begun; and all the frames from there on."""
    showing, ahead = None, []
    for entry in timed:
        if entry[0] > time_s + SAME_TIME_S:
            ahead = [entry]
            break
        showing = entry
        if entry[0] > time_s - SAME_TIME_S:
            break
    return showing, itertools.chain([showing] if showing else [], ahead, timed)


def seems_to_jump(stream: av.VideoStream) -> bool:
    """From timestamps at a few places in the file, since reading all of it takes seconds."""
    container = stream.container
    assert isinstance(container, InputContainer)
    stamps = []
    for position in np.linspace(0, (container.size or 0) * 0.995, PROBES).astype(int).tolist():
        try:
            container.seek(position, unsupported_byte_offset=True)
            found = (each.dts for each in demux(container) if each.stream is stream)
            stamps.append(next(found, None))
        except av.FFmpegError:
            return True
    steps = np.diff([stamp for stamp in stamps if stamp is not None])
    return not steps.size or steps.min() < 0 or steps.max() > MOST_UNEVENNESS * np.median(steps)
