"""Closing speeds, with vehicles in one stream of traffic vouching for each other.

A queue, a row of parked cars and an oncoming lane each move nearly as one, so a half-hidden car
takes most of its speed from those that are in plain view. Whatever is ahead of the car keeps its
own speed, since a car that has stopped in moving traffic is the one that matters.
"""

import numpy as np

from perception.labels import IS_VEHICLE
from perception.objects.track import Track

ASIDE_M = 2.0
# How far two vehicles' speeds usually differ: in one line, and more for each metre between lines.
SPREAD_MPS, SPREAD_PER_M = 0.3, 0.12
STANDS_OUT_FROM = 3.0  # deviations; beyond it, a vehicle is going its own way
KNOWN_WITHIN_MPS = 5.0


def closing_speeds(tracks: list[Track]) -> dict[Track, float]:
    """For the tracks whose speed is known."""
    measured = {
        track: (own.value, own.deviation**2, track.lateral.value, _may_vouch(track))
        for track in tracks
        if track.range and track.lateral and (own := track.range.closing_mps)
    }
    speeds, variances, laterals_m, may_vouch = np.reshape(list(measured.values()), (-1, 4)).T
    sides = np.sign(laterals_m) * may_vouch * (np.abs(laterals_m) > ASIDE_M)
    are_neighbours = (sides[:, None] * sides > 0) & ~np.eye(len(sides), dtype=bool)
    spreads = SPREAD_MPS + SPREAD_PER_M * np.abs(laterals_m[:, None] - laterals_m)
    weights = are_neighbours / (variances + spreads**2)

    total = weights.sum(1) + 1e-9
    shared = weights @ speeds / total
    scatter = np.vecdot(weights, (speeds - shared[:, None]) ** 2) / total
    shared_variances = 1 / total + (scatter + SPREAD_MPS**2) / 2
    surprise = (shared - speeds) ** 2 / (shared_variances + variances) / STANDS_OUT_FROM**2
    gains = variances / (variances + shared_variances * np.maximum(surprise, 1) ** 2)
    is_known = (1 - gains) * variances < KNOWN_WITHIN_MPS**2
    fused = (speeds + gains * (shared - speeds)).tolist()
    return {t: speed for t, speed, ok in zip(measured, fused, is_known, strict=True) if ok}


def _may_vouch(track: Track) -> bool:
    return bool(track.is_confirmed and not track.unseen_s and IS_VEHICLE[track.class_index])
