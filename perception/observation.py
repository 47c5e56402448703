"""What the networks made of one picture, before any geometry."""

from dataclasses import dataclass

from calibration.arrays import Array, Image
from perception.detection import Detections
from perception.outputs import NetworkOutputs


@dataclass(frozen=True)
class Observation:
    image: Image  # the network's input
    outputs: NetworkOutputs
    detections: Detections
    other_depth: Array | None = None  # a user's depth model's map, as that model gives it
