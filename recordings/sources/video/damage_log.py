"""Lists the stretches of a video's time that are missing."""

import itertools
import math
from collections import deque

from recordings.sources.base import SAME_TIME_S, Damage
from recordings.sources.video.decoder import MOST_B_FRAMES

CORRUPT, CUT_SHORT = "its data is damaged", "the file is cut short"
MOST_STRAY_FRAMES = 2  # so few sound frames do not split a stretch in two


class DamageLog:
    """Follows one reading of a video, and adds to the list that all its readings share."""

    def __init__(self, damage: list[Damage], usual_gap_s: float, is_from_start: bool) -> None:
        self._damage, self._gap_s, self._is_lost = damage, usual_gap_s, False
        self._open: Damage | None = None  # a stretch that may yet go on
        # Of the last sound frames. After a seek, nothing is known of what came before the first.
        self._times_s = deque([-usual_gap_s] if is_from_start else [], maxlen=MOST_B_FRAMES)

    def lost(self) -> None:
        self._is_lost = True

    def sound(self, time_s: float) -> None:
        if self._is_lost and self._times_s:
            self._open = Damage(CORRUPT, min(self._missing_from_s(), time_s), time_s)
            self._times_s.clear()
        self._is_lost = False
        self._times_s.append(time_s)
        if self._open and len(self._times_s) > MOST_STRAY_FRAMES:
            self._add(self._open)
            self._open = None

    def ended(self, is_cut_short: bool, stated_end_s: float | None) -> None:
        if (self._is_lost or is_cut_short) and self._times_s:
            from_s = self._missing_from_s()
            to_s = stated_end_s if (stated_end_s or 0) > from_s + SAME_TIME_S else None
            self._add(Damage(CUT_SHORT if is_cut_short else CORRUPT, from_s, to_s))
        elif self._open:
            self._add(self._open)

    def _missing_from_s(self) -> float:
        """A frame may outlive the B-frames that are shown before it, and stand alone in the gap."""
        if self._open:
            from_s, to_s = _span_s(self._open)
            if to_s > from_s + SAME_TIME_S:
                return from_s
        for before_s, after_s in itertools.pairwise(self._times_s):
            if after_s - before_s > 1.5 * self._gap_s:
                return before_s + self._gap_s
        return self._times_s[-1] + self._gap_s

    def _add(self, new: Damage) -> None:
        """Two readings of one stretch may differ by a few frames; the first stands."""
        start_s, end_s = _span_s(new)
        if not any(
            start_s < to_s and from_s < end_s for from_s, to_s in map(_span_s, self._damage)
        ):
            self._damage[:] = sorted({*self._damage, new}, key=_span_s)


def _span_s(damage: Damage) -> tuple[float, float]:
    return damage.from_s or 0.0, math.inf if damage.to_s is None else damage.to_s
