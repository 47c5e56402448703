"""A video file's sound, in one format whatever the file's."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import av

from recordings.sources.base import SOUND_RATE, Sound
from recordings.sources.video.containers import open_container


def read_sound(path: Path, origin_s: float, start_s: float) -> Iterator[Sound]:
    """`origin_s` is the timestamp of time 0. It may begin before `start_s`, and ends at damage."""
    with open_container(path) as container, suppress(av.FFmpegError, IndexError, ValueError):
        stream, resampler = (
            container.streams.audio[0],
            av.AudioResampler("fltp", "stereo", SOUND_RATE),
        )
        if start_s > 1:
            container.seek(int((origin_s + start_s - 1) * av.time_base))
        for frame in container.decode(stream):
            for piece in resampler.resample(frame):
                if piece.time is not None:
                    yield Sound(piece.time - origin_s, piece.to_ndarray())
