"""A track's distance, closing speed and time to collision.

Growth in the picture says how the gap changes far more exactly than any one frame says how long it
is, and needs no calibration. So the filters follow a gap of unknown scale, carried along by growth
alone, and the frames' own distances only set that scale, slowly.

A calm filter assumes a steady speed. An agile one also estimates acceleration, and takes over as
far as that stands out of its noise, as it does when the lead brakes.
"""

import math
from typing import NamedTuple

from calibration.estimate import smoothing_gain
from perception.tracking.filters import AccelerationFilter, MotionFilter

FIRST_NOISE, LEAST_NOISE, NOISE_MEMORY_S = 0.04, 0.006, 1.0  # of the gap, as shares
NOISE_LASTS_S = 0.12  # a box's errors persist, so faster frames add less than their number
BLIND_NOISE = 0.1  # with no whole side to measure, only the frame's own distance is left
START_AFRESH_BEYOND = 0.35  # a jump in size that is another object, or another part of this one
CLOSING_DEVIATION_MPS, ACCELERATION_DEVIATION_MPS2 = 9.0, 0.7
CALM_AGILITY, JERK = 1.2, 1.5
ACCELERATES_FROM, ACCELERATES_FULLY = 0.9, 1.8  # deviations
SCALE_MEMORY_S = 1.5
CLOSING_KNOWN_WITHIN_MPS = 5.0
CUT_OFF_TRUST = 0.1
MIN_CLOSING_MPS = 0.3
MAX_TTC_S = 10.0
MIN_GAP_M = 0.3


class Sighting(NamedTuple):
    """A road user in one frame. A side is NaN where it is cut off or says nothing of distance."""

    distance_m: float
    deviation: float  # of the distance, as a share
    overhang_m: float  # from its nearest part to the part whose size the box has
    rows: float
    columns: float


class Range:
    def __init__(self, first: Sighting) -> None:
        self._start(first)

    def predict(self, elapsed_s: float) -> None:
        self._calm.predict(elapsed_s)
        self._agile.predict(elapsed_s)
        self._since_s += elapsed_s

    def correct(self, seen: Sighting) -> None:
        pairs = ((seen.rows, self._last.rows), (seen.columns, self._last.columns))
        ratios = [before / now for now, before in pairs if now > 0 and before > 0]
        to_body_m, expected = (
            seen.distance_m + seen.overhang_m,
            max(float(self._agile.state[0]), MIN_GAP_M),
        )
        gap = (
            self._gap * math.prod(ratios) ** (1 / len(ratios))
            if ratios
            else to_body_m / self._scale
        )
        miss = abs(math.log(gap / expected))
        comes_into_view = not self._was_measured and (seen.rows > 0 or seen.columns > 0)
        if comes_into_view or (
            ratios and miss > START_AFRESH_BEYOND + self._calm.variance**0.5 / expected
        ):
            self._start(seen)
            return

        if ratios:
            gain = smoothing_gain(self._since_s, NOISE_MEMORY_S)
            explained = min(self._agile.covariance[0, 0] ** 0.5 / expected, miss / 2)
            self._noise = math.sqrt(
                self._noise**2 + gain * (miss**2 - explained**2 - self._noise**2)
            )
        noise = max(self._noise, LEAST_NOISE, miss / 3) if ratios else max(BLIND_NOISE, miss)
        self._calm.noise = expected * noise * math.sqrt(max(NOISE_LASTS_S / self._since_s, 1))
        self._calm.correct(gap)
        self._agile.correct(gap, self._calm.noise)

        if ratios:
            # A box that is cut off must not wash out what whole ones have said.
            trust = 1.0 if seen.rows > 0 else CUT_OFF_TRUST
            weight = trust / seen.deviation**2
            self._scale_weight = weight + self._scale_weight * math.exp(
                -trust * self._since_s / SCALE_MEMORY_S
            )
            self._scale *= (to_body_m / gap / self._scale) ** (weight / self._scale_weight)
        self._gap, self._last, self._since_s = (
            gap if ratios else max(self._calm.value, MIN_GAP_M),
            seen,
            0.0,
        )

    @property
    def distance_m(self) -> float:
        return max(self._motion()[0] * self._scale - self._last.overhang_m, MIN_GAP_M)

    @property
    def closing_mps(self) -> float | None:
        is_known = self._was_measured and self._calm.rate_variance < CLOSING_KNOWN_WITHIN_MPS**2
        return -self._motion()[1] * self._scale if is_known else None

    @property
    def ttc_s(self) -> float | None:
        """If the gap keeps changing as it is. None unless it is surely closing."""
        gap, rate, acceleration = self._motion()
        gap = max(gap - self._last.overhang_m / self._scale, 0.0)
        discriminant = rate**2 - 2 * acceleration * gap
        if (
            -rate < max(MIN_CLOSING_MPS, 2.5 * self._calm.rate_variance**0.5)
            or not self._was_measured
        ):
            return None
        ttc_s = 2 * gap / (math.sqrt(discriminant) - rate)
        return ttc_s if ttc_s < MAX_TTC_S else None

    def _motion(self) -> tuple[float, float, float]:
        gap, rate, acceleration = self._agile.state.tolist()
        standing_out = -acceleration / self._agile.covariance[2, 2] ** 0.5
        share = min(
            max((standing_out - ACCELERATES_FROM) / (ACCELERATES_FULLY - ACCELERATES_FROM), 0.0),
            1.0,
        )
        calm = self._calm
        return (
            calm.value + share * (gap - calm.value),
            calm.rate + share * (rate - calm.rate),
            share * acceleration,
        )

    def _start(self, seen: Sighting) -> None:
        self._last, self._gap, self._since_s = seen, seen.distance_m + seen.overhang_m, 0.0
        self._noise = FIRST_NOISE
        self._was_measured = seen.rows > 0 or seen.columns > 0
        noise_m = self._gap * (FIRST_NOISE if self._was_measured else BLIND_NOISE)
        self._calm = MotionFilter(self._gap, noise_m, CLOSING_DEVIATION_MPS, CALM_AGILITY)
        self._agile = AccelerationFilter(
            self._gap, (noise_m, CLOSING_DEVIATION_MPS, ACCELERATION_DEVIATION_MPS2), JERK
        )
        self._scale, self._scale_weight = 1.0, seen.deviation**-2
