"""Picks the frames for work that needs no more than about ten a second."""

# The mount changes far slower than this. In a shorter time, pixels move less under the same noise.
STEP_S = 0.09


class Cadence:
    def __init__(self, step_s: float = STEP_S) -> None:
        self._step_s, self._waited_s = step_s, 0.0

    def tick(self, elapsed_s: float) -> float | None:
        """The time since the last step, if another is due."""
        self._waited_s += elapsed_s
        if self._waited_s < self._step_s:
            return None
        over_s, self._waited_s = self._waited_s, 0.0
        return over_s
