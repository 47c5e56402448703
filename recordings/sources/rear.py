"""Pairs the road ahead with what a rear or cabin camera saw at the same time."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from perception import Frame
from recordings.errors import SourceError
from recordings.sources.base import SAME_TIME_S, Source

STALE_AFTER_S = 0.5


def with_rear_view(frames: Iterable[Frame], rear: Source) -> Iterator[Frame]:
    """The frames, each with its `inset` where the other camera has one."""
    others: Iterator[Frame] | None = None
    showing = coming = None
    for frame in frames:
        if others is None:
            others = _readable(rear, max(frame.due_s, 0.0))
            coming = next(others, None)
        while coming and coming.due_s <= frame.due_s + SAME_TIME_S:
            showing, coming = coming, next(others, None)
        is_fresh = showing and frame.due_s - showing.due_s < STALE_AFTER_S
        yield replace(frame, inset=showing.picture) if showing and is_fresh else frame


def _readable(rear: Source, start_s: float) -> Iterator[Frame]:
    try:
        yield from rear.frames(start_s)
    except SourceError:
        return
