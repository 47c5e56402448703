"""Releases frames at their own rate."""

import threading
import time

CATCH_UP_WITHIN_S = 0.25  # any later, and playback carries on from here instead of racing


class Pacer:
    """One thread waits on it; any other may pause, resume or stop it."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._is_paused = False
        self._is_stopped = False
        self._origin_s: float | None = None  # the clock's reading at media time 0

    def set_paused(self, paused: bool) -> None:
        with self._changed:
            self._is_paused, self._origin_s = paused, None
            self._changed.notify_all()

    def stop(self) -> None:
        with self._changed:
            self._is_stopped = True
            self._changed.notify_all()

    def wait_until(self, time_s: float) -> bool:
        """Block until the frame at `time_s` is due. False once stopped."""
        with self._changed:
            while not self._is_stopped:
                if self._is_paused:
                    self._changed.wait()
                    continue
                now_s = time.perf_counter()
                if self._origin_s is None or now_s > self._origin_s + time_s + CATCH_UP_WITHIN_S:
                    self._origin_s = now_s - time_s
                early_s = self._origin_s + time_s - now_s
                if early_s <= 1e-4:
                    return True
                self._changed.wait(early_s)
            return False
