"""Learns a lens that nobody described, from cues to its focal length and its distortion.

Lengths are in halves of the picture's longer side, so that resolution does not matter.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from calibration.arrays import Size
from calibration.bundle import LensInTurn
from calibration.estimate import Estimate
from calibration.kalman import fuse
from calibration.lens import Lens
from calibration.lens_doubt import LensDoubt
from calibration.parallel_vehicles import FocalEstimator, Vehicles
from calibration.straight_edges import Arcs, BarrelEstimator

ANY_LENS = Estimate(math.log(1.4), 0.4)  # from 40 degrees to a fisheye of 140, nine times in ten
ANY_BARREL = Estimate(0.2, 0.2)
# What no number of readings removes: a rolling shutter, the windscreen, an axis off the middle.
TURN_BIAS, BARREL_BIAS = 0.04, 0.03
RULES_OUT_FROM = 3.0  # deviations
KNOWN_WITHIN = 0.25  # deviation; any looser, and the assumed lens is as good a guess
# Most wide lenses are nearly equidistant, which ties the focal length to the distortion. But a
# slight distortion may also be what is left of a far wider lens's, after correction.
EQUIDISTANT_WITHIN, BARREL_LEFT_OVER = 0.12, 0.04
FIERCEST_PROJECTION = -0.5  # in `barrel_lens`: that of an orthographic fisheye


class LearnedLens(NamedTuple):
    focal: float
    barrel: float  # as in `straight_edges`
    doubt: LensDoubt

    @property
    def log_focal(self) -> Estimate:
        return Estimate(math.log(self.focal), self.doubt.deviation)

    def lens(self, size: Size) -> Lens:
        return barrel_lens(size, self.focal * max(size) / 2, self.barrel)

    def rules_out(self, log_focal: Estimate) -> bool:
        value, deviation = self.log_focal.loosened(log_focal.deviation)
        return abs(value - log_focal.value) > RULES_OUT_FROM * deviation


class LensMemory(Protocol):
    """What one camera's earlier drives taught, for each size of picture."""

    def recall(self, size: Size) -> LearnedLens | None: ...

    def keep(self, size: Size, lens: LearnedLens) -> None: ...


def surest(seen: LearnedLens | None, remembered: LearnedLens | None) -> LearnedLens | None:
    """They are not fused, since both may be of the same pictures. If they disagree, `seen` wins."""
    if not (seen and remembered):
        return seen or remembered
    is_surer = remembered.doubt.deviation < seen.doubt.deviation
    return remembered if is_surer and not seen.rules_out(remembered.log_focal) else seen


def barrel_lens(size: Size, focal_px: float, barrel: float) -> Lens:
    """Of the family r = f tan(a θ) / a: a pinhole where a is 1, and equidistant where it is 0."""
    intrinsics = (size, focal_px, focal_px, size[0] / 2, size[1] / 2)
    if not barrel:
        return Lens(*intrinsics)
    aa = max(1 - 3 * barrel * (2 * focal_px / max(size)) ** 2, FIERCEST_PROJECTION)
    series = (aa / 3, aa**2 * 2 / 15, aa**3 * 17 / 315, aa**4 * 62 / 2835)
    return Lens(*intrinsics, "fisheye", series)


class LensEstimator:
    def __init__(self, tagged_log_focal: Estimate | None = None) -> None:
        """The argument is what the file itself says."""
        self._tagged, self._edges = tagged_log_focal, BarrelEstimator()
        self._vehicles = FocalEstimator()
        self.turns: list[LensInTurn] = []
        self.by_gps: Estimate | None = None  # of the log focal length

    def update(self, reading: Arcs | Vehicles | LensInTurn) -> None:
        if isinstance(reading, Arcs):
            self._edges.update(reading)
        elif isinstance(reading, Vehicles):
            self._vehicles.update(reading)
        else:
            self.turns.append(reading)

    @property
    def barrel_prior(self) -> Estimate:
        """For the fit of a turn. Other turns are left out, so that each is a check on the rest."""
        barrel = self._edges.barrel
        return barrel.loosened(BARREL_BIAS) if barrel else ANY_BARREL

    @property
    def learned(self) -> LearnedLens | None:
        """None until the cues say enough, and when they disagree."""
        barrel, cues = self._edges.barrel, [self._tagged] if self._tagged else []
        cues += [self.by_gps] if self.by_gps else []
        rough = [_log_focal_for(barrel)] if barrel else []
        if self.turns:
            by_turns, barrel = (_agreed(each) for each in zip(*self.turns, strict=True))
            cues.append(by_turns.loosened(TURN_BIAS))
        bent = barrel.value if barrel and barrel.value > BARREL_BIAS + 2 * barrel.deviation else 0.0
        if by_vehicles := self._vehicles.log_focal(bent):
            rough.append(by_vehicles)
        if rough:
            cues.append(fuse(_agreed(rough), ANY_LENS))
        if not cues or (log_focal := _agreed(cues)).deviation > KNOWN_WITHIN:
            return None
        doubt = LensDoubt("file" if self._tagged else "learned", log_focal.deviation)
        return LearnedLens(math.exp(log_focal.value), bent, doubt)


def _agreed(cues: Sequence[Estimate]) -> Estimate:
    """Fused, and less sure by as much as they lie further apart than they claim."""
    value, deviation = fuse(*sorted(cues, key=lambda cue: cue.deviation))
    surprise = sum(((cue.value - value) / cue.deviation) ** 2 for cue in cues) / max(
        len(cues) - 1, 1
    )
    return Estimate(value, deviation * math.sqrt(max(surprise, 1.0)))


def _log_focal_for(barrel: Estimate) -> Estimate:
    by_kind = max(EQUIDISTANT_WITHIN, BARREL_LEFT_OVER / barrel.value)
    by_noise = barrel.deviation / barrel.value / 2
    return Estimate(-math.log(3 * barrel.value) / 2, math.hypot(by_kind, by_noise))
