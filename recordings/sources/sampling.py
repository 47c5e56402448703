"""Stretches from all through a file, for learning its lens before it is analysed."""

import math
import time
from collections.abc import Generator, Iterator
from concurrent.futures import CancelledError
from contextlib import suppress
from itertools import takewhile

from perception import Frame
from perception.cadence import STEP_S
from perception.channel import ReadAhead
from perception.reporting import Reporter
from recordings.errors import SourceError
from recordings.sources.base import Source

# In eighths of the file, so ordered that those which there is time for are spread over all of it.
PLACES = (0, 4, 2, 6, 1, 5, 3, 7)
STRETCH_S, FEWEST_STRETCHES = 4.0, 4
SAMPLED_SHARE = 0.25  # of a long file, which then adds under a tenth to its analysis
MOST_STILLS = 64
READ_AHEAD = 4  # frames: a glance at one takes as long as decoding these
MOST_PIXELS = 1.2e9  # decoded: 43 s of 720p at 30 frames a second, 19 s of 1080p or 5 s of 4K
GIVE_UP_AFTER_S = 4.0  # for a slow machine. Elsewhere a file always gives the same frames
TASK = "Learning the lens"


def sample_frames(source: Source, reporter: Reporter | None = None) -> Generator[Frame]:
    """None of a video that states its lens. The reader's time counts towards giving up."""
    if source.focal_35mm:
        return
    started_s, damage, reporter = time.monotonic(), list(source.damage), reporter or Reporter()
    frames = ReadAhead(_thinned(_spread(source)), READ_AHEAD)
    try:
        with suppress(SourceError):  # reading it in earnest will say what is wrong
            for frame in frames:
                yield frame
                if (share := (time.monotonic() - started_s) / GIVE_UP_AFTER_S) >= 1:
                    break
                if not reporter.progress(TASK, share):
                    raise CancelledError
    finally:
        frames.finish()
        reporter.progress(TASK, 1.0)
        source.damage[:] = damage  # a look in passing finds it less exactly than reading does


def _thinned(frames: Iterator[Frame]) -> Generator[Frame]:
    last_s, pixels = -math.inf, 0
    for frame in frames:
        if not 0 <= frame.due_s - last_s < STEP_S:
            last_s = frame.due_s
            yield frame
        if (pixels := pixels + math.prod(frame.picture.size)) > MOST_PIXELS:
            return


def _spread(source: Source) -> Iterator[Frame]:
    duration_s, all_s = source.duration_s or 0.0, len(PLACES) * STRETCH_S
    if not source.is_sequence:
        count = len(source.files)
        for index in sorted({count * step // MOST_STILLS for step in range(MOST_STILLS)}):
            yield next(source.frames(duration_s * index / count))
    elif duration_s <= all_s:
        yield from _stretch(source, 0.0, all_s)
    else:
        count = max(int(SAMPLED_SHARE * duration_s / STRETCH_S), FEWEST_STRETCHES)
        for place in PLACES[:count]:
            yield from _stretch(source, duration_s * place / len(PLACES), STRETCH_S)


def _stretch(source: Source, start_s: float, length_s: float) -> Iterator[Frame]:
    return takewhile(lambda frame: frame.due_s <= start_s + length_s, source.frames(start_s))
