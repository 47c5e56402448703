"""The camera as the stages of one frame know it."""

import math
from dataclasses import dataclass
from functools import cached_property

from calibration import Camera, Mount, Pose
from calibration.estimate import Estimate
from calibration.lens_doubt import LensDoubt, doubt_of
from calibration.lens_learning import LearnedLens
from calibration.self_calibration import State
from perception.rig.level_view import LevelView
from perception.rig.outline import Outline
from perception.scene import LensSummary

# How far a second's driving may be from the mount's own pitch and yaw.
SUSPENSION_RAD, STEERING_RAD = math.radians(0.35), math.radians(0.7)


@dataclass(frozen=True)
class Rig:
    given: Camera  # what the user said
    mount: Mount  # what is measured or learned; the rest is None
    calibration: State
    # The best guesses, known or not:
    view: LevelView  # with the lens and the roll
    log_height: Estimate
    yaw_rad: float
    resting_horizon: Estimate | None  # the row that the mount's pitch gives, if that is known
    learned_lens: LearnedLens | None = None  # the view's, unless that is given or assumed
    outline: Outline | None = None

    @property
    def height_m(self) -> float:
        return math.exp(self.log_height.value)

    @property
    def bonnet_row(self) -> float:
        return (self.mount.bonnet or 1.0) * self.view.lens.size[1]

    @property
    def lens_doubt(self) -> LensDoubt:
        return self.learned_lens.doubt if self.learned_lens else doubt_of(self.given)

    @cached_property
    def lens_summary(self) -> LensSummary:
        lens, doubt = self.view.lens, self.lens_doubt
        return LensSummary(
            lens.fx,
            lens.horizontal_fov_deg,
            doubt.focal_error,
            doubt.origin,
            self.learned_lens.barrel if self.learned_lens else None,
        )

    def pose(self, horizon_v: float) -> Pose:
        return Pose(self.height_m, self.view.pitch_rad(horizon_v), self.view.roll_rad, self.yaw_rad)
