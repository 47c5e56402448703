"""The warning's chime, and a video's own sound. A machine with no sound device stays silent."""

import os
import sys
import threading
from collections.abc import Callable, Generator

import numpy as np

from app.session.sound import SoundFollower
from app.session.state import Session
from calibration.arrays import Array
from recordings.sources.base import SOUND_RATE

NOTES_HZ, NOTE_S, LOUDNESS = (1320, 990, 1320), 0.11, 0.35
BUFFER_MS = 40


class Speaker:
    """Plays the open source's sound, at normal speed only."""

    def __init__(self, session: Session) -> None:
        self._session, self._is_on = session, True
        self._follower: SoundFollower | None = None
        self._over = threading.Event()
        session.played.connect(self._follow)
        session.interrupted.connect(self._hush)
        session.cleared.connect(self._stop)

    def set_on(self, is_on: bool) -> None:
        self._is_on = is_on

    def _follow(self) -> None:
        session, source = self._session, self._session.source
        if not (source and source.has_sound and self._is_on):
            return self._stop()
        if self._follower is None:
            self._follower, self._over = SoundFollower(source), threading.Event()
            _play(self._follower.read, self._over.wait)
        is_heard = session.is_playing and session.speed == 1
        return self._follower.follow(session.position.time_s if is_heard else None)

    def _hush(self) -> None:
        if self._follower:
            self._follower.follow(None)

    def _stop(self) -> None:
        self._follower = None
        self._over.set()


def chime() -> None:
    time_s = np.arange(round(NOTE_S * SOUND_RATE)) / SOUND_RATE
    fade = np.sin(np.pi * time_s / NOTE_S) ** 0.5  # a note that starts or stops abruptly clicks
    wave = np.concatenate([fade * np.sin(2 * np.pi * hertz * time_s) for hertz in NOTES_HZ])
    remaining = np.float32(LOUDNESS) * np.column_stack([wave, wave]).astype(np.float32)

    def read(count: int) -> Array:
        nonlocal remaining
        chunk, remaining = np.split(remaining, [count])
        return chunk

    _play(read, lambda: threading.Event().wait(len(NOTES_HZ) * NOTE_S + 0.15))


def _play(read: Callable[[int], Array], wait: Callable[[], object]) -> None:
    """Returns at once, and plays until `wait` returns. `read` gives (count, 2) float32."""

    def stream() -> Generator[bytes, int]:
        wanted = yield b""
        while True:
            wanted = yield read(wanted).tobytes()

    def work() -> None:
        import miniaudio

        # With no sound card, ALSA would fill the terminal with errors.
        has_no_card = sys.platform == "linux" and not os.path.exists("/dev/snd")
        backends = [miniaudio.Backend.PULSEAUDIO] if has_no_card else None
        chunks = stream()
        next(chunks)
        try:
            with miniaudio.PlaybackDevice(
                miniaudio.SampleFormat.FLOAT32, 2, SOUND_RATE, BUFFER_MS, backends=backends
            ) as device:
                device.start(chunks)
                wait()
        except miniaudio.MiniaudioError:
            return

    threading.Thread(target=work, name="speaker", daemon=True).start()
