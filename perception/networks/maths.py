"""Between logits and probabilities."""

import math

import numpy as np

from calibration.arrays import Array


def sigmoid(logits: Array) -> Array:
    """scipy.special has this too, but importing it would add 0.2 s to every start."""
    return 0.5 + 0.5 * np.tanh(0.5 * logits)


def logit(probability: float) -> float:
    return math.log(probability / (1 - probability))
