"""Sound follows the picture."""

import numpy as np
import pytest

from app.session.sound import SoundFollower
from recordings.sources.base import SOUND_RATE, Sound

BLOCK = SOUND_RATE // 25


class Ramp:
    """Each sample's value is its time."""

    def sound(self, start_s):
        for first in range(max(int(start_s - 0.5), 0) * SOUND_RATE, 60 * SOUND_RATE, 1024):
            times_s = np.arange(first, first + 1024, dtype=np.float32) / SOUND_RATE
            yield Sound(first / SOUND_RATE, np.stack([times_s, times_s]))


@pytest.fixture
def heard(monkeypatch):
    monkeypatch.setattr("app.session.sound.time.perf_counter", lambda: 0.0)
    follower = SoundFollower(Ramp())

    def hear(*shown_s):
        return np.concatenate([follower.follow(s) or follower.read(BLOCK)[:, 0] for s in shown_s])

    return hear


def test_it_runs_unbroken_while_frames_come_a_little_early_or_late(heard):
    assert heard(5.0, 5.06, 5.07, 5.12) == pytest.approx(5 + np.arange(4 * BLOCK) / SOUND_RATE)


def test_it_is_silent_in_a_pause_and_follows_a_seek(heard):
    assert heard(5.0, None, 40.0, 2.0)[::BLOCK] == pytest.approx([5, 0, 40, 2])


def test_it_waits_for_a_slow_picture(heard):
    samples = heard(*np.arange(5, 6, 0.02))[::BLOCK]
    assert (samples == 0).any()
    assert (samples - np.arange(5, 6, 0.02)).max() < 0.11
