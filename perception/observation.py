"""What the networks made of one picture, before any geometry."""

from dataclasses import dataclass

from calibration.arrays import Image
from perception.detection import Detections
from perception.outputs import NetworkOutputs


@dataclass(frozen=True)
class Observation:
    image: Image  # the network's input
    outputs: NetworkOutputs
    detections: Detections
