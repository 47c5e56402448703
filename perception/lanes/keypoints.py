"""Points along the ridges of the lane map, each with the direction of its line."""

from dataclasses import dataclass

import cv2
import numpy as np

from calibration.arrays import Array
from perception.networks.maths import logit, sigmoid
from perception.networks.outputs import NetworkOutputs
from perception.rig.level_view import LevelView

MIN_PROBABILITY = 0.12
MIN_ELONGATION = 0.3  # 1 for a perfect line; blobs and junctions of lines fall below this
MAX_KEYPOINTS = 600
REACH = 2  # cells each way that give a keypoint its place and direction

_DY, _DX = np.mgrid[-REACH : REACH + 1, -REACH : REACH + 1].reshape(2, -1)
# A round window, since a square one would bend directions towards its diagonals.
_WINDOW = np.exp(-(_DX**2 + _DY**2) / (2 * 1.6**2)) * (_DX**2 + _DY**2 < 2 * REACH**2)
_MOMENTS = (
    np.array([_DX**0, _DX, _DY, _DX**2 - _DY**2, 2 * _DX * _DY, _DX**2 + _DY**2]) * _WINDOW
).T


@dataclass(frozen=True)
class Keypoints:
    u: Array
    v: Array
    angles: Array  # of the line from straight down, positive when it descends to the right
    weights: Array  # 0 to 1
    paint: Array  # the chance that it is on paint, and not on a kerb, barrier or verge
    chains: Array  # keypoints that touch share a number

    def __len__(self) -> int:
        return len(self.u)

    def __getitem__(self, which: Array | slice) -> Keypoints:
        return Keypoints(*(field[which] for field in vars(self).values()))


def find_keypoints(outputs: NetworkOutputs, view: LevelView) -> Keypoints:
    lane_logits = outputs.lane_logits
    padded = cv2.copyMakeBorder(lane_logits, REACH, REACH, REACH, REACH, cv2.BORDER_REPLICATE)
    width, logits = padded.shape[1], padded.ravel()
    is_lane = lane_logits > logit(MIN_PROBABILITY)
    rows, columns = np.divmod(np.flatnonzero(is_lane), is_lane.shape[1])
    cells = (rows + REACH) * width + columns + REACH

    # A ridge cell is the highest across whichever axis the map falls away on more steeply.
    here = logits[cells]
    is_steep = logits[cells - 1] + logits[cells + 1] < logits[cells - width] + logits[cells + width]
    step = np.where(is_steep, 1, width)
    ridge = np.flatnonzero((here >= logits[cells - step]) & (here > logits[cells + step]))
    ridge = ridge[:: 1 + len(ridge) // MAX_KEYPOINTS]
    rows, columns, cells, step = rows[ridge], columns[ridge], cells[ridge], step[ridge]

    moments = sigmoid(logits[cells[:, None] + _DY * width + _DX]) @ _MOMENTS
    _, x, y, difference, product, total = moments.T / moments[:, 0]
    difference, product = difference - x**2 + y**2, product - 2 * x * y
    is_line = np.hypot(difference, product) > MIN_ELONGATION * (total - x**2 - y**2)
    from_x_axis = np.arctan2(product, difference) / 2

    before, peak, after = sigmoid(logits[cells + step * np.array([[-1], [0], [1]])])
    shift = (after - before) / (before + peak + after)
    places = np.column_stack([columns + shift * (step == 1), rows + shift * (step > 1)]) + 0.5
    along = 0.5 * np.column_stack([np.cos(from_x_axis), np.sin(from_x_axis)])
    cell_px = np.divide(view.lens.size, lane_logits.shape[::-1])
    start, end = view.from_pixels(np.stack([places - along, places + along]) * cell_px)
    (u, v), (du, dv) = (start + end).T / 2, (end - start).T
    chains = cv2.connectedComponents(is_lane.view(np.uint8))[1][rows, columns]
    solid, dashed, edge = outputs.lane_kind_logits[:, rows // 2, columns // 2]
    paint = sigmoid(np.logaddexp(solid, dashed) - edge)
    return Keypoints(u, v, np.arctan2(du * np.sign(dv), np.abs(dv)), peak, paint, chains)[is_line]
