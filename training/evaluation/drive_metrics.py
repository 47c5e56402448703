"""Figures of whole drives: own speed, the lens that was learned, and warnings."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from perception import Scene
from training.data.labels import Label
from training.evaluation.metrics import Figures, Judged, mean

SPEED_FROM_S, SPEED_ABOVE_MPS = 1.0, 3.0
STANDING_UNDER_MPS, READ_AS_STANDING_UNDER_MPS, FEWEST_STANDING = 0.1, 0.5, 20
COLLISION_WARNINGS = {"forward_collision", "pedestrian"}
IN_TIME_S = (0.3, 2.5)  # before the impact
CALM_BEFORE_DANGER_S = 1.0


def own_speed(frames: Judged) -> Figures:
    pairs = [
        (label["speed_mps"], scene.own_speed_mps)
        for label, scene in frames
        if label["time_s"] >= SPEED_FROM_S
    ]
    true, found = np.array(pairs, float).reshape(-1, 2).T
    is_moving, is_standing = true > SPEED_ABOVE_MPS, np.abs(true) < STANDING_UNDER_MPS
    errors = np.abs(found[is_moving] / true[is_moving] - 1)
    yield "speed_absrel", mean(errors[np.isfinite(errors)])
    yield "speed_coverage", mean(np.isfinite(errors))
    if is_standing.sum() > FEWEST_STANDING:
        yield "standing_right", mean(np.abs(found[is_standing]) < READ_AS_STANDING_UNDER_MPS)


def lens(last: Scene, focal_px: float) -> Figures:
    if (found := last.lens_summary) and found.from_ != "given":
        error = abs(found.focal_px / focal_px - 1)
        yield "focal_absrel", error
        yield "focal_interval_holds", float(error <= found.focal_error)


def warning_figures(labels: Sequence[Label], clips: Sequence[Sequence[Scene]]) -> dict[str, float]:
    """A warning is false if it starts well before the danger does, or in a clip with none."""
    false, calm_s, leads_s = 0, 0.0, []
    for label, scenes in zip(labels, clips, strict=True):
        calm_until_s, impact_s = scenes[-1].time_s or 0.0, label["impact_s"]
        if impact_s is not None:
            calm_until_s = min(label["danger_s"] - CALM_BEFORE_DANGER_S, impact_s - IN_TIME_S[1])
            before_s = [impact_s - (each.time_s or 0.0) for each in scenes if _is_on(each)]
            in_time_s = [each for each in before_s if IN_TIME_S[0] <= each <= IN_TIME_S[1]]
            leads_s.append(max(in_time_s, default=math.nan))
        false += sum(start_s <= calm_until_s for start_s in warning_starts_s(scenes))
        calm_s += max(calm_until_s, 0.0)
    found = {"false_warnings": float(false), "calm_s": calm_s}
    if leads_s:
        warned_s = [each for each in leads_s if math.isfinite(each)]
        found["warned_in_time"] = len(warned_s) / len(leads_s)
        found["median_lead_s"] = float(np.median(warned_s or [0]))
    return found


def warning_starts_s(scenes: Sequence[Scene]) -> Iterator[float]:
    was_on = False
    for scene in scenes:
        if _is_on(scene) and not was_on:
            yield scene.time_s or 0.0
        was_on = _is_on(scene)


def _is_on(scene: Scene) -> bool:
    return bool(COLLISION_WARNINGS.intersection(scene.warnings))
