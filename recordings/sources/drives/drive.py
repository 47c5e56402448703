"""Consecutive files as one source."""

import bisect
import itertools
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import cached_property

from perception import Frame
from recordings.errors import SourceError
from recordings.sources.base import SAME_TIME_S, Damage, Sound, Source
from recordings.sources.drives.joining import Route
from recordings.sources.gps.finding import find_gps
from recordings.sources.gps.logs import logs_beside
from recordings.sources.video.file import VideoFile


class Drive(Source):
    """Each file is opened when it is reached. One that cannot be read leaves a gap."""

    def __init__(self, route: Route, name: str, first: VideoFile, track: int | None) -> None:
        """`first` is one of its files, opened: the others are turned as it is."""
        self._route, self._first, self._track = route, first, track
        self.name, self.identity = name, first.identity
        self.files = tuple(part.path for part in route.parts)
        self.side_files = tuple(log for path in self.files for log in logs_beside(path))
        self.duration_s = route.length_s
        if first.frame_count and first.duration_s:
            self.frame_count = round(route.length_s * first.frame_count / first.duration_s)
        self.notices += first.notices
        self.has_sound = first.has_sound

    @property
    def camera_identity(self) -> str | None:
        return self._first.camera_identity

    @cached_property
    def rear(self) -> Source | None:
        return _RearOf(self) if self._first.rear else None

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        count = itertools.count()
        for number in self._from(start_s):
            yield from (
                replace(each, index=next(count)) for each in self._frames_of(number, start_s)
            )

    def sound(self, start_s: float) -> Iterator[Sound]:
        for number in self._from(start_s):
            offset_s = self._route.starts_s[number]
            try:
                for time_s, samples in self._video(number).sound(max(start_s - offset_s, 0.0)):
                    yield Sound(offset_s + time_s, samples)
            except SourceError:
                continue  # reading its pictures says so

    def rear_frames(self, start_s: float) -> Iterator[Frame]:
        for number in self._from(start_s):
            offset_s = self._route.starts_s[number]
            with suppress(SourceError):
                rear = self._video(number).rear
                for frame in rear.frames(max(start_s - offset_s, 0.0)) if rear else ():
                    yield replace(frame, time_s=offset_s + frame.due_s)

    def _from(self, start_s: float) -> range:
        first = bisect.bisect(self._route.starts_s, start_s + SAME_TIME_S) - 1
        return range(max(first, 0), len(self.files))

    def _video(self, number: int) -> VideoFile:
        path = self.files[number]
        video = VideoFile(path, path.name, track=self._track)
        video.turn_deg = self._first.turn_deg
        return video

    def _frames_of(self, number: int, start_s: float) -> Iterator[Frame]:
        part, offset_s = self._route.parts[number], self._route.starts_s[number]
        next_s = (*self._route.starts_s, None)[number + 1]
        name, reached_s = os.fsdecode(part.path.name), max(start_s, offset_s)
        try:
            video = self._video(number)
            if self.gps is None:
                find_gps(video)
            for frame in video.frames(max(start_s - offset_s, 0.0)):
                reached_s = offset_s + frame.due_s
                if next_s is not None and reached_s > next_s - SAME_TIME_S:
                    break  # the next file overlaps it
                clock = part.filmed_at and part.filmed_at + timedelta(seconds=frame.due_s)
                stamp = clock.isoformat(timespec="milliseconds") if clock else None
                fix = self.gps.at(reached_s) if self.gps else frame.fix
                yield replace(frame, time_s=reached_s, file=name, clock=stamp, fix=fix)
            lost = [
                Damage(
                    each.cause,
                    offset_s + (each.from_s or 0.0),
                    each.to_s and offset_s + each.to_s,
                    name,
                )
                for each in video.damage
            ]
        except SourceError as error:
            lost = [Damage(error.cause, reached_s, next_s, name)]
        self.damage += [each for each in lost if each not in self.damage]


class _RearOf(Source):
    def __init__(self, drive: Drive) -> None:
        self.name, self.identity, self._drive = drive.name, drive.identity, drive

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        return self._drive.rear_frames(start_s)
