"""Labels lane boundaries with the product's own fit, given more to go on than it has in use.

The fit draws each boundary through gaps and down to the picture's edge, as people label them.
"""

from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from calibration.arrays import Image
from perception import Frame, Perceiver
from perception.frame import ArrayPicture
from perception.networks.observation import Observation
from perception.perceiver import Stopwatch
from training.data.labels import Label, read_picture
from training.teachers.paint import PaintNetwork

PAINT_LOGITS = (-8.0, 3.0)  # where a cell has no paint, and from where it is half paint
SURE_FROM = 0.8


class LaneTeacher:
    def __init__(self, paint: PaintNetwork, perceiver: Perceiver) -> None:
        self._paint, self._perceiver = paint, perceiver

    def __call__(self, folder: Path, label: Label) -> None:
        """A frame stays unlabelled unless both sides of the own lane are plain."""
        if "lanes" in label:
            return
        image = read_picture(folder / label["image"], cv2.IMREAD_COLOR)
        seen, mirrored = self._observe(image), self._observe(cv2.flip(image, 1))
        logits = (seen.outputs.lane_logits + mirrored.outputs.lane_logits[:, ::-1]) / 2
        paint = cv2.resize(self._paint(image)[1], logits.shape[::-1], interpolation=cv2.INTER_AREA)
        logits = np.maximum(logits, np.interp(paint, (0, 0.5), PAINT_LOGITS), dtype=np.float32)
        seen = replace(seen, outputs=seen.outputs._replace(lane_logits=logits))
        scene = self._perceiver.interpret(Frame(ArrayPicture(image)), seen, Stopwatch())
        own = (scene.lane(-1), scene.lane(1))
        if scene.ego_lane and all(lane and lane.confidence > SURE_FROM for lane in own):
            label["lanes"] = [lane.points.round(1).tolist() for lane in scene.lanes]

    def _observe(self, image: Image) -> Observation:
        frame = Frame(ArrayPicture(image))
        return self._perceiver.infer(frame, self._perceiver.prepare(frame), Stopwatch())
