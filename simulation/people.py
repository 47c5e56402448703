"""A walking person. The origin is on the road between the feet."""

import math

import numpy as np

from calibration.arrays import Array
from simulation.mesh import Colour, Mesh, join, rod

STRIDES_PER_S = 0.95
HAIR = (44, 32, 26)


def person(time_s: float, top: Colour, trousers: Colour, skin: Colour) -> Mesh:
    """1.75 m tall."""
    parts = [
        rod(_up(0.85), _up(1.5), (0.17, 0.17, 0.18, 0.2, 0.19, 0.08), top, 8),
        rod(_up(1.5), _up(1.69), (0.05, 0.085, 0.1, 0.1), skin, 8),
        rod(_up(1.67), _up(1.75), (0.105, 0.09, 0.04), HAIR, 8),
    ]
    for side in (-1, 1):
        swing = 0.42 * side * math.sin(2 * math.pi * STRIDES_PER_S * time_s)
        hip = np.array([0.09 * side, -0.92, 0])
        knee = hip + _limb(0.46, swing + 0.1)
        ankle = knee + _limb(0.43, swing - 0.2)
        shoulder = np.array([0.22 * side, -1.42, 0])
        elbow = shoulder + _limb(0.31, -0.8 * swing)
        wrist = elbow + _limb(0.27, 0.35 - 0.8 * swing)
        parts += [
            rod(hip, knee, (0.095, 0.07), trousers),
            rod(knee, ankle, (0.07, 0.05), trousers),
            rod(ankle - (0, 0, 0.07), ankle + np.array([0, 0.02, 0.18]), (0.05, 0.035), HAIR),
            rod(shoulder, elbow, (0.06, 0.05), np.multiply(top, 0.85)),
            rod(elbow, wrist, (0.05, 0.04), np.multiply(top, 0.85)),
            rod(wrist, wrist + _limb(0.09, 0.3), (0.04, 0.03), skin),
        ]
    return join(parts)


def _up(height_m: float) -> Array:
    return np.array([0, -height_m, 0])


def _limb(length_m: float, forward_rad: float) -> Array:
    return length_m * np.array([0, math.cos(forward_rad), math.sin(forward_rad)])
