"""A track's distance, closing speed and time to collision.

Growth in the picture says how the gap changes far more exactly than any one frame says how long it
is, and needs no calibration. So growth is a reading of the gap's rate. The frames' own distances
are readings of a gap that may also stray by itself, as it does while the camera's height is being
learned; they decide the rate only where there is no growth.

A calm filter assumes a steady speed. An agile one also estimates acceleration, and takes over as
far as that stands out of its noise, as it does when the lead brakes.
"""

import math
from typing import NamedTuple

from calibration.kalman import KalmanFilter, Wander

# Shares of the gap.
DISTANCE_NOISE, HIDDEN_NOISE, CUT_OFF_NOISE = 0.05, 0.15, 0.5
HEIGHT_NOISE_PX = 0.7
FREE_STRAY, HELD_STRAY = 0.07, 0.02  # in a second
GROWTH_LASTS_S = 0.5
# Of growth: at least, as a share of it, in pixels of the box's height, and if read from a width.
GROWTH_NOISE, GROWTH_SHARE_NOISE, GROWTH_NOISE_PX, WIDTH_NOISE = 0.0068, 0.28, 0.15, 0.025
# A cut-off flank looks alike all along, and as it is passed only its far end stays in view.
FLANK_NOISE, FLANK_SHARE_NOISE = 0.05, 2.0
NOISE_LASTS_S = 0.2  # a box's errors persist, so faster frames add less than their number
CLOSING_DEVIATION_MPS, ACCELERATION_DEVIATION_MPS2 = 9.0, 0.65  # before anything is seen
CALM_AGILITY, JERK = 2.0, 1.75  # how far speed and acceleration wander in a second
ACCELERATES_FROM, ACCELERATES_FULLY = 0.62, 1.7  # deviations
ACCELERATES_AFTER_S = 0.7  # until then, finding the speed looks like acceleration
KNOWN_WITHIN_MPS, MIN_CLOSING_MPS = 5.0, 0.3
SURELY, STILL_SURELY = 2.8, 2.2  # deviations; a time to collision that flickers raises no warning
MAX_TTC_S = 10.0
MIN_GAP_M = 0.3
ANOTHER_OBJECT = 0.35  # a jump in log distance that means the box has passed to a neighbour


class Growth(NamedTuple):
    factor: float
    over_s: float


class Sighting(NamedTuple):
    """A road user in one frame. A side is NaN where it is cut off or says nothing of distance."""

    distance_m: float
    overhang_m: float  # from its nearest part to the part whose size the box has
    rows: float
    columns: float
    growth: Growth | None = None  # where its pixels could be aligned
    is_hidden: bool = False  # partly, by a nearer vehicle

    @property
    def to_body_m(self) -> float:
        return self.distance_m + self.overhang_m

    @property
    def is_whole(self) -> bool:
        return self.rows > 0

    @property
    def noise_m(self) -> float:
        noise = HIDDEN_NOISE if self.is_hidden else DISTANCE_NOISE
        share = math.hypot(noise, HEIGHT_NOISE_PX / self.rows) if self.is_whole else CUT_OFF_NOISE
        return share * self.to_body_m


class Range:
    def __init__(self, first: Sighting) -> None:
        self._start(first)

    def _start(self, seen: Sighting) -> None:
        self._last, self._since_s, self._since_growth_s = seen, 0.0, math.inf
        self._is_measured = False  # its rate is known by more than a cut-off box's guesses
        self._is_closing, self._age_s = False, 0.0
        self._columns_at_growth = seen.columns
        self._calm, self._agile = (
            KalmanFilter(seen.to_body_m, seen.noise_m, CLOSING_DEVIATION_MPS, acceleration)
            for acceleration in (0.0, ACCELERATION_DEVIATION_MPS2)
        )
        self._motion = (seen.to_body_m, 0.0, 0.0)

    def predict(self, elapsed_s: float) -> None:
        # A box that is cut off must not wash out what whole ones have said.
        is_free = self._last.is_whole and self._since_growth_s < GROWTH_LASTS_S
        stray_m = self._calm.value * (FREE_STRAY if is_free else HELD_STRAY)
        self._calm.predict(elapsed_s, Wander(stray_m, rate=CALM_AGILITY))
        self._agile.predict(elapsed_s, Wander(stray_m, acceleration=JERK))
        self._motion = self._blend()
        self._since_s += elapsed_s
        self._age_s += elapsed_s
        self._since_growth_s += elapsed_s

    def update(self, seen: Sighting) -> None:
        if self._is_another(seen):
            self._start(seen)
            return
        growth, growth_noise = self._growth(seen)
        if not (self._is_measured or (seen.is_whole and self._last.is_whole)):
            self._start(seen)
            if growth is None:
                return
        if growth:
            self._since_growth_s, self._columns_at_growth = 0.0, seen.columns
        share, noise_m = self.share, seen.noise_m
        for each in (self._calm, self._agile):
            if share:
                each.update(seen.to_body_m, noise_m, share)
            if growth:
                # The mean rate over that time, which is the rate of half that time ago.
                per_s = max(each.value, MIN_GAP_M) / growth.over_s
                rate_mps = per_s * (1 - growth.factor)
                each.update_rate(rate_mps, per_s * growth_noise, ago_s=growth.over_s / 2)
        self._last, self._since_s, self._is_measured = seen, 0.0, True
        self._motion = self._blend()
        deviations = STILL_SURELY if self._is_closing else SURELY
        least_mps = max(MIN_CLOSING_MPS, deviations * self._calm.rate_deviation)
        self._is_closing = -self._motion[1] >= least_mps

    def forget_box(self) -> None:
        """The next is of another part of the road user, so its size says nothing of growth."""
        self._last = self._last._replace(rows=math.nan, columns=math.nan)
        self._columns_at_growth = math.nan

    @property
    def share(self) -> float:
        """How much of an independent reading a box would be now."""
        return min(self._since_s / NOISE_LASTS_S, 1.0)

    @property
    def closing_deviation_mps(self) -> float:
        return self._calm.rate_deviation

    @property
    def distance_m(self) -> float:
        return max(self._motion[0] - self._last.overhang_m, MIN_GAP_M)

    @property
    def closing_mps(self) -> float | None:
        is_known = self._is_measured and self._calm.rate_deviation < KNOWN_WITHIN_MPS
        return self.likeliest_closing_mps if is_known else None

    @property
    def likeliest_closing_mps(self) -> float:
        """However doubtful."""
        return -self._motion[1]

    @property
    def ttc_s(self) -> float | None:
        """If the gap keeps changing as it is. None unless it is surely closing."""
        gap, rate, acceleration = self._motion
        if not self._is_closing or -rate < MIN_CLOSING_MPS:
            return None
        gap = max(gap - self._last.overhang_m, 0.0)
        ttc_s = 2 * gap / (math.sqrt(rate**2 - 2 * min(acceleration, 0.0) * gap) - rate)
        return ttc_s if ttc_s < MAX_TTC_S else None

    def _is_another(self, seen: Sighting) -> bool:
        jump = abs(math.log(seen.to_body_m / max(self._calm.value, MIN_GAP_M)))
        is_comparable = seen.is_whole and self._last.is_whole
        return is_comparable and jump > ANOTHER_OBJECT and seen.growth is None

    def _growth(self, seen: Sighting) -> tuple[Growth | None, float]:
        """With its noise. Where the box's height is cut off, its width stands in for the pixels."""
        if seen.growth:
            by_size = GROWTH_NOISE_PX / seen.rows if seen.is_whole else 0.0
            # Of what is expected: of what was read, it would favour readings that are too small.
            expected_mps = math.hypot(self._calm.rate, self._calm.rate_deviation)
            by_share = GROWTH_SHARE_NOISE * expected_mps * seen.growth.over_s / seen.to_body_m
            passing = abs(self._calm.rate) * seen.growth.over_s / max(self._calm.value, MIN_GAP_M)
            is_flank = not (seen.is_whole or seen.columns > 0)
            by_flank = is_flank * math.hypot(FLANK_NOISE, FLANK_SHARE_NOISE * passing)
            by_width = self._unconfirmed(seen.growth, seen)
            return seen.growth, math.hypot(GROWTH_NOISE, by_share, by_size, by_flank, by_width)
        widening = seen.columns / self._last.columns
        is_needed = widening > 0 and not seen.is_whole
        return Growth(widening, self._since_s) if is_needed else None, WIDTH_NOISE

    def _unconfirmed(self, growth: Growth, seen: Sighting) -> float:
        """Growth that the box's width does not bear out, as when a braking car lifts its tail."""
        excess = growth.factor - max(seen.columns / self._columns_at_growth, 1) - WIDTH_NOISE
        return excess if seen.is_whole and excess > 0 else 0.0

    def _blend(self) -> tuple[float, float, float]:
        """The gap, its rate and its acceleration."""
        calm, agile = self._calm, self._agile
        standing_out = abs(agile.acceleration) / agile.acceleration_deviation
        share = (standing_out - ACCELERATES_FROM) / (ACCELERATES_FULLY - ACCELERATES_FROM)
        share = min(max(share, 0.0), 1.0) * (self._age_s > ACCELERATES_AFTER_S)
        return (
            calm.value + share * (agile.value - calm.value),
            calm.rate + share * (agile.rate - calm.rate),
            share * agile.acceleration,
        )
