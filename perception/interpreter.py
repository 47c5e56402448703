"""The geometry stage: observations of a run of frames in, Scenes out."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np

from calibration import Camera, Lens, Pose
from calibration.arrays import Size
from calibration.estimate import Estimate, smoothing_gain
from perception.bonnet import BonnetFinder
from perception.conditions import ConditionsFilter
from perception.depth import RoadSamples, anchor_other_depth, metric_depth
from perception.distance import LevelBoxes, measure_ranges
from perception.lanes.keypoints import find_keypoints
from perception.lanes.layout import lanes_in_picture, measure_ego_lane
from perception.lanes.numbering import number_boundaries
from perception.lanes.surface import Surface
from perception.lanes.tracker import LaneTracker
from perception.level_view import LevelView
from perception.mount_cues import MountCues
from perception.observation import Observation
from perception.scene import EgoLane, Lane, Scene
from perception.tracking.traffic import Traffic, untracked

MAX_GAP_S = 2.0  # after a longer gap, nothing of the last frame helps with this one
MIN_ELAPSED_S = 1e-3
UNKNOWN_HORIZON = Estimate(0.0, 80.0)
ROUGH_HORIZON_BIAS_PX = 5.0  # what the cues other than lanes keep, however long they are averaged
DEPTH_SCALE_SMOOTHING_S = 0.7


class Interpreter:
    """Holds what one continuous run of frames has taught. Knows no thread, file or widget."""

    def __init__(self, camera: Camera, size: Size, ids: Iterator[int] | None = None) -> None:
        """`ids` numbers the tracks."""
        self._camera, self._lens = camera, camera.lens_for(size)
        self._cues = MountCues(camera)
        self._lanes = LaneTracker()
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
        elapsed_s = math.inf
        if time_s is not None and self._time_s is not None:
            elapsed_s = max(time_s - self._time_s, MIN_ELAPSED_S)
        self._time_s = time_s
        outputs, cues, calibrator = observation.outputs, self._cues, self._cues.calibrator
        view = LevelView(self._lens, outputs.input_size, calibrator.roll.estimate.value)
        bonnet = self._camera.mount.bonnet or self._bonnet.update(
            observation, self._lens.size, elapsed_s
        )
        road = RoadSamples.take(outputs, view)
        boxes = LevelBoxes.of(observation.detections, view, bonnet * self._lens.size[1])

        cues.advance(elapsed_s, view.focal)
        if road and (plane := road.plane()):
            cues.see_plane(plane, view.focal)
        cues.see_horizon_in_objects(boxes)
        view = self._follow_lanes(observation, view, elapsed_s)
        horizon, pose = self._horizon(), None
        if horizon:
            cues.see_height_in_objects(boxes, horizon, view.focal)
            pose = view.pose(horizon.value, calibrator.height_m, calibrator.yaw.estimate.value)
            if road:
                gain = smoothing_gain(elapsed_s, DEPTH_SCALE_SMOOTHING_S)
                self._log_depth_scale += gain * (road.log_scale(pose) - self._log_depth_scale)

        depth_m = metric_depth(outputs.log_depth, view, self._log_depth_scale)
        yaw_rad, lateral_m = calibrator.yaw.estimate.value, self._camera.mount.lateral_m
        ranges = measure_ranges(
            boxes,
            view,
            horizon or UNKNOWN_HORIZON,
            calibrator.log_height,
            depth_m,
            yaw_rad,
            lateral_m,
        )
        objects = (
            untracked(boxes, ranges)
            if time_s is None
            else self._traffic.update(boxes, ranges, elapsed_s)
        )
        if observation.other_depth is not None:
            is_road = outputs.drivable_logits > 0
            depth_m = anchor_other_depth(observation.other_depth, depth_m, is_road, view, pose)
        lanes, ego_lane = self._describe_lanes(observation, view, pose)
        weather, timeofday = self._conditions.update(outputs.tag_logits, elapsed_s)
        return Scene(
            time_s=time_s,
            lens=self._lens,
            pose=pose,
            mount=calibrator.mount(bonnet),
            calibration=calibrator.state,
            approximate=not self._camera.knows_focal_length,
            objects=objects,
            lanes=lanes,
            ego_lane=ego_lane,
            horizon=_horizon_ends(self._lens, pose) if pose else None,
            depth_m=depth_m,
            drivable=cv2.convertScaleAbs(outputs.drivable_logits.clip(-2, 2), None, 64, 128),
            weather=weather,
            timeofday=timeofday,
            latency_ms={},
        )

    def _follow_lanes(
        self, observation: Observation, view: LevelView, elapsed_s: float
    ) -> LevelView:
        """Track the lanes and learn from them. Returns the view with the roll as it is now."""
        cues, lanes = self._cues, self._lanes
        rough = (cues.horizon or UNKNOWN_HORIZON).loosened(2 * ROUGH_HORIZON_BIAS_PX)
        keypoints = find_keypoints(observation.outputs.lane_logits, view)
        lanes.update(keypoints, rough, view.focal, cues.calibrator.height_m, elapsed_s)
        if lanes.road and lanes.boundaries:
            lanes.look_for_paint(Surface(lanes.road.mean, view, observation), elapsed_s)
            cues.see_lanes(lanes, view.focal, view.roll_rad)
        roll_rad = cues.calibrator.roll.estimate.value
        lanes.turn(roll_rad - view.roll_rad)
        return replace(view, roll_rad=roll_rad)

    def _describe_lanes(
        self, observation: Observation, view: LevelView, pose: Pose | None
    ) -> tuple[tuple[Lane, ...], EgoLane | None]:
        lanes = self._lanes
        if lanes.road is None or pose is None:
            return (), None
        surface = Surface(lanes.road.mean, view, observation)
        numbered = number_boundaries(lanes.boundaries, surface, pose.height_m)
        ego_lane = measure_ego_lane(
            numbered,
            surface.shape,
            view.focal,
            pose,
            self._camera.mount.lateral_m,
            lanes.sideways_rate,
        )
        return lanes_in_picture(numbered, surface, lanes.far_drop), ego_lane

    def _horizon(self) -> Estimate | None:
        """Two boundaries fix it well; with fewer, the rough cues are all there is."""
        road, rough = self._lanes.road, self._cues.horizon
        if road and sum(boundary.is_shown for boundary in self._lanes.boundaries) > 1:
            return Estimate(road.mean.horizon_v, math.sqrt(road.covariance[1, 1]))
        return rough and rough.loosened(ROUGH_HORIZON_BIAS_PX)


def _horizon_ends(lens: Lens, pose: Pose) -> tuple[tuple[float, float], ...]:
    edges = np.array([[0, lens.cy], [lens.size[0], lens.cy]])
    ends = lens.pixels_from_rays(pose.horizon_rays(lens.rays_from_pixels(edges)[:, 0]))
    return (0.0, float(ends[0, 1])), (float(lens.size[0]), float(ends[1, 1]))
