"""Keeps the road's shape and its boundaries steady from frame to frame."""

import math
from dataclasses import dataclass, field

import numpy as np

from calibration.arrays import Array
from calibration.estimate import Estimate, smoothing_gain
from calibration.pose import rotation
from perception.labels import LANE_KINDS
from perception.lanes.fit import RoadFit, ShapePrior, fit_road
from perception.lanes.keypoints import Keypoints, find_keypoints
from perception.lanes.ransac import HEADING_DEVIATION, QUADRATIC_MARGIN, propose_shapes
from perception.lanes.shape import RoadShape
from perception.lanes.strokes import find_strokes
from perception.lanes.surface import Surface
from perception.networks.observation import Observation
from perception.rig.snapshot import Rig

MIN_LANE_WIDTH_M = 2.0  # closer lines are one boundary: a double line, or a line and its kerb
# How far each term of the shape wanders in a second: heading, pitch (radians), curvature (1/m).
WANDER = (math.radians(0.9), math.radians(0.55), 0.0012)
CURVATURE_DEVIATION_PER_M = 0.006
# A corner is many times tighter than a bend, and soon over. These are shares of its own curvature.
CORNER_DEVIATION, CORNER_WANDER = 0.5, 0.3
STRAIGHT_DEVIATION_PER_M = 0.0012  # left to a road that RANSAC took for a line
WELL_EXPLAINED = 0.7  # with this share of the keypoints on the tracked road, skip RANSAC
SEARCH_EVERY_S = 0.12  # and while a road is tracked, run it no more often than this
SWITCH_MARGIN = 1.25  # a fresh fit must explain this much more than the tracked one
FULL_SUPPORT = 14.0  # keypoint weight at which a boundary is 63% sure
MATCH_WITHIN_M = 0.6
SHOW_ABOVE, HIDE_BELOW = 0.35, 0.15
CLEAR_ABOVE, UNCLEAR_BELOW = 0.8, 0.4
GAIN_CONFIDENCE_S, LOSE_CONFIDENCE_S = 0.25, 0.7
WIDTH_SMOOTHING_S, REACH_SMOOTHING_S = 0.35, 0.3
UNSEEN_AFTER_S = 0.2  # a boundary missed for a frame or two is not yet called inferred
SIDEWAYS_SMOOTHING_S = 0.22
SWERVE_M = 0.3  # a surprise this large is no noise, and is followed at once
KIND_MEMORY_S, PAINTED_ABOVE = 0.6, 0.35
FORGET_ROAD_AFTER_S = 0.5
LOWEST_GUESS_M = 1.3  # of the camera's height


@dataclass
class Boundary:
    offset: float
    confidence: float
    shift: float = 0.0
    unseen_s: float = 0.0
    is_shown: bool = False
    is_clear: bool = False
    kind_votes: Array = field(default_factory=lambda: np.zeros(len(LANE_KINDS)))

    @property
    def kind(self) -> str | None:
        """Paint or edge is settled first, since a line may be part solid and part dashed."""
        solid, dashed, edge = self.kind_votes.tolist()
        if solid + dashed == edge:
            return None
        return "edge" if edge > solid + dashed else "solid" if solid > dashed else "dashed"

    @property
    def is_painted(self) -> bool:
        return self.kind != "edge" and self.kind_votes[:2].sum() > PAINTED_ABOVE

    @property
    def is_inferred(self) -> bool:
        return self.unseen_s > UNSEEN_AFTER_S


class LaneTracker:
    def __init__(self) -> None:
        self.road: ShapePrior | None = None
        self.boundaries: list[Boundary] = []  # left to right
        self.far_drop = 0.0  # how near the horizon the road is seen
        self.sideways_rate = 0.0  # of the car to the right, in camera heights a second
        self._unseen_s = self._since_search_s = self._roll_rad = 0.0
        self._elapsed_s = math.inf

    @property
    def horizon(self) -> Estimate | None:
        """Its row, where there are two boundaries to fix it."""
        if self.road is None or sum(boundary.is_shown for boundary in self.boundaries) < 2:
            return None
        return Estimate(self.road.mean.horizon_v, math.sqrt(self.road.covariance[1, 1]))

    def predict(self, elapsed_s: float, rig: Rig) -> None:
        """`elapsed_s` is infinite for a first frame."""
        self._elapsed_s = elapsed_s
        self._since_search_s += elapsed_s
        self.turn_to(rig.view.roll_rad)
        if self.road is not None:
            focal = rig.view.focal
            wander = np.multiply(WANDER, (focal, focal, _bend_per_curvature(rig)))
            wander[2] = max(wander[2], CORNER_WANDER * abs(self.road.mean.bend))
            self.road = ShapePrior(
                self.road.mean, self.road.covariance + np.diag(wander**2 * elapsed_s)
            )

    def update(self, observation: Observation, rig: Rig, horizon: Estimate) -> None:
        """`horizon` is a rough idea of its row."""
        keypoints = find_keypoints(observation.outputs, rig.view)
        elapsed_s, height_m = self._elapsed_s, _height_m(rig)
        min_gap = MIN_LANE_WIDTH_M / height_m
        fit = None
        if self.road is not None:
            fit = fit_road(keypoints, self.road.mean, self.road, rig.view.focal, min_gap, rounds=1)
        is_doubtful = fit is None or fit.support < WELL_EXPLAINED * keypoints.weights.sum()
        if fit is None or (is_doubtful and self._since_search_s > SEARCH_EVERY_S):
            self._since_search_s = 0.0
            fresh = fit_afresh(keypoints, horizon, rig)
            if fresh and fresh.support > SWITCH_MARGIN * (fit.support if fit else 0):
                fit = fresh

        self._unseen_s = 0.0 if fit else self._unseen_s + elapsed_s
        if self._unseen_s > FORGET_ROAD_AFTER_S:
            self.road, self.boundaries, self.sideways_rate = None, [], 0.0
        if fit:
            gain = smoothing_gain(elapsed_s, REACH_SMOOTHING_S) if self.road else 1.0
            self.far_drop += gain * (float(fit.far_drops.min()) - self.far_drop)
            self.road = ShapePrior(fit.shape, fit.covariance)
        self._follow(fit, height_m, elapsed_s)

    def read_kinds(self, observation: Observation, rig: Rig, over_s: float) -> None:
        """`over_s` is the time since the last call."""
        if not (self.road and self.boundaries):
            return
        surface = Surface(self.road.mean, rig.view, observation)
        gain = smoothing_gain(over_s, KIND_MEMORY_S)
        kinds = surface.kinds(np.array([boundary.offset for boundary in self.boundaries]))
        for boundary, chances in zip(self.boundaries, kinds, strict=True):
            boundary.kind_votes += gain * (chances - boundary.kind_votes)

    def turn_to(self, roll_rad: float) -> None:
        """Carry the state into the level view of another roll."""
        change_rad, self._roll_rad = roll_rad - self._roll_rad, roll_rad
        if self.road is None:
            return
        u, v = np.array(self.road.mean[:2]) @ rotation(change_rad)
        self.road = ShapePrior(RoadShape(u, v, self.road.mean.bend), self.road.covariance)
        for boundary in self.boundaries:
            boundary.offset = math.tan(math.atan(boundary.offset) + change_rad)

    def _follow(self, fit: RoadFit | None, height_m: float, elapsed_s: float) -> None:
        for boundary in self.boundaries:
            boundary.unseen_s += elapsed_s
        evidence: dict[int, float] = {}
        if fit:
            sureness = 1 - np.exp(-fit.supports / FULL_SUPPORT)
            owners = self._match(fit, height_m, elapsed_s)
            gain = smoothing_gain(elapsed_s, WIDTH_SMOOTHING_S)
            for owner, offset, shift, sure in zip(
                owners, fit.offsets.tolist(), fit.shifts.tolist(), sureness.tolist(), strict=True
            ):
                boundary = owner or Boundary(offset, 0.0, shift)
                if owner is None:
                    self.boundaries.append(boundary)
                boundary.offset += gain * (offset - boundary.offset)
                boundary.shift += gain * (shift - boundary.shift)
                boundary.unseen_s = 0.0
                evidence[id(boundary)] = sure

        for boundary in self.boundaries:
            change = evidence.get(id(boundary), 0.0) - boundary.confidence
            boundary.confidence += change * smoothing_gain(
                elapsed_s, GAIN_CONFIDENCE_S if change > 0 else LOSE_CONFIDENCE_S
            )
            boundary.is_shown = boundary.confidence > (
                HIDE_BELOW if boundary.is_shown else SHOW_ABOVE
            )
            boundary.is_clear = boundary.confidence > (
                UNCLEAR_BELOW if boundary.is_clear else CLEAR_ABOVE
            )
        self._prune(MIN_LANE_WIDTH_M / height_m)

    def _match(self, fit: RoadFit, height_m: float, elapsed_s: float) -> list[Boundary | None]:
        """Each fitted boundary's track. All tracks first move sideways together, as the car did."""
        if not self.boundaries:
            return [None] * len(fit.offsets)
        gaps = fit.offsets[:, None] - [boundary.offset for boundary in self.boundaries]
        nearest = np.abs(gaps).argmin(1)
        gap = gaps[np.arange(len(nearest)), nearest]
        matched = np.abs(gap) * height_m < MATCH_WITHIN_M * (1 + 0.1 * np.abs(fit.offsets))
        if matched.any():
            # An outer boundary's offset swings with every small error in pitch and roll.
            trust = matched * fit.supports / (1 + fit.offsets**2) ** 2
            shift = float(trust @ gap / trust.sum())
            # An alpha-beta filter: it smooths the gaps between dashes, but does not lag a drift.
            expected = -self.sideways_rate * elapsed_s
            surprise, gain = shift - expected, smoothing_gain(elapsed_s, SIDEWAYS_SMOOTHING_S)
            self.sideways_rate -= gain**2 * surprise / elapsed_s
            gain = max(gain, min((surprise * height_m / SWERVE_M) ** 2, 1.0))
            for boundary in self.boundaries:
                boundary.offset += expected + gain * surprise
        return [self.boundaries[i] if ok else None for i, ok in zip(nearest, matched, strict=True)]

    def _prune(self, min_gap: float) -> None:
        """Drop faded tracks, and hide any that crowd a surer one."""
        alive = [b for b in self.boundaries if b.unseen_s == 0 or b.confidence > HIDE_BELOW / 2]
        shown: list[Boundary] = []
        for boundary in sorted(alive, key=lambda b: -b.confidence):
            boundary.is_shown &= all(abs(boundary.offset - b.offset) > 0.8 * min_gap for b in shown)
            if boundary.is_shown:
                shown.append(boundary)
        self.boundaries = sorted(alive, key=lambda b: b.offset)


def _height_m(rig: Rig) -> float:
    """Too low a guess would merge true boundaries, and the lane that is left would confirm it."""
    return rig.given.mount.height_m or max(rig.height_m, LOWEST_GUESS_M)


def _bend_per_curvature(rig: Rig) -> float:
    return rig.view.focal**2 * _height_m(rig) / 2


def fit_afresh(keypoints: Keypoints, horizon: Estimate, rig: Rig) -> RoadFit | None:
    focal = rig.view.focal
    starts = propose_shapes(find_strokes(keypoints), horizon, focal) if len(keypoints) else []
    best = None
    for start in starts:
        fit = _fit_from(start, keypoints, horizon, rig)
        if fit and fit.support > QUADRATIC_MARGIN * (best.support if best else 0):
            best = fit
    return best


def _fit_from(
    start: RoadShape, keypoints: Keypoints, horizon: Estimate, rig: Rig
) -> RoadFit | None:
    focal = rig.view.focal
    curvature = CURVATURE_DEVIATION_PER_M if start.bend else STRAIGHT_DEVIATION_PER_M
    deviations = np.array(
        [HEADING_DEVIATION * focal, horizon.deviation, curvature * _bend_per_curvature(rig)]
    )
    deviations[2] = max(deviations[2], CORNER_DEVIATION * abs(start.bend))
    prior = ShapePrior(RoadShape(0.0, horizon.value), np.diag(deviations**2))
    return fit_road(keypoints, start, prior, focal, MIN_LANE_WIDTH_M / _height_m(rig), rounds=3)
