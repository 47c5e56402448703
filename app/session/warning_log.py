"""Groups frames with one warning or event into one entry."""

import bisect
from collections import Counter
from dataclasses import dataclass

from perception.scene import Alert

SAME_EVENT_WITHIN_S = 0.5


@dataclass(eq=False)
class WarningEvent:
    name: Alert
    start_s: float
    end_s: float


class WarningLog:
    def __init__(self) -> None:
        self.events: list[WarningEvent] = []  # by start

    @property
    def counts(self) -> dict[str, int]:
        return dict(Counter(event.name for event in self.events))

    def add(self, name: Alert, time_s: float) -> WarningEvent | None:
        """The event, if this frame begins a new one. Frames may come in any order, and again."""
        place = bisect.bisect(
            self.events, time_s + SAME_EVENT_WITHIN_S, key=lambda event: event.start_s
        )
        latest = next(
            (self.events[i] for i in reversed(range(place)) if self.events[i].name == name), None
        )
        if latest and time_s <= latest.end_s + SAME_EVENT_WITHIN_S:
            latest.end_s = max(latest.end_s, time_s)
            return None
        event = WarningEvent(name, time_s, time_s)
        bisect.insort(self.events, event, key=lambda event: event.start_s)
        return event
