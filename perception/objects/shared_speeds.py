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
        track: (own.value, own.deviation**2, track.lateral.value, _is_in_flow(track))
        for track in tracks
        if track.range and track.lateral and (own := track.range.closing_mps)
    }
    speeds, variances, laterals_m, in_flow = np.reshape(list(measured.values()), (-1, 4)).T
    sides = np.sign(laterals_m) * in_flow * (np.abs(laterals_m) > ASIDE_M)
    are_neighbours = (sides[:, None] * sides > 0) & ~np.eye(len(sides), dtype=bool)
    spreads = SPREAD_MPS + SPREAD_PER_M * np.abs(laterals_m[:, None] - laterals_m)
    weights = are_neighbours / (variances + spreads**2)

    total = weights.sum(1) + 1e-9
    flows = weights @ speeds / total
    scatter = np.vecdot(weights, (speeds - flows[:, None]) ** 2) / total
    flow_variances = 1 / total + (scatter + SPREAD_MPS**2) / 2
    surprise = (flows - speeds) ** 2 / (flow_variances + variances) / STANDS_OUT_FROM**2
    gains = variances / (variances + flow_variances * np.maximum(surprise, 1) ** 2)
    is_known = (1 - gains) * variances < KNOWN_WITHIN_MPS**2
    fused = (speeds + gains * (flows - speeds)).tolist()
    return {t: speed for t, speed, ok in zip(measured, fused, is_known, strict=True) if ok}


def _is_in_flow(track: Track) -> bool:
    return bool(track.id and not track.unseen_s and IS_VEHICLE[track.class_index])
