"""Where playback stands in its source."""

from dataclasses import dataclass

from perception import Frame


@dataclass
class Position:
    duration_s: float = 0.0
    time_s: float = 0.0
    frames_shown: int = 0
    frames_skipped: int = 0  # means something only for a live source, which is never sought

    def advance_to(self, frame: Frame) -> None:
        self.time_s = frame.due_s
        self.duration_s = max(self.duration_s, frame.due_s)  # a raw stream does not say
        self.frames_shown += 1
        self.frames_skipped = max(frame.index + 1 - self.frames_shown, 0)
