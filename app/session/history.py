"""What was seen in the last few seconds of playing."""

from collections import deque


class History(deque[tuple[float, ...]]):
    """Rows that each start with a time."""

    def __init__(self, span_s: float) -> None:
        super().__init__()
        self._span_s = span_s

    def move_to(self, now_s: float) -> None:
        """Drop what is too old, and what a seek back has put in the future."""
        while self and self[-1][0] >= now_s:
            self.pop()
        while self and self[0][0] < now_s - self._span_s:
            self.popleft()
