"""Short straight lines through the keypoints. Their directions are far surer than a keypoint's."""

import numpy as np

from calibration.arrays import Array
from perception.lanes.keypoints import Keypoints

BAND_ROWS = 24  # short enough that a bend looks straight
MIN_KEYPOINTS = 4
MAX_SCATTER_PX = 2.0
MAX_ANGLE_RAD = np.radians(84)  # flatter than this is a stop line, or too far aside to use
MAX_STROKES = 32


def find_strokes(keypoints: Keypoints) -> Keypoints:
    """The strongest strokes, each as its middle, its direction and its keypoints' total weight."""
    bands = (keypoints.v // BAND_ROWS).astype(int)
    # Boundaries meet near the horizon, so one chain may hold lines that lean both ways.
    leans = np.digitize(keypoints.angles, (-1.15, 0.0, 1.15))
    keys = (keypoints.chains * 4 + leans) * 1024 + bands
    _, first, groups, counts = np.unique(keys, True, True, True)
    weights = np.bincount(groups, keypoints.weights)

    def mean(values: Array) -> Array:
        return np.bincount(groups, keypoints.weights * values) / weights

    u, v = mean(keypoints.u), mean(keypoints.v)
    du, dv = keypoints.u - u[groups], keypoints.v - v[groups]
    uu, uv, vv = mean(du * du), mean(du * dv), mean(dv * dv)
    angles = np.arctan2(2 * uv, vv - uu) / 2
    scatter = (uu + vv - np.hypot(vv - uu, 2 * uv)) / 2
    usable = (
        (counts >= MIN_KEYPOINTS) & (scatter < MAX_SCATTER_PX**2) & (abs(angles) < MAX_ANGLE_RAD)
    )
    strokes = Keypoints(u, v, angles, weights, keypoints.paint[first], keypoints.chains[first])[
        usable
    ]
    return strokes[np.argsort(-strokes.weights)[:MAX_STROKES]]
