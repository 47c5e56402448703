"""Fits each kind of object's threshold to an export."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit, logit

from calibration.arrays import Array
from perception import Perceiver
from perception.labels import KINDS, ROAD_USERS
from perception.networks.builtin.levelling import TALL_BETWEEN, Thresholds
from perception.thresholds import DEFAULT_MIN_SCORE
from perception.weights import Weights
from training.data.labelled_set import LabelledSet
from training.data.labels import input_size_of, labelled_classes
from training.evaluation.metrics import Judged, Matching

FRAMES = 1500
LOWEST_SCORE = 0.1
# How often a box at the threshold is right, if it is small and if it is tall. A missed road user
# that is near is the worst miss; a false sign is clutter, and a missed one costs nothing.
ROAD_USER_CHANCES = (0.48, 0.3)
OTHER_CHANCES = {"traffic_light": (0.5, 0.5), "traffic_sign": (0.6, 0.6)}
WITHOUT_ROAD_CHANCES = (0.7, 0.7)  # away from a road, a miss endangers nobody
BOUNDS = (0.2, 0.6)
PRIOR_PULL = 2.0  # holds a kind with few boxes near "a score is the chance of being right"


def fit_thresholds(weights: Weights, sets: list[LabelledSet]) -> Thresholds:
    """`weights` must have thresholds that change no score."""
    frames = [(each, label) for each in sets for label in each.labels if "boxes" in label]
    with Perceiver(min_score=LOWEST_SCORE, engine="openvino", weights=weights) as perceiver:
        judged: Judged = [
            (label, perceiver.update(each.picture(label, "image")[..., ::-1].copy()))
            for each, label in sorted(
                frames[:: 1 + len(frames) // FRAMES], key=lambda pair: input_size_of(pair[1])
            )
        ]
    streets = [frame for frame in judged if not frame[0].get("photo")]
    others = [frame for frame in judged if frame[1].road_in_view is False]
    return Thresholds(_fitted(streets, ROAD_USER_CHANCES), _fitted(others, WITHOUT_ROAD_CHANCES))


def _fitted(
    judged: Judged, road_user_chances: tuple[float, float]
) -> dict[str, tuple[float, float]]:
    by_class: dict[str, tuple[float, float]] = {}
    for kind in KINDS:
        boxes = [
            (found.score, (found.box[3] - found.box[1]) / label["height"], is_right)
            for label, scene in judged
            if kind <= labelled_classes(label)
            for matching in [Matching.of(label, scene, kind)]
            for is_right, group in (
                (1, [each for each, _ in matching.hits]),
                (0, matching.false_alarms),
            )
            for found in group
        ]
        chances = road_user_chances if kind <= ROAD_USERS else OTHER_CHANCES[min(kind)]
        scores, height_shares, is_right = np.reshape(boxes, (-1, 3)).T
        small, tall = (
            scores_right_this_often(scores, height_shares, is_right, chances).round(3).tolist()
        )
        by_class |= dict.fromkeys(sorted(kind), (small, tall))
    return by_class


def scores_right_this_often(
    scores: Array, height_shares: Array, is_right: Array, chances: tuple[float, float]
) -> Array:
    """For a small box and a tall one, by logistic regression on the score and the height."""
    tallness = np.interp(height_shares, TALL_BETWEEN, (0, 1))
    inputs = np.column_stack([logit(scores.clip(max=0.99)), np.ones_like(scores), tallness])
    prior = np.array([1.0, logit(ROAD_USER_CHANCES[0]) - logit(DEFAULT_MIN_SCORE), 0.0])

    def cost(terms: Array) -> float:
        fit = -log_expit((2 * is_right - 1) * (inputs @ terms)).sum()
        return float(fit + PRIOR_PULL * np.sum((terms - prior) ** 2))

    slope, bias, tall_bias = minimize(cost, prior).x
    return expit((logit(chances) - bias - (0, tall_bias)) / slope).clip(*BOUNDS)
