"""The warning sound."""

import os
import sys
import threading
import time
from collections.abc import Generator

import numpy as np

RATE = 44_100
NOTES_HZ, NOTE_S, LOUDNESS = (1320, 990, 1320), 0.11, 0.35


def samples() -> bytes:
    """Signed 16-bit mono."""
    time_s = np.arange(round(NOTE_S * RATE)) / RATE
    fade = np.sin(np.pi * time_s / NOTE_S) ** 0.5  # a note that starts or stops abruptly clicks
    wave = np.concatenate([fade * np.sin(2 * np.pi * hertz * time_s) for hertz in NOTES_HZ])
    return (wave * LOUDNESS * 32767).astype(np.int16).tobytes()


def chime() -> None:
    """Returns at once. A machine with no sound device stays silent."""
    threading.Thread(target=_play, name="chime", daemon=True).start()


def _play() -> None:
    import miniaudio

    def stream() -> Generator[bytes, int]:
        remaining, wanted = samples(), (yield b"")
        while True:
            chunk, remaining = remaining[: 2 * wanted], remaining[2 * wanted :]
            wanted = yield chunk

    # With no sound card, ALSA would fill the terminal with errors.
    has_no_card = sys.platform == "linux" and not os.path.exists("/dev/snd")
    backends = [miniaudio.Backend.PULSEAUDIO] if has_no_card else None
    chunks = stream()
    next(chunks)
    try:
        with miniaudio.PlaybackDevice(
            nchannels=1, sample_rate=RATE, buffersize_msec=40, backends=backends
        ) as device:
            device.start(chunks)
            time.sleep(len(NOTES_HZ) * NOTE_S + 0.15)
    except miniaudio.MiniaudioError:
        return
