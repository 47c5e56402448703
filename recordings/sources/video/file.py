"""A video file as a source, with exact seeking."""

import bisect
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import av
from av.container import InputContainer

from perception import Frame
from perception.frame import Picture
from recordings.errors import SourceError
from recordings.sources.base import SAME_TIME_S, Sound, Source
from recordings.sources.turning import turned
from recordings.sources.video.card_names import partner_of, series_of
from recordings.sources.video.containers import open_container
from recordings.sources.video.damage_log import DamageLog
from recordings.sources.video.decoder import (
    RAW_FORMATS,
    Decoder,
    frame_gap_s,
    video_stream,
    video_tracks,
)
from recordings.sources.video.demuxer import Demuxer
from recordings.sources.video.sound import read_sound
from recordings.sources.video.timeline import (
    JUMPING_FORMATS,
    Clock,
    Keyframe,
    seems_to_jump,
    showing_from,
)

VIDEO_SUFFIXES = frozenset(
    {".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".ts", ".mts", ".m2ts", ".mpg"}
    | {".h264", ".h265", ".hevc"}
)
ALWAYS_INDEXED_BYTES = 32 * 2**20  # read in a moment
# A container may land after the keyframe that it was asked for; then ask from further back.
SEEK_EARLY_BY_S = (0.0, 1.0, 4.0, 16.0, 64.0)
LONGEST_FRAME_S = 0.2  # a frame that began longer ago than this is rarely still showing


class VideoFile(Source):
    """Its private times are the file's own, which a given rate stretches into the true ones."""

    def __init__(
        self, path: Path, name: str, fps: float | None = None, track: int | None = None
    ) -> None:
        self.name, self.identity, self.files, self._path = name, str(path.resolve()), (path,), path
        self.turn_deg = 0  # clockwise, after any turn that the file itself asks for
        self._track = 1 if track is None else track
        self._keyframes: list[Keyframe] = []  # only where timestamps jump, and so cannot be sought
        self._has_jumps = False
        with open_container(path) as container:
            stream = video_stream(container, path, self._track)
            self._track_count = count = len(video_tracks(container))
            self.has_data_tracks = bool(container.streams.data or container.streams.subtitles)
            if track is None and count > 1:
                self.notices.append(
                    f"{name} has {count} video tracks. This is the first; --track chooses another."
                )
            self._encoder_settings = stream.codec_context.extradata
            self._is_raw = container.format.name in RAW_FORMATS
            self._gap_s = frame_gap_s(stream)
            self._stretch = self._stretch_for(stream, fps)
            self.has_sound = bool(container.streams.audio) and fps is None
            self._length_s, stated_count = stated_length_s(stream), stream.frames
            # Otherwise the length is that of what is left, and says nothing of what was lost.
            self._states_length = bool(stated_count) or "matroska" in container.format.name
            self._origin_s = self._find_origin_s(stream)
            if container.format.name in JUMPING_FORMATS and (
                (container.size or 0) < ALWAYS_INDEXED_BYTES or seems_to_jump(stream)
            ):
                self._index()
        if self._track > 1:  # another camera, with a lens and a mount of its own
            self.identity += f"#{self._track}"
        if self._length_s:
            self.duration_s = self._length_s * self._stretch
        self.frame_count = stated_count or round((self._length_s or 0) / self._gap_s) or None

    @property
    def camera_identity(self) -> str | None:
        """A card's files lie in one folder, and are named and encoded alike."""
        folder, series = self._path.resolve().parent, series_of(self._path.name)
        return series and repr((str(folder), series, self._track, self._encoder_settings))

    @cached_property
    def rear(self) -> Source | None:
        if self._track > 1 or self._stretch != 1:
            return None
        path, track = (self._path, 2) if self._track_count > 1 else (partner_of(self._path), 1)
        try:
            return VideoFile(path, path.name, track=track) if path else None
        except SourceError:
            return None

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        """Frames are numbered from the first that is given."""
        for index, (time_s, picture) in enumerate(self._showing_from(start_s / self._stretch)):
            picture, time_s = turned(picture, self.turn_deg), time_s * self._stretch
            fix = self.gps.at(time_s) if self.gps else None
            yield Frame(picture, index, time_s, focal_35mm=self.focal_35mm, fix=fix)

    def sound(self, start_s: float) -> Iterator[Sound]:
        """None where the timestamps jump, since it would not be in step."""
        if self.has_sound and not self._has_jumps:
            yield from read_sound(self._path, self._origin_s or 0.0, start_s)

    def _stretch_for(self, stream: av.VideoStream, fps: float | None) -> float:
        if fps is not None:
            return 1 / fps / self._gap_s
        if self._is_raw and not stream.codec_context.framerate:
            raise SourceError(self._path, "it does not state its frame rate; give that with --fps")
        return 1.0

    def _find_origin_s(self, stream: av.VideoStream) -> float | None:
        """The timestamp of time 0: the first frame's, even if that frame is lost."""
        is_lost = False
        for stamp_s, picture in Decoder(stream).pictures(Demuxer(self._path, stream).packets()):
            if picture and (self._is_raw or stamp_s is None):
                return None
            if picture and is_lost and stream.start_time is not None:
                return min(stamp_s or 0.0, float(stream.start_time * (stream.time_base or 0)))
            if picture:
                return stamp_s
            is_lost = True
        raise SourceError(self._path, "none of its frames can be decoded")

    def _index(self) -> None:
        """Reads the file through, without decoding it, for its keyframes and its true length."""
        with open_container(self._path) as container:
            stream = video_stream(container, self._path, self._track)
            demuxer, tick_s = Demuxer(self._path, stream), float(stream.time_base or 0)
            keyframes = [
                Keyframe(packet.pts * tick_s, packet.pos, demuxer.splicer.shift)
                for packet, _ in demuxer.spliced()
                if packet.is_keyframe and packet.pts is not None and packet.pos is not None
            ]
        if demuxer.splicer.has_met_jump:
            self._keyframes, self._has_jumps = keyframes, True
        if demuxer.splicer.end is not None and self._origin_s is not None:
            self._length_s = demuxer.splicer.end * tick_s - self._origin_s

    def _showing_from(self, start_s: float) -> Iterator[tuple[float, Picture]]:
        seeks_s = [start_s - early_s for early_s in SEEK_EARLY_BY_S if start_s > early_s]
        for seek_s in [*(seeks_s if self._origin_s is not None else []), None]:
            with open_container(self._path) as container:
                stream = video_stream(container, self._path, self._track)
                demuxer = (
                    Demuxer(self._path, stream) if seek_s is None else self._seek(stream, seek_s)
                )
                if demuxer is None:
                    continue
                needed_from_s = start_s - LONGEST_FRAME_S if seek_s == start_s else None
                timed = self._timed(stream, demuxer, seek_s is None, needed_from_s)
                showing, timed = showing_from(timed, start_s)
                # The frame that was showing may have been skipped; then decode every frame.
                is_exact = showing and (needed_from_s is None or showing[0] > needed_from_s)
                if is_exact or seek_s is None:
                    yield from timed
                    return

    def _seek(self, stream: av.VideoStream, time_s: float) -> Demuxer | None:
        container = stream.container
        assert isinstance(container, InputContainer)
        stamp_s = (self._origin_s or 0.0) + time_s + SAME_TIME_S
        # The other stages are idle until the frame is reached.
        stream.codec_context.thread_type = "AUTO"
        if self._has_jumps and not self._keyframes:
            self._index()
        try:
            if not self._has_jumps:
                container.seek(int(stamp_s / (stream.time_base or 1)), stream=stream)
                return Demuxer(self._path, stream)
            if after := bisect.bisect(self._keyframes, stamp_s, key=lambda each: each.stamp_s):
                keyframe = self._keyframes[after - 1]
                container.seek(keyframe.position, unsupported_byte_offset=True)
                return Demuxer(self._path, stream, keyframe.shift)
        except av.FFmpegError:
            pass
        return None

    def _timed(
        self, stream: av.VideoStream, demuxer: Demuxer, is_start: bool, needed_from_s: float | None
    ) -> Iterator[tuple[float, Picture]]:
        """The sound pictures. What lies between them goes on the list of damage."""
        clock = Clock(self._gap_s, self._origin_s)
        needed_stamp_s = None if needed_from_s is None else needed_from_s + (self._origin_s or 0.0)
        log = DamageLog(self.damage, self._gap_s * self._stretch, is_start)
        for stamp_s, picture in Decoder(stream).pictures(demuxer.packets(), needed_stamp_s):
            self._has_jumps |= demuxer.splicer.has_met_jump
            if picture is None:
                log.lost()
                if self._origin_s is None:
                    clock.time_s(None)  # with no timestamps, lost frames can only be counted
                continue
            time_s = clock.time_s(None if self._is_raw else stamp_s)
            if needed_from_s is None or time_s > needed_from_s:
                log.sound(time_s * self._stretch)
            yield time_s, picture
        log.ended(demuxer.is_cut_short, self.duration_s if self._states_length else None)


def stated_length_s(stream: av.VideoStream) -> float | None:
    container = stream.container
    assert isinstance(container, InputContainer)
    # FFmpeg shortens the length of an AVI that is cut, but leaves its count of frames.
    ticks = stream.frames if container.format.name == "avi" else None
    if (ticks := ticks or stream.duration) and stream.time_base:
        return float(ticks * stream.time_base)
    return container.duration / av.time_base if container.duration else None
