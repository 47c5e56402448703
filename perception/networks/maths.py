"""Between logits and probabilities."""

import math

import numpy as np

from calibration.arrays import Array


def sigmoid(logits: Array) -> Array:
    """scipy.special has this too, but importing it would add 0.2 s to every start."""
    return 0.5 + 0.5 * np.tanh(0.5 * logits)


def logit(probability: float) -> float:
    return math.log(probability / (1 - probability))


def softmax(logits: Array) -> Array:
    """Along the last axis."""
    odds = np.exp(logits - logits.max(-1, keepdims=True))
    return odds / odds.sum(-1, keepdims=True)
