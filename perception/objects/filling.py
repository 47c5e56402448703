"""Keeps the vehicle ahead when it is so near that the network sees only a wall."""

from dataclasses import replace

import numpy as np

from perception.labels import IS_VEHICLE
from perception.networks.detections import Detections, joined, pairwise_iou
from perception.networks.observation import Observation

NEAR_FROM_SHARE = 0.45  # of the picture's height
FOLLOWED_FOR_S = 0.4  # so that one false box is not kept
SAME_IOU, PART_FROM_IOU = 0.65, 0.15  # a lorry's two doors may each get a box
MOST_ROAD_SHARE = 0.1  # of its box


class NearVehicle:
    """Its last box stands while no road shows there, and its growth still gives its distance."""

    def __init__(self) -> None:
        self.is_unseen = False
        self._last: Detections | None = None
        self._followed_s = 0.0

    def completed(self, observation: Observation, elapsed_s: float, has_road: bool) -> Observation:
        found, last, (width, height) = observation.detections, self._last, observation.area.size
        self.is_unseen = False
        if last and self._followed_s >= FOLLOWED_FOR_S:
            overlaps = pairwise_iou(last.boxes, found.boxes)[0] * IS_VEHICLE[found.classes]
            is_seen = (overlaps[found.is_solid] > SAME_IOU).any()
            self.is_unseen = not is_seen and _hides_the_road(replace(observation, detections=last))
            if self.is_unseen:
                others = found[overlaps < PART_FROM_IOU]
                return replace(observation, detections=joined(last, others).best_first())
        x0, y0, x1, y1 = found.boxes.T
        is_near = (y1 - y0 > NEAR_FROM_SHARE * height) & (x0 < width / 2) & (x1 > width / 2)
        near = np.flatnonzero(is_near & found.is_solid & has_road)[:1]
        self._followed_s = self._followed_s + elapsed_s if last and len(near) else 0.0
        self._last = found[near] if len(near) else None
        return observation


def _hides_the_road(alone: Observation) -> bool:
    logits = alone.outputs.drivable_logits
    return bool(np.mean(logits[alone.boxes_on(logits)[0]] > 0) < MOST_ROAD_SHARE)
