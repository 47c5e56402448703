"""Puts each kind of object's own best threshold at one score, so that one setting suits them all.

The network's scores are shifted as logits, which keeps their order within a class and size.
"""

import numpy as np

from calibration.arrays import Array
from perception.labels import CLASSES, IS_VEHICLE
from perception.networks.maths import logit
from perception.thresholds import DEFAULT_MIN_SCORE

# Raw scores, read off the plots of `python -m training evaluate`. A false light or sign is clutter
# and a missed one costs nothing, so those are held to more.
_THRESHOLDS = {"traffic_light": 0.45, "traffic_sign": 0.4}
# A large box is seldom a false one, and a missed vehicle that near is the worst miss.
TALL_VEHICLE_THRESHOLD = 0.24
TALL_BETWEEN = (0.12, 0.2)  # shares of the picture's height


def _odds_factor(threshold: float) -> float:
    return float(np.exp(logit(DEFAULT_MIN_SCORE) - logit(threshold)))


_FACTORS = np.array([_odds_factor(_THRESHOLDS.get(name, DEFAULT_MIN_SCORE)) for name in CLASSES])
MOST_RAISED = _odds_factor(TALL_VEHICLE_THRESHOLD)  # no score grows by more than this factor


def level_scores(scores: Array, classes: Array, height_shares: Array) -> Array:
    tallness = np.interp(height_shares, TALL_BETWEEN, (0, 1)) * IS_VEHICLE[classes]
    raised = scores * _FACTORS[classes] * MOST_RAISED**tallness
    return raised / (raised + 1 - scores)
