"""Learns how the camera is mounted while the car drives. What the user measured always stands."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from calibration.camera import Mount
from calibration.estimate import Estimate, smoothing_gain
from calibration.kalman import GATE, KalmanFilter, Wander, fuse

State = Literal["learning", "calibrated", "measured", "moved"]

USUAL_CAMERA_HEIGHT_M = 1.4
USUAL_LOG_HEIGHT = Estimate(math.log(USUAL_CAMERA_HEIGHT_M), 0.25)
HEIGHT_KNOWN_WITHIN = 0.085
FAR_OFF = 0.3
# What averaging never removes: this road's lanes, and these cars, differ from the usual ones.
USUAL_LANE_BIAS, GIVEN_LANE_BIAS, OBJECT_BIAS = 0.075, 0.01, 0.06
DISAGREE_FROM = 1.8  # deviations; lanes at a junction can be half as wide again as usual

# A mount does not drift; wander only lets old readings fade. So it stops at a limit, and a long
# stretch with nothing to read does not undo what is known.
LOG_HEIGHT_WANDER, LOG_HEIGHT_FADES_TO = Wander(0.004), 0.03
ANGLE_WANDER, ANGLE_FADES_TO = Wander(math.radians(0.03)), 0.8  # of `known_within`
RECENT_S = 0.7
MOVED_AFTER_S = 2.5  # longer than braking, a dip or a lane change holds the camera off


@dataclass(frozen=True, kw_only=True)
class MountReadings:
    """What one frame says of the mount. Angles are in radians, and heights are logs of metres."""

    pitch: tuple[Estimate, ...] = ()
    roll: tuple[Estimate, ...] = ()
    yaw: tuple[Estimate, ...] = ()
    height_by_lanes: tuple[Estimate, ...] = ()
    height_by_objects: tuple[Estimate, ...] = ()

    def __add__(self, other: MountReadings) -> MountReadings:
        return MountReadings(**{name: own + vars(other)[name] for name, own in vars(self).items()})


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
        self._usual, self._known_within, self._moved_beyond = map(
            math.radians, (usual_deg, known_within_deg, moved_beyond_deg)
        )
        self.learned = KalmanFilter(0.0, self._usual)
        self._elapsed_s = math.inf
        self._recent = self._far_s = 0.0
        self._was_knocked = False

    @property
    def estimate(self) -> Estimate:
        return self._measured or self.learned.estimate

    @property
    def is_settled(self) -> bool:
        return self.learned.deviation < self._known_within

    @property
    def degrees(self) -> float | None:
        """None until it is known."""
        return math.degrees(self.estimate.value) if self._measured or self.is_settled else None

    @property
    def has_moved(self) -> bool:
        if self._measured:
            gap = abs(self.learned.value - self._measured.value)
            return self.is_settled and gap > self._moved_beyond
        return self._was_knocked and not self.is_settled

    def rules_out(self, angle: Estimate) -> bool:
        return _are_apart(self.learned.estimate, angle, self._moved_beyond)

    def predict(self, elapsed_s: float) -> None:
        self._elapsed_s = elapsed_s
        if self.learned.deviation < ANGLE_FADES_TO * self._known_within:
            self.learned.predict(elapsed_s, ANGLE_WANDER)

    def update(self, readings: Sequence[Estimate]) -> None:
        fine = [each for each in readings if each.deviation < self._moved_beyond]
        if fine and self.is_settled:
            self._watch_for_knock(fuse(*fine).value)
        if not self._far_s:  # readings that may be a knock stay out of the average
            for reading in readings:
                self.learned.update(*reading.diluted(self._elapsed_s))

    def _watch_for_knock(self, angle_rad: float) -> None:
        gain = smoothing_gain(self._elapsed_s, RECENT_S)
        self._recent += gain * (angle_rad - self.learned.value - self._recent)
        is_far = abs(self._recent) > self._moved_beyond
        self._far_s = self._far_s + self._elapsed_s if is_far else 0.0
        if self._far_s > MOVED_AFTER_S:
            self.learned = KalmanFilter(self.learned.value + self._recent, self._usual)
            self._recent, self._far_s, self._was_knocked = 0.0, 0.0, True


class LogHeight:
    """The long average of one kind of cue."""

    def __init__(self) -> None:
        self.learned = KalmanFilter(USUAL_LOG_HEIGHT.value, 1.0)
        self._elapsed_s = math.inf
        self._is_doubted = False

    def predict(self, elapsed_s: float) -> None:
        self._elapsed_s = elapsed_s
        if self._is_doubted:  # readings that stay far off must be able to overturn a bad start
            self.learned.predict(elapsed_s, Wander(FAR_OFF))
        elif self.learned.deviation < LOG_HEIGHT_FADES_TO:
            self.learned.predict(elapsed_s, LOG_HEIGHT_WANDER)

    def update(self, readings: Sequence[Estimate]) -> None:
        for reading in readings:
            self.learned.update(*reading.diluted(self._elapsed_s))
        self._is_doubted = bool(readings) and all(
            abs(value - self.learned.value) > max(FAR_OFF, 4 * deviation)
            for value, deviation in readings
        )


class MountEstimator:
    """Each frame after the first calls `predict` once, and every frame calls `update` once."""

    def __init__(self, measured: Mount, knows_lane_width: bool, was_learned: bool = False) -> None:
        """`was_learned` says that some of `measured` came of an earlier drive."""
        self._measured, self._was_learned = measured, was_learned
        self.pitch = Angle(measured.pitch_deg, 8.0, known_within_deg=0.25, moved_beyond_deg=1.4)
        self.roll = Angle(measured.roll_deg, 1.5, known_within_deg=0.6, moved_beyond_deg=1.5)
        self.yaw = Angle(measured.yaw_deg, 5.0, known_within_deg=0.5, moved_beyond_deg=1.9)
        self._by_lanes, self._by_objects = LogHeight(), LogHeight()
        self._lane_bias = GIVEN_LANE_BIAS if knows_lane_width else USUAL_LANE_BIAS

    def predict(self, elapsed_s: float) -> None:
        for part in (self.pitch, self.roll, self.yaw, self._by_lanes, self._by_objects):
            part.predict(elapsed_s)

    def update(self, readings: MountReadings) -> None:
        self.pitch.update(readings.pitch)
        self.roll.update(readings.roll)
        self.yaw.update(readings.yaw)
        self._by_lanes.update(readings.height_by_lanes)
        self._by_objects.update(readings.height_by_objects)

    def rules_out(self, other: MountEstimator) -> bool:
        """Whether the two have learned such different things that they are not of one mount."""
        angles = ((self.pitch, other.pitch), (self.roll, other.roll), (self.yaw, other.yaw))
        heights = (self._by_lanes.learned.estimate, other._by_lanes.learned.estimate)
        return _are_apart(*heights, 2 * USUAL_LANE_BIAS) or any(
            own.rules_out(theirs.learned.estimate) for own, theirs in angles
        )

    @property
    def log_height(self) -> Estimate:
        """The best guess, known or not."""
        if self._measured.height_m is not None:
            return Estimate(math.log(self._measured.height_m), 0.0)
        lanes = self._by_lanes.learned.estimate.loosened(self._lane_bias)
        objects = self._by_objects.learned.estimate.loosened(OBJECT_BIAS)
        gap = abs(lanes.value - objects.value)
        disagree = gap > DISAGREE_FROM * math.hypot(lanes.deviation, objects.deviation)
        if disagree and self._lane_bias == USUAL_LANE_BIAS:
            return Estimate((lanes.value + objects.value) / 2, gap / 2)  # one is wrong, but which?
        return fuse(lanes, objects, USUAL_LOG_HEIGHT)

    def mount(self, bonnet: float) -> Mount:
        """What is measured or learned so far; the rest is None."""
        pitch, roll, yaw = (
            _plausible(angle.degrees) for angle in (self.pitch, self.roll, self.yaw)
        )
        log_height, deviation = self.log_height
        height_m = math.exp(log_height)
        is_known = deviation < HEIGHT_KNOWN_WITHIN and 0.05 < height_m < 10
        return Mount(
            height_m=self._measured.height_m or (height_m if is_known else None),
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
            return "calibrated" if self._was_learned else "measured"
        is_known = None not in (self.pitch.degrees, self.yaw.degrees)
        return (
            "calibrated"
            if is_known and self.log_height.deviation < HEIGHT_KNOWN_WITHIN
            else "learning"
        )


def _are_apart(a: Estimate, b: Estimate, allowed: float) -> bool:
    return abs(a.value - b.value) > allowed + GATE * math.hypot(a.deviation, b.deviation)


def _plausible(degrees: float | None) -> float | None:
    return degrees if degrees is not None and abs(degrees) < 45 else None
