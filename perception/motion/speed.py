"""The car's speed, from how well the road matches itself at each shift."""

import math

import numpy as np

from calibration.arrays import Array
from calibration.estimate import Estimate, smoothing_gain
from calibration.kalman import KalmanFilter, Wander

SPEEDS_MPS = np.arange(-8.0, 75.0, 0.25)
EVIDENCE_MEMORY_S = 0.5
# In the units of `top_view.match`. Neighbouring cells are alike, so chance alone gives about 3.
SURE_EVIDENCE, LEAST_EVIDENCE, WEAKEST_PEAK = 8.0, 5.0, 4.0
PEAK_WITHIN_MPS = 3.0  # of the speed with most evidence
SHARE_NOISE = 0.04  # from the horizon's wobble
WANDER, ACCELERATION_DEVIATION_MPS2 = Wander(0.3, rate=0.8), 1.0
IMPOSSIBLE_BEYOND = 4.0  # deviations. If such readings last, the speed is lost and found again
# A vehicle's shadow matches at its own speed, often better than the road, but it soon passes.
OUTVOTED_AFTER_S = 3.0
LOST_AFTER_S = 0.6  # with no reading
CRAWL_MPS, STANDING_DEVIATION_MPS = 2.0, 0.2


class SpeedEstimator:
    """One match has many peaks. That which lasts is the speed, and each match then refines it."""

    def __init__(self) -> None:
        self._evidence = np.zeros(len(SPEEDS_MPS))
        self._speed: KalmanFilter[float] | None = None
        self._unread_s = self._outvoted_s = 0.0

    @property
    def speed_mps(self) -> float | None:
        return self._speed.value if self._speed else None

    def predict(self, elapsed_s: float) -> None:
        self._evidence *= 1 - smoothing_gain(elapsed_s, EVIDENCE_MEMORY_S)
        self._unread_s += elapsed_s
        if self._unread_s > LOST_AFTER_S:
            self._speed = None
        elif self._speed:
            self._speed.predict(elapsed_s, WANDER)

    def stand(self, is_sure: bool) -> None:
        """The picture did not move. At speed, that is a repeated frame.

        A doubtful reading can only confirm a stop that the speed was coming to.
        """
        if is_sure if self._speed is None else abs(self._speed.value) < CRAWL_MPS:
            self._evidence[:] = 0.0
            self._start(Estimate(0.0, STANDING_DEVIATION_MPS))

    def update(self, fits: Array, mps_per_row: float, over_s: float, seems_still: bool) -> None:
        """`fits` is from `top_view.match`, and tells the speed of `over_s` ago.

        Most of a picture `seems_still` at any speed if it is clouds, or rain on the glass. So the
        car then stands only if the road does not plainly say otherwise.
        """
        reading, known = self._read(fits, mps_per_row, over_s), self._speed
        if seems_still and (reading is None or abs(reading.value) < CRAWL_MPS):
            self.stand(is_sure=False)
        elif reading and known is None:
            self._start(reading)
        elif reading and known:
            speed_mps, deviation = reading.value + known.rate * over_s, reading.deviation
            if abs(speed_mps - known.value) < IMPOSSIBLE_BEYOND * (known.deviation + deviation):
                known.update(speed_mps, deviation)
                self._unread_s = 0.0

    def _start(self, speed: Estimate) -> None:
        self._speed, self._unread_s = KalmanFilter(*speed, ACCELERATION_DEVIATION_MPS2), 0.0

    def _read(self, fits: Array, mps_per_row: float, over_s: float) -> Estimate | None:
        speeds_mps = (np.arange(len(fits)) - len(fits) // 2) * mps_per_row
        seen = np.interp(SPEEDS_MPS, speeds_mps, fits, 0.0, 0.0)
        self._evidence += smoothing_gain(over_s, EVIDENCE_MEMORY_S) * seen
        best = self._best(over_s)
        if self._evidence[best] < (LEAST_EVIDENCE if self._speed else SURE_EVIDENCE):
            return None
        peak = _peak(fits, abs(speeds_mps - SPEEDS_MPS[best]) < max(PEAK_WITHIN_MPS, mps_per_row))
        if peak is None:
            return None
        speed_mps = (peak.value - len(fits) // 2) * mps_per_row
        return Estimate(speed_mps, peak.deviation * mps_per_row).loosened(SHARE_NOISE * speed_mps)

    def _best(self, over_s: float) -> int:
        """Of `SPEEDS_MPS`. One near the speed so far is preferred, while the road bears it out."""
        best = held = int(self._evidence.argmax())
        if self._speed and abs(self._speed.value) > CRAWL_MPS:
            is_near = abs(SPEEDS_MPS - self._speed.value) < PEAK_WITHIN_MPS
            held = int((self._evidence * is_near).argmax())
        self._outvoted_s = 0.0 if held == best else self._outvoted_s + over_s
        is_held = self._evidence[held] >= LEAST_EVIDENCE and self._outvoted_s < OUTVOTED_AFTER_S
        return held if is_held else best


def _peak(fits: Array, is_near: Array) -> Estimate | None:
    """Its index, between whole ones. The sharper it is, the surer."""
    index = int((fits[1:-1] * is_near[1:-1]).argmax()) + 1
    left, top, right = fits[index - 1 : index + 2].tolist()
    if not is_near[index] or top < WEAKEST_PEAK or top <= max(left, right):
        return None
    sharpness = 2 * top - left - right
    return Estimate(index + (right - left) / sharpness / 2, 1 / math.sqrt(sharpness))
