"""The geometry stage: observations of a run of frames in, Scenes out."""

import itertools
import math
from collections.abc import Iterator

import cv2
import numpy as np

from calibration import Camera, Lens, Pose
from calibration.arrays import Array, Size
from calibration.estimate import smoothing_gain
from perception.assessment.conditions import ConditionsFilter
from perception.depth.metric import anchor_other_depth, metric_depth
from perception.depth.road_plane import RoadSamples
from perception.networks.observation import Observation
from perception.objects.boxes import LevelBoxes
from perception.objects.distance import Ranges, measure_ranges
from perception.objects.plausibility import are_implausible
from perception.objects.traffic import Traffic, untracked
from perception.rig.bonnet import BonnetFinder
from perception.rig.level_view import LevelView
from perception.road import RoadFollower
from perception.scene import Scene, SceneObject

MAX_GAP_S = 2.0  # after a longer gap, nothing of the last frame helps with this one
MIN_ELAPSED_S = 1e-3
DEPTH_SCALE_SMOOTHING_S = 0.7


class Interpreter:
    """Holds what one continuous run of frames has taught. Knows no thread, file or widget."""

    def __init__(self, camera: Camera, size: Size, ids: Iterator[int] | None = None) -> None:
        """`ids` numbers the tracks."""
        self._camera, self._lens = camera, camera.lens_for(size)
        self._road = RoadFollower(camera)
        self._traffic = Traffic(ids or itertools.count(1), size)
        self._bonnet = BonnetFinder()
        self._conditions = ConditionsFilter()
        self._log_depth_scale = 0.0
        self._time_s: float | None = None

    def continues_with(self, size: Size, time_s: float | None) -> bool:
        if time_s is None or self._time_s is None:
            return False
        return size == self._lens.size and 0 <= time_s - self._time_s <= MAX_GAP_S

    def update(self, observation: Observation, time_s: float | None) -> Scene:
        elapsed_s = self._advance_to(time_s)
        outputs, road, lens = observation.outputs, self._road, self._lens
        view = LevelView(lens, outputs.input_size, road.calibrator.roll.estimate.value)
        bonnet = self._camera.mount.bonnet or self._bonnet.update(observation, elapsed_s)
        boxes = LevelBoxes.of(observation.detections, view, bonnet * lens.size[1])
        samples = RoadSamples.take(outputs, view)
        view = road.update(observation, view, boxes, samples, elapsed_s)
        lanes, ego_lane = road.lanes(observation, view)

        if samples and road.pose:
            error = samples.log_scale(road.pose) - self._log_depth_scale
            self._log_depth_scale += smoothing_gain(elapsed_s, DEPTH_SCALE_SMOOTHING_S) * error
        depth_m = metric_depth(outputs, view, self._log_depth_scale, road.pose)
        objects = self._objects(observation, view, boxes, depth_m, elapsed_s)
        if observation.other_depth is not None:
            is_road = outputs.drivable_logits > 0
            depth_m = anchor_other_depth(observation.other_depth, depth_m, is_road, view, road.pose)

        weather, timeofday = self._conditions.update(outputs.tag_logits, elapsed_s)
        return Scene(
            time_s=time_s,
            lens=lens,
            pose=road.pose,
            mount=road.calibrator.mount(bonnet),
            calibration=road.calibrator.state,
            approximate=not self._camera.knows_focal_length,
            objects=objects,
            lanes=lanes,
            ego_lane=ego_lane,
            horizon=_horizon_ends(lens, road.pose) if road.pose else None,
            depth_m=depth_m,
            drivable=cv2.convertScaleAbs(outputs.drivable_logits.clip(-2, 2), None, 64, 128),
            weather=weather,
            timeofday=timeofday,
            latency_ms={},
        )

    def _advance_to(self, time_s: float | None) -> float:
        """The time since the last frame; infinite if there was none."""
        before_s, self._time_s = self._time_s, time_s
        if time_s is None or before_s is None:
            return math.inf
        return max(time_s - before_s, MIN_ELAPSED_S)

    def _objects(
        self,
        observation: Observation,
        view: LevelView,
        boxes: LevelBoxes,
        depth_m: Array,
        elapsed_s: float,
    ) -> tuple[SceneObject, ...]:
        horizon, calibrator = self._road.horizon, self._road.calibrator
        sitting = (calibrator.yaw.estimate.value, self._camera.mount.lateral_m)
        ranges = measure_ranges(boxes, view, horizon, calibrator.log_height, depth_m, *sitting)
        is_false = are_implausible(
            boxes, ranges.distances_m, view.focal, horizon.value, calibrator.height_m
        )
        if is_false.any():
            boxes, ranges = boxes[~is_false], Ranges(*(each[~is_false] for each in ranges))
        if self._time_s is None:
            return untracked(boxes, ranges)
        return self._traffic.update(observation.image, boxes, ranges, elapsed_s)


def _horizon_ends(lens: Lens, pose: Pose) -> tuple[tuple[float, float], ...]:
    edges = np.array([[0, lens.cy], [lens.size[0], lens.cy]])
    ends = lens.pixels_from_rays(pose.horizon_rays(lens.rays_from_pixels(edges)[:, 0]))
    return (0.0, float(ends[0, 1])), (float(lens.size[0]), float(ends[1, 1]))
