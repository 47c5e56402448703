"""Groups frames with a warning into events."""

import bisect
from dataclasses import dataclass

from perception.scene import WarningName

SAME_EVENT_WITHIN_S = 0.5


@dataclass(eq=False)
class WarningEvent:
    name: WarningName
    start_s: float
    end_s: float


class WarningLog:
    def __init__(self) -> None:
        self.events: list[WarningEvent] = []  # by start

    def add(self, name: WarningName, time_s: float) -> WarningEvent | None:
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
