"""Figures over time: identity, closing speed and the lead."""

from collections import defaultdict

import numpy as np
from scipy.optimize import linear_sum_assignment

from calibration.arrays import Array
from perception.labels import VEHICLES
from training.evaluation.metrics import Judged, Matching, mean

SLOPE_WITHIN_S = 0.35  # a true speed is the slope of the true distance over this long each way
CLOSING_WITHIN_M = 40.0
LEAD_SPEED_FROM_S = 1.0


def identity_f1(frames: Judged) -> float:
    """The share of vehicles' boxes that are right when each track may stand for one vehicle."""
    matchings = [Matching.of(label, scene, VEHICLES) for label, scene in frames]
    pairs = [
        (truth["track"], found.id)
        for each in matchings
        for found, truth in each.hits
        if found.id is not None
    ]
    rows, columns = (
        np.unique(numbers, return_inverse=True)[1] for numbers in np.reshape(pairs, (-1, 2)).T
    )
    shared = np.zeros((rows.max(initial=0) + 1, columns.max(initial=0) + 1))
    np.add.at(shared, (rows, columns), 1)
    boxes = sum(len(each.wanted) + len(each.hits) + len(each.false_alarms) for each in matchings)
    return float(2 * shared[linear_sum_assignment(shared, maximize=True)].sum() / boxes)


def closing_error(frames: Judged) -> tuple[float | None, float | None]:
    """Mean error in m/s, and the share of near vehicles that it covers."""
    histories = defaultdict(list)
    reported = []
    for label, scene in frames:
        matching = Matching.of(label, scene, VEHICLES)
        for truth in matching.wanted:
            if truth["distance_m"]:
                histories[truth["track"]].append((label["time_s"], truth["distance_m"]))
        reported += [
            (truth["track"], label["time_s"], found.closing_mps)
            for found, truth in matching.hits
            if found.closing_mps is not None and 0 < (truth["distance_m"] or 0) <= CLOSING_WITHIN_M
        ]
    errors = np.abs(
        [mps - _true_closing_mps(np.array(histories[track]), at_s) for track, at_s, mps in reported]
    )
    errors = errors[np.isfinite(errors)]
    near = sum(m <= CLOSING_WITHIN_M for history in histories.values() for _, m in history)
    return mean(errors), len(errors) / near if near else None


def lead_errors(frames: Judged) -> tuple[float | None, float | None]:
    """Of distance, as a share, and of closing speed. No lead counts as 0 m and 0 m/s."""
    history = np.array([(label["time_s"], label["lead_distance_m"]) for label, _ in frames])
    leads = [scene.lead for _, scene in frames]
    found_m = np.array([(lead and lead.distance_m) or 0.0 for lead in leads])
    speed_errors = [
        abs(((lead and lead.closing_mps) or 0.0) - _true_closing_mps(history, time_s))
        for lead, time_s in zip(leads, history[:, 0], strict=True)
        if time_s >= LEAD_SPEED_FROM_S
    ]
    return mean(np.abs(found_m / history[:, 1] - 1)), mean(speed_errors)


def _true_closing_mps(history: Array, time_s: float) -> float:
    """From (N, 2) times and distances; NaN where there are too few."""
    times_s, distances_m = history[np.abs(history[:, 0] - time_s) < SLOPE_WITHIN_S].T
    return -float(np.polyfit(times_s, distances_m, 1)[0]) if len(times_s) >= 3 else np.nan
