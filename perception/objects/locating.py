"""Places one frame's detections on the road, and leaves out those that cannot be there."""

from calibration.arrays import Array
from calibration.estimate import Estimate
from perception.objects.boxes import LevelBoxes
from perception.objects.distance import Ranges, measure_ranges
from perception.objects.plausibility import are_implausible
from perception.rig.snapshot import Rig


def locate(
    boxes: LevelBoxes, rig: Rig, horizon: Estimate, depth_m: Array
) -> tuple[LevelBoxes, Ranges]:
    ranges = measure_ranges(boxes, rig, horizon, depth_m)
    is_false = are_implausible(boxes, ranges.distances_m, rig, horizon.value)
    if not is_false.any():
        return boxes, ranges
    return boxes[~is_false], Ranges(*(each[~is_false] for each in ranges))
