"""The car's own parts, and captions: what stays put in the picture while the car drives on."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from calibration.arrays import Array
from perception.cadence import Cadence
from perception.networks.observation import Observation
from perception.scene import Motion

LEVEL = 2  # of the pyramid, which is the size of the network's maps
DRIVING_FROM_MPS, LOOK_EVERY_S = 4.0, 0.4
SKY_ABOVE, TURNING_FROM_DPS = 0.55, 1.5  # clouds and hills stay put too, except in a turn
FEWEST_LOOKS, REMEMBERED_LOOKS, LOOKS_A_REVISION = 15, 50, 5
WEAKEST_EDGE, STEADY_SHARE = 30.0, 0.75  # in Sobel's units; of a cell's energy
# These keep their places too: lines that run along the road, and the car that is being followed.
ALONG_THE_ROAD_COS = 0.35
AHEAD = ((0.3, 0.7), (0.25, 0.75))  # shares of the width, and of the height
GAP_CELLS, FEWEST_CELLS = 5, 20
# A box is on an own part if fixed edges fill this share of it, and are most of what it shows.
FIXED_CELLS_SHARE, EXPLAINED_SHARE = 0.1, 0.5


@dataclass(frozen=True, eq=False)
class Outline:
    is_own: Array  # a map of the picture: uint8, 255 or 0
    edges: Array  # the fixed ones' gradients, as complex numbers; 0 elsewhere

    def cleared(self, observation: Observation) -> Observation:
        """Without boxes on own parts. Anything else that comes there looks different, and stays."""
        boxes = observation.boxes_on(self.edges)
        is_real = np.array([not self._is_own_part(box, observation) for box in boxes], bool)
        if is_real.all():
            return observation
        return replace(observation, detections=observation.detections[is_real])

    def _is_own_part(self, cells: tuple[slice, slice], observation: Observation) -> bool:
        fixed = self.edges[cells]
        if np.count_nonzero(fixed) <= FIXED_CELLS_SHARE * fixed.size:
            return False
        seen = _gradients(observation)[cells]
        return bool(_energy(seen - fixed) < (1 - EXPLAINED_SHARE) * _energy(seen))


class OutlineEstimator:
    def __init__(self, first: Observation) -> None:
        self.outline: Outline | None = None
        self._cadence, self._is_due = Cadence(LOOK_EVERY_S), False
        rows, columns = first.outputs.lane_logits.shape
        self._is_low = np.arange(rows)[:, None] > SKY_ABOVE * rows
        self._looks = np.zeros((rows, 1), int)
        # Of the gradient, its energy, and the lanes' map.
        self._means = np.zeros((3, rows, columns), np.complex64)

    def predict(self, elapsed_s: float) -> None:
        self._is_due = bool(self._cadence.tick(elapsed_s))

    def update(self, observation: Observation, own: Motion | None) -> None:
        if not (self._is_due and own and (own.speed_mps or 0.0) > DRIVING_FROM_MPS):
            return
        tells = self._is_low | (abs(own.yaw_rate_dps or 0.0) > TURNING_FROM_DPS)
        self._looks += tells
        gradients = _gradients(observation)
        seen = np.array([gradients, np.abs(gradients) ** 2, observation.outputs.lane_logits > 0])
        self._means += (seen - self._means) * np.float32(
            tells / self._looks.clip(1, REMEMBERED_LOOKS)
        )
        if self._looks.max() % LOOKS_A_REVISION == 0:
            means = self._means * (self._looks >= FEWEST_LOOKS)
            self.outline = _outline(means[0], means[1].real, means[2].real)


def _outline(gradients: Array, energies: Array, lane_shares: Array) -> Outline | None:
    rows, columns = gradients.shape
    (left, right), (top, bottom) = (np.multiply(AHEAD, [[columns], [rows]])).astype(int).tolist()
    outwards = np.arange(columns) - columns / 2 + 1j * (np.arange(rows)[:, None] - rows / 2)
    crossing = np.abs((gradients * outwards.conj()).real)
    is_fixed = (
        (np.abs(gradients) ** 2 > np.maximum(STEADY_SHARE * energies, WEAKEST_EDGE**2))
        & (crossing > ALONG_THE_ROAD_COS * np.abs(gradients * outwards))
        & (lane_shares < 0.5)
    )
    is_fixed[top:bottom, left:right] = False
    if is_fixed.sum() < FEWEST_CELLS:
        return None
    # What those edges cut off from the view ahead is the car's too.
    gap = np.ones((GAP_CELLS, GAP_CELLS), np.uint8)
    walls = cv2.dilate(is_fixed.view(np.uint8), gap)
    parts = cv2.connectedComponents(1 - walls, connectivity=4)[1]
    is_open = parts == parts[rows // 2, columns // 2]
    is_own = 255 - cv2.dilate(255 * is_open.view(np.uint8), gap)
    return Outline(is_own, gradients * is_fixed)


def _gradients(observation: Observation) -> Array:
    across, down = cv2.spatialGradient(observation.pyramid[LEVEL])
    return (across + 1j * down).astype(np.complex64)


def _energy(gradients: Array) -> float:
    return float(np.vdot(gradients, gradients).real)
