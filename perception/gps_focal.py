"""The focal length from GPS: the speed that is seen is in proportion to the one assumed."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

import numpy as np

from calibration import Camera
from calibration.estimate import Estimate
from perception.frame import Frame
from perception.lifetimes import SceneBuilder
from perception.networks.observation import Observation

FROM_MPS = 4.0
FEWEST_READINGS, MOST_FRAMES = 15, 120
# The speed is in proportion to the camera's height too.
BY_GIVEN_HEIGHT, BY_LEARNED_HEIGHT = 0.06, 0.1
DEVIATIONS_PER_MEDIAN = 1.48


class GpsFocal:
    def __init__(self, camera: Camera, observe: Callable[[Frame], Observation]) -> None:
        self._scenes, self._observe = SceneBuilder(camera, learns_lens=False), observe
        self._log_focal_heights: list[float] = []
        self._frames, self._height_m = 0, camera.mount.height_m

    def watching(self, frames: Iterable[Frame]) -> Iterator[Frame]:
        for frame in frames:
            if frame.fix and frame.fix.speed_mps > FROM_MPS and self._frames < MOST_FRAMES:
                self._frames += 1
                self._read(replace(frame, fix=None), frame.fix.speed_mps)
            yield frame

    def log_focal(self) -> Estimate | None:
        """In halves of the picture's longer side."""
        if len(self._log_focal_heights) < FEWEST_READINGS or self._height_m is None:
            return None
        readings = np.array(self._log_focal_heights) - math.log(self._height_m)
        value = float(np.median(readings))
        scatter = DEVIATIONS_PER_MEDIAN * float(np.median(np.abs(readings - value)))
        is_given = self._scenes.camera.mount.height_m is not None
        return Estimate(value, scatter).loosened(BY_GIVEN_HEIGHT if is_given else BY_LEARNED_HEIGHT)

    def _read(self, frame: Frame, gps_mps: float) -> None:
        observation = self._observe(frame)
        scene = self._scenes.update(frame, observation)
        self._height_m, seen_mps = scene.mount.height_m or self._height_m, scene.own_speed_mps
        if scene.pose and seen_mps and seen_mps > FROM_MPS / 2:
            focal = 2 * scene.lens.fx / max(observation.area.size)
            self._log_focal_heights.append(
                math.log(focal * scene.pose.height_m * gps_mps / seen_mps)
            )
