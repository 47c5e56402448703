"""Learns how the camera is mounted while the car drives. What the user measured always stands."""

import math
from typing import Literal

from calibration.camera import Mount
from calibration.estimate import Estimate, cue, smoothing_gain

State = Literal["learning", "calibrated", "measured", "moved"]

USUAL_CAMERA_HEIGHT_M = 1.4
USUAL_LOG_HEIGHT = Estimate(math.log(USUAL_CAMERA_HEIGHT_M), 0.25)
HEIGHT_KNOWN_WITHIN = 0.085
FAR_OFF = 0.3
LOG_HEIGHT_WANDER = 0.004  # in a second
# What averaging never removes: this road's lanes, and these cars, differ from the usual ones.
USUAL_LANE_BIAS, GIVEN_LANE_BIAS, OBJECT_BIAS = 0.075, 0.01, 0.06
DISAGREE_FROM = 1.8  # deviations; lanes at a junction can be half as wide again as usual
UNKNOWN = Estimate(USUAL_LOG_HEIGHT.value, 1.0)

ANGLE_WANDER_RAD = math.radians(0.03)  # in a second
RECENT_S = 0.7
MOVED_AFTER_S = 2.5  # longer than braking, a dip or a lane change holds the camera off


class Angle:
    """One angle of the mount: a long average that starts again if readings stay far from it."""

    def __init__(
        self,
        measured_deg: float | None,
        usual_deg: float,
        known_within_deg: float,
        moved_beyond_deg: float,
    ) -> None:
        self._measured = None if measured_deg is None else Estimate(math.radians(measured_deg), 0.0)
        self._learned = Estimate(0.0, math.radians(usual_deg))
        self._usual, self._known_within, self._moved_beyond = map(
            math.radians, (usual_deg, known_within_deg, moved_beyond_deg)
        )
        self._recent = self._far_s = 0.0
        self._was_knocked = False

    @property
    def estimate(self) -> Estimate:
        return self._measured or self._learned

    @property
    def degrees(self) -> float | None:
        """None until it is known."""
        return (
            math.degrees(self.estimate.value)
            if self.estimate.deviation < self._known_within
            else None
        )

    @property
    def has_moved(self) -> bool:
        is_settled = self._learned.deviation < self._known_within
        if self._measured:
            return (
                is_settled and abs(self._learned.value - self._measured.value) > self._moved_beyond
            )
        return self._was_knocked and not is_settled

    def see(self, angle_rad: float, deviation_rad: float, elapsed_s: float) -> None:
        if math.isfinite(elapsed_s):
            self._learned = self._learned.loosened(ANGLE_WANDER_RAD * math.sqrt(elapsed_s))
        reading = cue(angle_rad, deviation_rad, elapsed_s)
        if deviation_rad < self._moved_beyond and self._learned.deviation < self._known_within:
            self._recent += smoothing_gain(elapsed_s, RECENT_S) * (
                angle_rad - self._learned.value - self._recent
            )
            self._far_s = self._far_s + elapsed_s if abs(self._recent) > self._moved_beyond else 0.0
        if self._far_s > MOVED_AFTER_S:
            self._learned = Estimate(self._learned.value + self._recent, self._usual)
            self._recent, self._far_s, self._was_knocked = 0.0, 0.0, True
        if not self._far_s:  # readings that may be a knock stay out of the average
            self._learned = self._learned.fused(reading)


class SelfCalibrator:
    def __init__(self, measured: Mount, knows_lane_width: bool) -> None:
        self._measured = measured
        self.pitch = Angle(measured.pitch_deg, 8.0, known_within_deg=0.25, moved_beyond_deg=1.4)
        self.roll = Angle(measured.roll_deg, 1.5, known_within_deg=0.6, moved_beyond_deg=1.5)
        self.yaw = Angle(measured.yaw_deg, 5.0, known_within_deg=0.5, moved_beyond_deg=1.9)
        self._by_lanes = self._by_objects = UNKNOWN
        self._lane_bias = GIVEN_LANE_BIAS if knows_lane_width else USUAL_LANE_BIAS

    @property
    def log_height(self) -> Estimate:
        if self._measured.height_m is not None:
            return Estimate(math.log(self._measured.height_m), 0.0)
        lanes = self._by_lanes.loosened(self._lane_bias)
        objects = self._by_objects.loosened(OBJECT_BIAS)
        gap = abs(lanes.value - objects.value)
        disagree = gap > DISAGREE_FROM * math.hypot(lanes.deviation, objects.deviation)
        if disagree and self._lane_bias == USUAL_LANE_BIAS:
            return Estimate((lanes.value + objects.value) / 2, gap / 2)  # one is wrong, but which?
        return lanes.fused(objects).fused(USUAL_LOG_HEIGHT)

    @property
    def height_m(self) -> float:
        """The best guess, known or not."""
        return math.exp(self.log_height.value)

    def see_height_in_lanes(self, log_height: float, deviation: float, elapsed_s: float) -> None:
        self._by_lanes = _averaged(self._by_lanes, log_height, deviation, elapsed_s)

    def see_height_in_objects(self, log_height: float, deviation: float, elapsed_s: float) -> None:
        self._by_objects = _averaged(self._by_objects, log_height, deviation, elapsed_s)

    def mount(self, bonnet: float) -> Mount:
        """What is measured or learned so far; the rest is None."""
        pitch, roll, yaw = (
            _plausible(angle.degrees) for angle in (self.pitch, self.roll, self.yaw)
        )
        is_known = self.log_height.deviation < HEIGHT_KNOWN_WITHIN and 0.05 < self.height_m < 10
        return Mount(
            height_m=self._measured.height_m or (self.height_m if is_known else None),
            pitch_deg=pitch,
            roll_deg=roll,
            yaw_deg=yaw,
            bonnet=max(bonnet, 0.1),
            lateral_m=self._measured.lateral_m,
        )

    @property
    def state(self) -> State:
        measured = self._measured
        if self.pitch.has_moved or self.roll.has_moved or self.yaw.has_moved:
            return "moved"
        if None not in (measured.height_m, measured.pitch_deg, measured.yaw_deg):
            return "measured"
        is_known = None not in (self.pitch.degrees, self.yaw.degrees)
        return (
            "calibrated"
            if is_known and self.log_height.deviation < HEIGHT_KNOWN_WITHIN
            else "learning"
        )


def _averaged(average: Estimate, value: float, deviation: float, elapsed_s: float) -> Estimate:
    if math.isfinite(elapsed_s):
        # Readings that stay far off must be able to overturn a bad start.
        is_far = abs(value - average.value) > max(FAR_OFF, 4 * deviation)
        average = average.loosened(
            (FAR_OFF if is_far else LOG_HEIGHT_WANDER) * math.sqrt(elapsed_s)
        )
    return average.fused(cue(value, deviation, elapsed_s))


def _plausible(degrees: float | None) -> float | None:
    return degrees if degrees is not None and abs(degrees) < 45 else None
