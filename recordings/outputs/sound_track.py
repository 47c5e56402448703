"""The sound of a video that is being written."""

from collections.abc import Iterator

import av
import numpy as np
from av.container import OutputContainer

from recordings.sources.base import SOUND_RATE, Sound

IN_STEP_WITHIN_S = 0.04  # further off, silence is added or sound is dropped


class SoundTrack:
    def __init__(self, container: OutputContainer, sound: Iterator[Sound]) -> None:
        """The times of `sound` are the video's."""
        self._container, self._sound = container, sound
        self._stream = container.add_stream("aac", SOUND_RATE, layout="stereo")
        self._next, self._written = next(sound, None), 0

    def write_until(self, time_s: float) -> None:
        while self._next and self._next.time_s < time_s:
            (start_s, samples), self._next = self._next, next(self._sound, None)
            late = round(start_s * SOUND_RATE) - self._written
            if late > IN_STEP_WITHIN_S * SOUND_RATE:
                for silent in range(0, late, SOUND_RATE):
                    self._write(np.zeros((2, min(late - silent, SOUND_RATE)), np.float32))
            self._write(samples[:, -late:] if late < -IN_STEP_WITHIN_S * SOUND_RATE else samples)

    def close(self) -> None:
        self._container.mux(self._stream.encode())

    def _write(self, samples: np.ndarray) -> None:
        if samples.size:
            frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(samples), "fltp", "stereo")
            frame.sample_rate, frame.pts = SOUND_RATE, self._written
            self._written += samples.shape[1]
            self._container.mux(self._stream.encode(frame))
