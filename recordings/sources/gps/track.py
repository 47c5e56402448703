"""GPS points on a video's timeline."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple, Self

import numpy as np

from perception.frame import Fix

LONGEST_GAP_S, HOLDS_S = 3.5, 1.0  # between fixes, and beyond the first and the last
TIME_ZONE_STEP_S = 900
FASTEST_MPS = 110.0


class Point(NamedTuple):
    time: datetime | float  # by the satellites, or in seconds of the video
    fix: Fix


class GpsTrack:
    def __init__(self, times_s: Iterable[float], fixes: Iterable[Fix]) -> None:
        self._times_s, first = np.unique(list(times_s), return_index=True)
        self._fixes = np.array(list(fixes))[first]

    @classmethod
    def of(
        cls, points: Iterable[Point], filmed_at: datetime | None, length_s: float | None
    ) -> Self | None:
        """None with no usable point. The other arguments are the video's, by the camera's clock."""
        usable = [each for each in points if 0 <= each.fix.speed_mps < FASTEST_MPS]
        if not usable:
            return None
        times_s = np.array([_seconds(each.time) for each in usable])
        if isinstance(usable[0].time, datetime):
            first_s = times_s.min()
            times_s += _first_at_s(first_s, np.ptp(times_s), filmed_at, length_s) - first_s
        return cls(times_s, (each.fix for each in usable))

    def at(self, time_s: float) -> Fix | None:
        times_s = self._times_s
        after = int(times_s.searchsorted(time_s))
        near = np.s_[max(after - 1, 0) : after + 1]
        times_s, fixes = times_s[near], self._fixes[near]
        if 0 < times_s[-1] - times_s[0] <= LONGEST_GAP_S:
            return Fix(*(float(np.interp(time_s, times_s, each)) for each in fixes.T))
        apart_s = np.abs(times_s - time_s)
        return Fix(*fixes[apart_s.argmin()].tolist()) if apart_s.min() <= HOLDS_S else None


def _seconds(time: datetime | float) -> float:
    if isinstance(time, datetime):
        return time.replace(tzinfo=time.tzinfo or UTC).timestamp()
    return time


def _first_at_s(
    first_s: float, span_s: float, filmed_at: datetime | None, length_s: float | None
) -> float:
    """The camera's time zone is unknown, and its clock may be off. So the shorter of the track and
    the video is kept inside the longer.
    """
    if filmed_at is None or length_s is None:
        return 0.0
    half_s = TIME_ZONE_STEP_S / 2
    late_s = (first_s - _seconds(filmed_at) + half_s) % TIME_ZONE_STEP_S - half_s
    earliest_s, latest_s = sorted((0.0, length_s - span_s))
    return min(max(late_s, earliest_s), latest_s)
