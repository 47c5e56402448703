"""The order of the stages, from an Observation to a Scene. docs/architecture.md draws it.

The stages do not import each other: whatever one needs of another is passed along here. They read
the camera from a `Rig`, which cannot change, and return what they saw of it as readings.
"""

from collections.abc import Iterator
from typing import NamedTuple

import cv2

from calibration.arrays import Size
from calibration.estimate import Estimate
from calibration.self_calibration import MountReadings
from perception.assessment.assessor import Assessor
from perception.assessment.conditions import RoadPresence, TagFilter
from perception.cadence import Cadence
from perception.depth.metric import DepthScale, anchor_other_depth, metric_depth
from perception.depth.road_plane import RoadSamples
from perception.frame import Frame
from perception.labels import TIMES_OF_DAY, WEATHERS
from perception.lanes.easing import OffsetEaser
from perception.lanes.layout import lay_out_lanes
from perception.lanes.readings import mount_in_lanes
from perception.lanes.tracker import LaneTracker
from perception.motion.gps import GpsCheck
from perception.motion.horizon import UNKNOWN_HORIZON, HorizonEstimator, horizon_ends
from perception.motion.odometer import Odometer
from perception.networks.observation import Observation
from perception.objects.boxes import LevelBoxes
from perception.objects.distance import measure_ranges
from perception.objects.filling import NearVehicle
from perception.objects.headings import with_headings
from perception.objects.readings import horizon_in_objects, mount_in_objects
from perception.objects.traffic import Traffic, untracked
from perception.rig.snapshot import Rig
from perception.scene import Scene


class Road(NamedTuple):
    """One frame, once the road is found and before anything is measured on it."""

    observation: Observation
    rig: Rig
    elapsed_s: float  # since the last frame; infinite for a run's first
    step_s: float | None  # from the `Cadence`; without one, what changes slowly is not read
    boxes: LevelBoxes
    samples: RoadSamples | None = None
    horizon: Estimate | None = None  # a row of the level view
    readings: MountReadings = MountReadings()
    is_in_view: bool = True


class Run:
    """The stages' state over unbroken frames. Each frame goes to `find_road`, then `measure`."""

    def __init__(self, size: Size, ids: Iterator[int]) -> None:
        """`ids` numbers the tracks."""
        self._cadence = Cadence()
        self._presence = RoadPresence()
        self._horizon = HorizonEstimator()
        self._odometer, self._gps = Odometer(), GpsCheck()
        self._lanes, self._easer = LaneTracker(), OffsetEaser()
        self._depth = DepthScale()
        self._near, self._traffic = NearVehicle(), Traffic(ids, size)
        self._weather, self._timeofday = TagFilter(WEATHERS), TagFilter(TIMES_OF_DAY)
        self._assessor = Assessor()

    def find_road(self, observation: Observation, rig: Rig, elapsed_s: float) -> Road:
        if rig.outline:
            observation = rig.outline.cleared(observation)
        observation = self._near.completed(observation, elapsed_s, self._presence.is_in_view)
        boxes, step_s = LevelBoxes.of(observation.detections, rig), self._cadence.tick(elapsed_s)
        road = Road(observation, rig, elapsed_s, step_s, boxes)
        self._presence.update(observation.outputs, 0.0 if self._near.is_unseen else elapsed_s)
        if not self._presence.is_in_view:
            self._horizon, self._lanes = HorizonEstimator(), LaneTracker()
            return road._replace(is_in_view=False)

        samples = RoadSamples.take(observation.outputs, rig.view) if step_s else None
        by_depth, readings = samples.readings(rig.view) if samples else (None, MountReadings())
        if step_s:
            self._horizon.predict(step_s, rig.view.focal)
            self._horizon.update([rig.resting_horizon, by_depth, *horizon_in_objects(boxes, rig)])

        self._lanes.predict(elapsed_s, rig)
        self._lanes.update(observation, rig, self._horizon.prior)
        horizon = self._horizon.best(self._lanes.horizon)

        if step_s:
            self._lanes.read_kinds(observation, rig, step_s)
            readings += mount_in_lanes(self._lanes, rig)
            if horizon:
                readings += mount_in_objects(boxes, rig, horizon)
        return road._replace(samples=samples, horizon=horizon, readings=readings)

    def realign(self, road: Road, rig: Rig) -> Road:
        """A first frame's road, through the rig that its own readings gave.

        The boxes are not turned. One frame's roll comes mostly of how even its lanes are, and
        puts objects to the side further from their true distances than no roll does.
        """
        self._lanes.turn_to(rig.view.roll_rad)
        return road._replace(rig=rig, horizon=self._horizon.best(self._lanes.horizon))

    def measure(self, frame: Frame, road: Road, sensitivity: float) -> Scene:
        observation, rig, elapsed_s = road.observation, road.rig, road.elapsed_s
        outputs, view, step_s = observation.outputs, rig.view, road.step_s
        pose = rig.pose(road.horizon.value) if road.horizon else None

        lanes, ego_lane = lay_out_lanes(self._lanes, observation, rig, pose)
        ego_lane = self._easer.update(ego_lane, elapsed_s)

        self._odometer.predict(elapsed_s)
        if step_s:
            self._odometer.update(observation, rig, pose, step_s)
            self._depth.update(road.samples, pose, step_s)
        focal_error = rig.lens_summary.focal_error
        motion = self._gps.update(self._odometer.motion, frame.fix, focal_error, elapsed_s)
        depth_m = metric_depth(outputs, view, self._depth.log_scale, pose)

        boxes = with_headings(road.boxes, view.focal)
        ranges = measure_ranges(boxes, rig, road.horizon or UNKNOWN_HORIZON, depth_m)
        if frame.time_s is None:
            objects = untracked(boxes, ranges)
        else:
            objects = self._traffic.update(
                observation.pyramid, boxes, ranges, motion, elapsed_s, step_s
            )

        if observation.other_depth is not None:
            is_road = outputs.drivable_logits > 0
            depth_m = anchor_other_depth(observation.other_depth, depth_m, is_road, view, pose)

        weather = self._weather.update(outputs.weather_logits, elapsed_s)
        timeofday = self._timeofday.update(outputs.timeofday_logits, elapsed_s)
        scene = Scene(
            time_s=frame.time_s,
            lens=view.lens,
            pose=pose,
            mount=rig.mount,
            calibration=rig.calibration,
            approximate=not rig.given.knows_focal_length,
            objects=objects,
            lanes=lanes,
            ego_lane=ego_lane,
            horizon=horizon_ends(view.lens, pose) if pose else None,
            depth_m=depth_m,
            drivable=cv2.convertScaleAbs(outputs.drivable_logits.clip(-2, 2), None, 64, 128),
            weather=weather if road.is_in_view else None,
            timeofday=timeofday if road.is_in_view else None,
            latency_ms={},
            road_in_view=road.is_in_view,
            motion=motion,
            lens_summary=rig.lens_summary,
            outline=rig.outline.is_own if rig.outline else None,
        )
        return self._assessor.update(scene, sensitivity, self._traffic.courses)
