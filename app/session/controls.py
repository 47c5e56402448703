"""Play, pause, speed and seek, between the thread that plays and the one that commands."""

import threading
import time

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0)
CATCH_UP_WITHIN_S = 0.25  # any later, and playback carries on from here instead of racing


class Controls:
    def __init__(self, start_s: float = 0.0) -> None:
        self.is_paused, self.is_stopped, self.loops, self.speed = False, False, False, 1.0
        self.is_at_end = False
        self._changed = threading.Condition()
        self._seek_s: float | None = start_s
        self._steps = 0  # frames to show although paused
        self._origin_s: float | None = None  # the clock's reading at media time 0

    def set_paused(self, paused: bool) -> None:
        self._set(is_paused=paused, _steps=0)

    def set_speed(self, speed: float) -> None:
        self._set(speed=speed)

    def seek(self, time_s: float) -> None:
        self._set(_seek_s=max(time_s, 0.0), _steps=0, is_at_end=False)

    def step(self) -> None:
        with self._changed:
            self._set(is_paused=True, _steps=self._steps + 1)

    def stop(self) -> None:
        self._set(is_stopped=True)

    def next_start(self) -> float | None:
        """Wait for the next place to play from. None once stopped."""
        with self._changed:
            self._changed.wait_for(lambda: self.is_stopped or self._seek_s is not None)
            start_s, self._seek_s, self._origin_s = self._seek_s, None, None
            return None if self.is_stopped else start_s

    def reach_end(self) -> bool:
        """True if playback now rests at the end, rather than going on somewhere else."""
        with self._changed:
            if self._seek_s is None and self.loops and not self.is_paused:
                self._seek_s = 0.0
            self.is_at_end = self._seek_s is None
            return self.is_at_end

    def wait_until(self, time_s: float, is_first: bool) -> bool:
        """Block until the frame at `time_s` is due. False after a seek or a stop.

        The first frame after a seek is due at once, so that scrubbing shows pictures.
        """
        with self._changed:
            while not self.is_stopped and (is_first or self._seek_s is None):
                now_s, due_s = time.perf_counter(), time_s / self.speed
                if self._origin_s is None or now_s > self._origin_s + due_s + CATCH_UP_WITHIN_S:
                    self._origin_s = now_s - due_s
                if is_first or self._steps:
                    self._steps -= not is_first
                    return True
                early_s = self._origin_s + due_s - now_s
                if not self.is_paused and early_s <= 1e-4:
                    return True
                self._changed.wait(None if self.is_paused else early_s)
            return False

    def _set(self, **values: object) -> None:
        with self._changed:
            vars(self).update(values, _origin_s=None)
            self._changed.notify_all()
