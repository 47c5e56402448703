"""The steps behind one frame's lanes and distances, worked out again from that frame alone."""

from dataclasses import dataclass

import numpy as np

from calibration import Camera
from calibration.arrays import Array
from perception.active_area import ActiveArea
from perception.depth.metric import metric_depth
from perception.lanes.fit import RoadFit
from perception.lanes.keypoints import Keypoints, find_keypoints
from perception.lanes.ransac import vanishing_points
from perception.lanes.strokes import find_strokes
from perception.lanes.tracker import fit_afresh
from perception.motion.horizon import UNKNOWN_HORIZON
from perception.networks.detections import pairwise_iou
from perception.networks.observation import Observation
from perception.objects.boxes import LevelBoxes
from perception.objects.distance import CUES, distance_cues
from perception.rig.estimator import RigEstimator
from perception.rig.level_view import LevelView
from perception.scene import SceneObject

SAME_OBJECT_IOU = 0.4


@dataclass(frozen=True)
class Explanation:
    area: ActiveArea
    view: LevelView  # of the area; the lanes' steps are in its coordinates
    height_m: float
    keypoints: Keypoints
    strokes: Keypoints
    vanishing_points: Array  # (N, 2)
    is_bent: bool  # RANSAC chose a quadratic over a line
    fit: RoadFit | None
    _boxes: Array
    _cues_m: Array  # (cues, boxes)
    _deviations: Array

    def cues_of(self, found: SceneObject) -> dict[str, tuple[float, float]]:
        """Each usable cue's distance, and its deviation as a share."""
        overlaps = pairwise_iou(self._boxes + self.area.box[:2] * 2, np.array([found.box]))[:, 0]
        if overlaps.max(initial=0) < SAME_OBJECT_IOU:
            return {}
        index = overlaps.argmax()
        cues = zip(CUES, self._cues_m[:, index], self._deviations[:, index], strict=True)
        return {name: (float(m), float(share)) for name, m, share in cues if np.isfinite(share)}


def explain(observation: Observation, camera: Camera) -> Explanation:
    rig = RigEstimator(camera, observation, None).snapshot()
    horizon = rig.resting_horizon or UNKNOWN_HORIZON
    keypoints = find_keypoints(observation.outputs, rig.view)
    strokes = find_strokes(keypoints) if len(keypoints) else keypoints
    fit = fit_afresh(keypoints, horizon, rig)
    boxes, pose = LevelBoxes.of(observation.detections, rig), rig.pose(horizon.value)
    depth_m = metric_depth(observation.outputs, rig.view, 0.0, pose)
    return Explanation(
        observation.area,
        rig.view,
        rig.height_m,
        keypoints,
        strokes,
        vanishing_points(strokes, horizon)[:2].T,
        bool(fit and fit.start.bend),
        fit,
        observation.detections.boxes,
        *distance_cues(boxes, rig, horizon, depth_m),
    )
