"""Takes the car's speed from GPS, unless the picture keeps contradicting it."""

import math

from calibration.estimate import smoothing_gain
from perception.frame import Fix
from perception.scene import Motion

SLACK_MPS = 3.0  # added to both speeds before they are compared, since GPS lags
AGREES_WITHIN = 0.3  # in log speed, beyond the lens's error: the camera's height is doubtful too
MEMORY_S = 1.5
CRAWL_MPS = 0.5  # a receiver that stands still reads a little


class GpsCheck:
    def __init__(self) -> None:
        self._contradicted = 0.0  # the share of the last seconds

    def update(
        self, seen: Motion | None, fix: Fix | None, focal_error: float, elapsed_s: float
    ) -> Motion | None:
        if fix is None:
            return seen
        seen_mps = seen.speed_mps if seen else None
        if seen_mps is not None:
            apart = abs(math.log((fix.speed_mps + SLACK_MPS) / (abs(seen_mps) + SLACK_MPS)))
            is_contradicted = apart > AGREES_WITHIN + math.log1p(focal_error)
            gain = smoothing_gain(elapsed_s, MEMORY_S)
            self._contradicted += gain * (is_contradicted - self._contradicted)
        if self._contradicted > 0.5:
            return seen
        speed_mps = fix.speed_mps if fix.speed_mps > CRAWL_MPS else 0.0
        direction = -1 if (seen_mps or 0.0) < -CRAWL_MPS else 1
        return Motion(direction * speed_mps, seen.yaw_rate_dps if seen else None, "gps")
