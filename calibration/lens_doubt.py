"""How well a lens is known. Every metre along the road is as doubtful as the focal length."""

import math
from typing import Literal, NamedTuple

from calibration.camera import Camera
from calibration.estimate import NINE_IN_TEN

LensOrigin = Literal["given", "file", "learned", "assumed"]


class LensDoubt(NamedTuple):
    origin: LensOrigin
    deviation: float  # of the focal length's log

    @property
    def focal_error(self) -> float:
        """A share; the truth is within it 9 times in 10."""
        return math.expm1(NINE_IN_TEN * self.deviation)


CALIBRATED = LensDoubt("given", 0.01)
BY_FIELD_OF_VIEW = LensDoubt("given", 0.05)  # a round figure, with no word on distortion
# From the assumed lens, nine in ten of this spread reach from 35 degrees to a fisheye of 120.
ASSUMED = LensDoubt("assumed", 0.36)


def doubt_of(camera: Camera) -> LensDoubt:
    if camera.lens and camera.focal_error:
        return LensDoubt("learned", math.log1p(camera.focal_error) / NINE_IN_TEN)
    return CALIBRATED if camera.lens else BY_FIELD_OF_VIEW if camera.fov_deg else ASSUMED
