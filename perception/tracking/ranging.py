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

FIRST_NOISE, LEAST_NOISE, BOX_NOISE = 0.02, 0.004, 0.03  # of the gap, as shares
NOISE_MEMORY_S = 0.7
MAY_STRAY, DRAW_BACK_S, MOST_ADDED = 0.04, 0.3, 0.7
NOISE_LASTS_S = 0.12  # a box's errors persist, so faster frames add less than their number
BLIND_NOISE = 0.1  # with no whole side to measure, only the frame's own distance is left
START_AFRESH_BEYOND = 0.35  # a jump in size that is another object, or another part of this one
MOST_DRIFT = 0.5  # from the frame's own distance, as a logarithm
CLOSING_DEVIATION_MPS, ACCELERATION_DEVIATION_MPS2 = 9.0, 0.7
CALM_AGILITY, JERK = 1.2, 1.5
ACCELERATES_FROM, ACCELERATES_FULLY = 0.9, 1.8  # deviations
SCALE_MEMORY_S = 1.5
CLOSING_KNOWN_WITHIN_MPS = 5.0
CUT_OFF_TRUST = 0.1
MIN_CLOSING_MPS = 0.3
SURELY = 2.5  # deviations
MAX_TTC_S = 10.0
MIN_GAP_M = 0.3


class Sighting(NamedTuple):
    """A road user in one frame. A side is NaN where it is cut off or says nothing of distance."""

    distance_m: float
    deviation: float  # of the distance, as a share
    overhang_m: float  # from its nearest part to the part whose size the box has
    rows: float
    columns: float
    growth: float = math.nan  # since the last frame, where its pixels could be aligned

    @property
    def to_body_m(self) -> float:
        return self.distance_m + self.overhang_m

    @property
    def is_measurable(self) -> bool:
        return self.rows > 0 or self.columns > 0 or self.growth > 0


class Range:
    def __init__(self, first: Sighting) -> None:
        self._start(first)

    def _start(self, seen: Sighting) -> None:
        self._last, self._gap, self._since_s = seen, seen.to_body_m, 0.0
        self._noise = FIRST_NOISE
        self._strayed = self._last_miss = self._pixel_rate = 0.0
        self._was_measured = seen.is_measurable
        noise_m = self._gap * (FIRST_NOISE if self._was_measured else BLIND_NOISE)
        self._calm = MotionFilter(self._gap, noise_m, CLOSING_DEVIATION_MPS, CALM_AGILITY)
        self._agile = AccelerationFilter(
            self._gap, (noise_m, CLOSING_DEVIATION_MPS, ACCELERATION_DEVIATION_MPS2), JERK
        )
        self._scale, self._scale_weight = 1.0, seen.deviation**-2

    def predict(self, elapsed_s: float) -> None:
        self._calm.predict(elapsed_s)
        self._agile.predict(elapsed_s)
        self._since_s += elapsed_s

    def correct(self, seen: Sighting) -> None:
        ratio = self._gap_ratio(seen)
        expected = max(float(self._agile.state[0]), MIN_GAP_M)
        gap = self._gap * ratio if ratio else seen.to_body_m / self._scale
        miss = math.log(gap / expected)
        is_another = ratio and abs(miss) > START_AFRESH_BEYOND + self._calm.variance**0.5 / expected
        has_drifted = abs(math.log(seen.to_body_m / (gap * self._scale))) > MOST_DRIFT
        if is_another or has_drifted or (seen.is_measurable and not self._was_measured):
            self._start(seen)
            return

        noise = self._learn_noise(miss, seen) if ratio else max(BLIND_NOISE, abs(miss))
        self._calm.noise = expected * noise * math.sqrt(max(NOISE_LASTS_S / self._since_s, 1))
        self._calm.correct(gap)
        self._agile.correct(gap, self._calm.noise)
        self._gap = gap if ratio else max(self._calm.value, MIN_GAP_M)
        if ratio:
            self._learn_scale(seen)
        self._last, self._since_s = seen, 0.0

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
            -rate < max(MIN_CLOSING_MPS, SURELY * self._calm.rate_variance**0.5)
            or not self._was_measured
        ):
            return None
        ttc_s = 2 * gap / (math.sqrt(discriminant) - rate)
        return ttc_s if ttc_s < MAX_TTC_S else None

    def _gap_ratio(self, seen: Sighting) -> float | None:
        """The gap now over the last gap, by growth; None with nothing to compare."""
        pairs = ((seen.rows, self._last.rows), (seen.columns, self._last.columns))
        ratios = [before / now for now, before in pairs if now > 0 and before > 0]
        by_boxes = math.prod(ratios) ** (1 / len(ratios)) if ratios else None
        return self._held_to_boxes(1 / seen.growth, by_boxes) if seen.growth > 0 else by_boxes

    def _learn_noise(self, miss: float, seen: Sighting) -> float:
        """Noise makes the misses jump about; a real change of speed makes them grow steadily."""
        jump, self._last_miss = abs(miss - self._last_miss), miss
        gain = smoothing_gain(self._since_s, NOISE_MEMORY_S)
        self._noise = math.sqrt(self._noise**2 + gain * (jump**2 - self._noise**2))
        return max(self._noise, jump / 2, LEAST_NOISE if seen.growth > 0 else BOX_NOISE)

    def _learn_scale(self, seen: Sighting) -> None:
        # A box that is cut off must not wash out what whole ones have said.
        trust = 1.0 if seen.rows > 0 else CUT_OFF_TRUST
        weight, kept = trust / seen.deviation**2, math.exp(-trust * self._since_s / SCALE_MEMORY_S)
        self._scale_weight = weight + kept * self._scale_weight
        self._scale *= (seen.to_body_m / self._gap / self._scale) ** (weight / self._scale_weight)

    def _held_to_boxes(self, ratio: float, by_boxes: float | None) -> float:
        """Aligned pixels are finer than boxes, but can stick to what is behind or in front.

        So they may stray from the boxes by the boxes' own noise, and are drawn back beyond it.
        """
        if by_boxes:
            self._strayed += math.log(by_boxes / ratio)
        excess = math.copysign(max(abs(self._strayed) - MAY_STRAY, 0.0), self._strayed)
        drawn = excess * smoothing_gain(self._since_s, DRAW_BACK_S)
        self._strayed -= drawn
        # Boxes may add to growth that the pixels see, but not invent it: at night they jump about.
        rate = math.log(ratio) / self._since_s
        self._pixel_rate += smoothing_gain(self._since_s, DRAW_BACK_S) * (rate - self._pixel_rate)
        most = MOST_ADDED * abs(self._pixel_rate) * self._since_s
        drawn = min(max(drawn, -most), most)
        return ratio * math.exp(drawn)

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
