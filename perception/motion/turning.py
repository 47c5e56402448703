"""How the car turned between two pictures, from corners that stand still in the world.

Driving on moves a corner straight away from the point that the car is heading for, by an amount
that depends on its unknown distance. So whatever it moves across that line is the car's turning.
"""

from typing import NamedTuple

import numpy as np

from calibration.arrays import Array

MIN_CORNERS = 6
ROUNDS = 4
CORNER_NOISE_PX = 0.15
HEADING_NOISE = 0.1  # radians: a car's nose swings out in a turn, and the mount may be unknown
# Most corners are far enough to spread by less than this share. That settles a picture whose
# corners all lie along the horizon, where turning and driving on move them the same way.
USUAL_SPREAD = 0.03
USUAL_ROLL_RAD = 0.003
STILL_SHARE, STILL_WITHIN_PX = 0.92, 0.1


class Turn(NamedTuple):
    yaw_rad: float  # to the right
    pitch_rad: float  # downwards
    yaw_deviation_rad: float
    # Beyond a shake of the whole picture, hardly a corner moved; or most did not.
    is_still: bool
    is_mostly_still: bool


def measure_turn(before: Array, now: Array, focal: float) -> Turn | None:
    """From (N, 2) rays in the road's frame. `focal` is that of the picture they were found in."""
    if len(before) < MIN_CORNERS:
        return None
    (x, y), flow = (before + now).T / 2, (now - before).T
    radius = np.hypot(x, y) + 1e-6
    outwards = np.array([x, y]) / radius
    # Each corner's flow for a radian of yaw, pitch and roll: outwards, then across.
    stretch, zero = 1 + radius**2, 0 * x
    slopes = np.array(
        [
            [-stretch * outwards[0], -stretch * outwards[1], zero],
            [outwards[1], -outwards[0], radius],
        ]
    )
    seen = np.array([(flow * outwards).sum(0), outwards[0] * flow[1] - outwards[1] * flow[0]])

    noise = CORNER_NOISE_PX / focal
    angles = np.append(-np.sort(flow)[:, len(x) // 2], 0.0)
    prior = np.diag([0.0, 0.0, USUAL_ROLL_RAD**-2])
    for leniency in 4.0 ** np.arange(ROUNDS)[::-1]:
        errors = seen - angles @ slopes
        variances = noise**2 * leniency + np.array(
            [(USUAL_SPREAD * radius) ** 2, (HEADING_NOISE * errors[0]) ** 2]
        )
        # A corner on something that moves is doubted both ways.
        weights = 1 / variances / (1 + (errors**2 / variances).sum(0) / 4)
        weighted = slopes * weights[:, None]
        covariance = np.linalg.inv((weighted @ slopes.transpose(0, 2, 1)).sum(0) + prior)
        angles = covariance @ (weighted @ seen[..., None]).sum(0)[:, 0]
    still = float(np.mean(np.hypot(*(seen - angles @ slopes)) < STILL_WITHIN_PX / focal))
    yaw_rad, pitch_rad, _ = angles.tolist()
    return Turn(yaw_rad, pitch_rad, covariance[0, 0] ** 0.5, still > STILL_SHARE, still > 0.5)
