"""A rider and their machine have a box each, but are one road user."""

import numpy as np

from calibration.arrays import Array
from perception.labels import IS_MACHINE, IS_PERSON
from perception.networks.detections import Detections, pairwise_overlap
from perception.thresholds import WEAKEST_SCORE

SHARED_SHARE = 0.35  # of the smaller box
MOST_HEIGHT_RATIO = 2.2


def mounted_pairs(found: Detections) -> tuple[Array, Array]:
    """The indices of riders, and of the machine under each."""
    is_seen = found.scores >= WEAKEST_SCORE
    riders, machines = (
        np.flatnonzero(is_seen & each[found.classes]) for each in (IS_PERSON, IS_MACHINE)
    )
    if not (len(riders) and len(machines)):
        return riders[:0], machines[:0]
    upper, lower = found.boxes[riders], found.boxes[machines]
    shares = shared_shares(upper, lower) * (upper[:, 1:2] < lower[:, 1])
    is_mounted = shares.max(1) > SHARED_SHARE
    return riders[is_mounted], machines[shares.argmax(1)[is_mounted]]


def shared_shares(a: Array, b: Array) -> Array:
    """(N, M): how much of the smaller of two boxes lies in the other, if they are of a size."""
    sides_a, sides_b = (np.maximum(each[..., 2:] - each[..., :2], 1.0) for each in (a[:, None], b))
    ratios = sides_a[..., 1] / sides_b[:, 1]
    is_of_a_size = (ratios > 1 / MOST_HEIGHT_RATIO) & (ratios < MOST_HEIGHT_RATIO)
    return is_of_a_size * pairwise_overlap(a, b) / np.minimum(sides_a.prod(2), sides_b.prod(1))
