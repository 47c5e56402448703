"""Follows the road plane and its lanes: where the horizon is, and how the camera sits."""

import math
from dataclasses import replace

from calibration import Camera, Pose
from calibration.estimate import Estimate
from perception.depth.road_plane import RoadSamples
from perception.lanes.keypoints import find_keypoints
from perception.lanes.layout import lanes_in_picture, measure_ego_lane
from perception.lanes.numbering import number_boundaries
from perception.lanes.surface import Surface
from perception.lanes.tracker import LaneTracker
from perception.mount_cues import MountCues
from perception.networks.observation import Observation
from perception.objects.boxes import LevelBoxes
from perception.rig.level_view import LevelView
from perception.scene import EgoLane, Lane

UNKNOWN_HORIZON = Estimate(0.0, 80.0)
LOWEST_GUESS_M = 1.3
ROUGH_HORIZON_BIAS_PX = 5.0  # what the cues other than lanes keep, however long they are averaged
DISAGREEMENT_SHARE = 0.5


class RoadFollower:
    def __init__(self, camera: Camera) -> None:
        self._cues, self._lanes = MountCues(camera), LaneTracker()
        self._lateral_m = camera.mount.lateral_m
        self._measured_height_m = camera.mount.height_m
        self.calibrator = self._cues.calibrator
        self.horizon = UNKNOWN_HORIZON  # a row of the level view
        self.pose: Pose | None = None

    def update(
        self,
        observation: Observation,
        view: LevelView,
        boxes: LevelBoxes,
        samples: RoadSamples | None,
        elapsed_s: float,
    ) -> LevelView:
        """Returns the view with the roll as it is now known."""
        cues, calibrator = self._cues, self.calibrator
        cues.advance(elapsed_s, view.focal)
        if samples and (plane := samples.plane()):
            cues.see_plane(plane, view.focal)
        cues.see_horizon_in_objects(boxes)
        view = self._follow_lanes(observation, view, elapsed_s)

        horizon = self._best_horizon()
        self.horizon, self.pose = horizon or UNKNOWN_HORIZON, None
        if horizon:
            cues.see_height_in_objects(boxes, horizon, view.focal)
            self.pose = view.pose(horizon.value, calibrator.height_m, calibrator.yaw.estimate.value)
        return view

    def lanes(
        self, observation: Observation, view: LevelView
    ) -> tuple[tuple[Lane, ...], EgoLane | None]:
        lanes, pose = self._lanes, self.pose
        if lanes.road is None or pose is None:
            return (), None
        surface = Surface(lanes.road.mean, view, observation)
        numbered = number_boundaries(lanes.boundaries, surface, pose.height_m)
        own = measure_ego_lane(
            numbered, surface.shape, view.focal, pose, self._lateral_m, lanes.sideways_rate
        )
        return lanes_in_picture(numbered, surface, lanes.far_drop), own

    def _follow_lanes(
        self, observation: Observation, view: LevelView, elapsed_s: float
    ) -> LevelView:
        cues, lanes = self._cues, self._lanes
        rough = (cues.horizon or UNKNOWN_HORIZON).loosened(2 * ROUGH_HORIZON_BIAS_PX)
        keypoints = find_keypoints(observation.outputs.lane_logits, view)
        # Too low a guess would merge true boundaries, and the lane that is left would confirm it.
        height_m = self._measured_height_m or max(self.calibrator.height_m, LOWEST_GUESS_M)
        lanes.update(keypoints, rough, view.focal, height_m, elapsed_s)
        if lanes.road and lanes.boundaries:
            lanes.look_for_paint(Surface(lanes.road.mean, view, observation), elapsed_s)
            cues.see_lanes(lanes, view.focal, view.roll_rad)
        roll_rad = self.calibrator.roll.estimate.value
        lanes.turn(roll_rad - view.roll_rad)
        return replace(view, roll_rad=roll_rad)

    def _best_horizon(self) -> Estimate | None:
        """Two boundaries fix it well; with fewer, the rough cues are all there is."""
        road, rough = self._lanes.road, self._cues.horizon
        if road and sum(boundary.is_shown for boundary in self._lanes.boundaries) > 1:
            by_lanes = Estimate(road.mean.horizon_v, math.sqrt(road.covariance[1, 1]))
            # A seam or a kerb that is taken for a line fits just as tightly, at the wrong row.
            return by_lanes.loosened(
                DISAGREEMENT_SHARE * (by_lanes.value - (rough or by_lanes).value)
            )
        return rough and rough.loosened(ROUGH_HORIZON_BIAS_PX)
