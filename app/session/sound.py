"""A source's sound, kept in step with the picture. It knows no device."""

import time
from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from calibration.arrays import Array
from recordings import Source, SourceError
from recordings.sources.base import SOUND_RATE, Sound

IN_STEP_WITHIN_S = 0.1  # less is not noticed, and a correction is
SEEK_BEYOND_S = 1.0
LONGEST_FRAME_S = 0.3  # any longer on show, and the picture has stalled


class SoundFollower:
    """The picture leads: sound that is early waits, and sound that is late skips."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._shown: tuple[float, float] | None = None  # a frame's time, and the clock's then
        self._pieces: Iterator[Sound] | None = None
        self._piece: Sound | None = None
        self._cursor = 0  # in samples

    def follow(self, time_s: float | None) -> None:
        """A frame is being shown; None for silence. Any thread may call it."""
        self._shown = None if time_s is None else (time_s, time.perf_counter())

    def read(self, count: int) -> Array:
        """(count, 2) float32."""
        samples, shown = np.zeros((count, 2), np.float32), self._shown
        if shown is None:
            return samples
        now_s = shown[0] + min(time.perf_counter() - shown[1], LONGEST_FRAME_S)
        early_s = self._cursor / SOUND_RATE - now_s
        if self._pieces is None or abs(early_s) > SEEK_BEYOND_S:
            self._pieces, self._piece = self._source.sound(now_s), None
        elif early_s > IN_STEP_WITHIN_S:
            return samples
        if abs(early_s) > IN_STEP_WITHIN_S:
            self._cursor = round(now_s * SOUND_RATE)
        with suppress(SourceError):
            self._fill(samples, self._pieces)
        self._cursor += count
        return samples

    def _fill(self, samples: Array, pieces: Iterator[Sound]) -> None:
        while piece := self._piece or next(pieces, None):
            start = round(piece.time_s * SOUND_RATE) - self._cursor
            end = start + piece.samples.shape[1]
            low, high = max(start, 0), min(end, len(samples))
            if low < high:
                samples[low:high] = piece.samples.T[low - start : high - start]
            self._piece = piece if end > len(samples) else None
            if self._piece:
                return
