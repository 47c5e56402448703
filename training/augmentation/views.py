"""Where a crop is cut from a frame: its zoom, roll, mirroring and lens."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from calibration.arrays import Array, Size
from perception.labels import CLASSES
from perception.networks.grid import INPUT_PIXELS
from training.data.labelled_set import LabelledFrame

MIN_BOX_HEIGHT_PX = 6.0
SHEAR_DEVIATION = 0.25  # on a flat road, a shear is a step sideways of that many camera heights
CLOSE_UP_CHANCE = 0.1  # close vehicles are rare in the data and matter most
# That a crop, and a close-up, centres on an object. The others show that bare road is no vehicle.
CENTRING_CHANCES = (0.55, 0.75)
FISHEYE_CHANCE, FISHEYE_FOCALS_PX = 0.15, (430, 800)
GRID_STEP = 16  # pixels between the places where a lens's warp is worked out
# How often a crop centres on each class, against 1 for the rest.
CLASS_INTEREST = {
    "car": 0.45,
    "truck": 1.5,
    "bus": 1.5,
    "person": 2.5,
    "cyclist": 4.0,
    "motorcycle": 3.0,
    "bicycle": 2.0,
    "traffic_light": 1.9,
    "traffic_sign": 1.8,
    "animal": 3.0,
}
_INTEREST = np.array([*(CLASS_INTEREST[name] for name in CLASSES), 0.0])  # the last, for IGNORE


@dataclass(frozen=True)
class View:
    """An affine map from a frame's pixels to a crop's, and then perhaps an equidistant lens."""

    size: Size
    zoom: float
    crop_from_frame: Array  # (3, 3)
    fisheye_focal_px: float | None = None

    @property
    def is_mirrored(self) -> bool:
        return bool(np.linalg.det(self.crop_from_frame) < 0)

    def points(self, in_frame: Array) -> Array:
        """(..., 2)."""
        points = in_frame @ self.crop_from_frame[:2, :2].T + self.crop_from_frame[:2, 2]
        return self._bend(points, np.arctan) if self.fisheye_focal_px else points

    def warp(
        self,
        source: Array,
        frame_size: Size,
        stride: int = 1,
        *,
        nearest: bool = False,
        fill: int = 0,
    ) -> Array:
        """`source` covers the frame at any resolution; the result covers the crop at `stride`."""
        size = (self.size[0] // stride, self.size[1] // stride)
        scale = np.divide(source.shape[1::-1], frame_size)
        matrix = np.linalg.inv(self.crop_from_frame)[:2] * scale[:, None]
        matrix[:, 2] -= 0.5  # labels put a pixel's centre at +0.5; OpenCV puts it on the integer
        method, border = cv2.INTER_NEAREST if nearest else cv2.INTER_LINEAR, (fill,) * 3
        if not self.fisheye_focal_px:
            matrix = matrix @ [[stride, 0, stride / 2], [0, stride, stride / 2], [0, 0, 1]]
            flags = method | cv2.WARP_INVERSE_MAP
            return cv2.warpAffine(source, matrix, size, flags=flags, borderValue=border)
        # A step past each edge, since resizing does not extrapolate.
        columns, rows = (np.arange(-0.5, side // GRID_STEP + 1) * GRID_STEP for side in self.size)
        grid = self._bend(np.stack(np.meshgrid(columns, rows), -1), np.tan)
        step = GRID_STEP // stride
        places = cv2.transform(grid.astype(np.float32), matrix)
        places = cv2.resize(places, None, fx=step, fy=step)[step:-step, step:-step]
        return cv2.remap(source, places, None, method, borderValue=border)

    def _bend(self, points: Array, function: np.ufunc) -> Array:
        centre = np.array(self.size) / 2
        radii = np.linalg.norm(points - centre, axis=-1, keepdims=True) / self.fisheye_focal_px
        return centre + (points - centre) * function(radii + 1e-9) / (radii + 1e-9)


def is_whole(size: Size) -> bool:
    return size[0] * size[1] > 0.8 * INPUT_PIXELS


def random_view(frame: LabelledFrame, size: Size, rng: np.random.Generator, is_tile: bool) -> View:
    """A mosaic's tile is always cut around an object."""
    extent = np.array(frame.image.shape[1::-1], float)
    is_close_up = not (is_tile or frame.is_photo) and rng.random() < CLOSE_UP_CHANCE
    if frame.is_photo:  # its subject fills it, and should mostly be seen whole
        usual, (low, high) = math.sqrt(np.prod(size) / extent.prod()), (0.7, 1.35)
    else:
        usual = math.sqrt(INPUT_PIXELS / extent.prod())
        is_steady = is_whole(size) or is_tile
        low, high = (1.3, 3.3) if is_close_up else (0.85, 1.3) if is_steady else (0.7, 1.5)
    zoom = usual * low * (high / low) ** rng.random()
    half = np.array(size) / (2 * zoom)

    centre = extent * (rng.random(), rng.uniform(0.3, 0.9))
    interest = _interest(frame, zoom, size, is_close_up)
    if interest.any() and (is_tile or rng.random() < CENTRING_CHANCES[is_close_up]):
        box = frame.objects.boxes[rng.choice(len(interest), p=interest / interest.sum())]
        room = np.maximum(0.8 * half - (box[2:] - box[:2]) / 2, 0.2 * half)
        centre = (box[:2] + box[2:]) / 2 + room * rng.uniform(-1, 1, 2)
    overshoot = half * (0.3 if rng.random() < 0.1 else 0.0)  # shows as side bars
    near, far = half - overshoot, extent - half + overshoot
    centre = np.clip(centre, np.minimum(near, far), np.maximum(near, far))

    roll_chance, roll_deg = (0.7, 4.0) if frame.lane_lines is not None else (0.25, 3.0)
    roll = math.radians(rng.normal(0, roll_deg)) if rng.random() < roll_chance else 0.0
    rotation = np.array([[math.cos(roll), -math.sin(roll)], [math.sin(roll), math.cos(roll)]])
    stretch = 0.2 if frame.is_photo else 0.06
    view = np.eye(3)
    view[:2, :2] = zoom * rotation * (rng.choice([-1, 1]) * (1 + stretch * rng.uniform(-1, 1)), 1)
    if frame.lane_lines is not None and not len(interest):  # few such frames, from few cameras
        view[:2, :2] @= [[1, rng.normal(0, SHEAR_DEVIATION)], [0, rng.uniform(0.8, 1.15)]]
    view[:2, 2] = np.array(size) / 2 - view[:2, :2] @ centre
    is_fisheye = is_whole(size) and rng.random() < FISHEYE_CHANCE
    return View(size, zoom, view, rng.uniform(*FISHEYE_FOCALS_PX) if is_fisheye else None)


def _interest(frame: LabelledFrame, zoom: float, size: Size, is_close_up: bool) -> Array:
    """How much each object deserves to be the middle of a crop."""
    boxes = frame.objects.boxes.astype(float)
    sides, by_class = (boxes[:, 2:] - boxes[:, :2]) * zoom, _INTEREST[frame.objects.classes]
    if is_close_up or frame.is_photo:
        return by_class * sides.prod(1).clip(0)
    return by_class * (sides[:, 1] > 1.3 * MIN_BOX_HEIGHT_PX) * (sides < size).all(1)
