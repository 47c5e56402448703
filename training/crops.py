"""Cuts a randomly zoomed, rolled and mirrored crop from a frame, with its training targets."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from calibration.arrays import Array, Size
from perception.labels import CLASSES, WEATHERS
from perception.networks.grid import INPUT_PIXELS, MAP_STRIDE
from training.appearance import vary_appearance, wear_paint
from training.dataset import IGNORE, Frame
from training.objects import Objects
from training.poles import add_poles
from training.weather import add_raindrops, add_spray

LANE_STROKE_PX = 4  # draws as 5, the width of the model-labelled paint
MIN_VISIBLE_SHARE = 0.25  # a box that the crop cuts further than this is ignored
MIN_BOX_HEIGHT_PX = 6.0
RAIN_CHANCE, SPRAY_CHANCE = 0.07, 0.6  # the second is of the rainy crops
# Most frames have a close vehicle, which would teach that any dark shape in rain is one.
OPEN_ROAD_RAIN_FACTOR, CLOSE_FROM_PX = 5.0, 70
DENSE_SHARE = 0.8  # spray over sparser depth would show where that was measured
POLES_CHANCE = 0.3
WORN_PAINT_CHANCE = 0.3
SHEAR_DEVIATION = 0.25  # on a flat road, a shear is a step sideways of that many camera heights
CLOSE_UP_CHANCE = 0.08  # close vehicles are rare in the data and matter most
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
}


@dataclass(frozen=True)
class Crop:
    image: Array  # (H, W, 3) RGB
    objects: Objects[Array]
    labelled_classes: Array  # (classes,) bool
    # Each map is (H/4, W/4, 2): a target and its weight, which is 0 where unlabelled.
    lanes: Array
    drivable: Array
    log_depth: Array
    tags: tuple[int, int]


def random_crop(frame: Frame, size: Size, rng: np.random.Generator, is_tile: bool = False) -> Crop:
    """A mosaic's tile is always cut around an object."""
    crop_from_frame, zoom = _random_view(frame, size, rng, is_tile)
    border = (0, 0, 0) if rng.random() < 0.7 else (114, 114, 114)
    image = _warp(frame.image, crop_from_frame, size, border=border)
    lane_mask = None if frame.lane_mask is None else _warp(frame.lane_mask, crop_from_frame, size)
    if frame.lane_lines is not None:
        lane_mask = _draw_lines(frame, crop_from_frame, size)
    drivable = None if frame.drivable is None else _warp(frame.drivable, crop_from_frame, size)
    objects = _move_objects(frame, crop_from_frame, size, is_tile)
    log_depth = _depth_target(frame, crop_from_frame, zoom, size)
    if lane_mask is not None and rng.random() < WORN_PAINT_CHANCE:
        image = wear_paint(image, lane_mask, rng)
    if frame.depth is not None and rng.random() < POLES_CHANCE:
        add_poles(image, log_depth, objects.boxes, rng)
    weather, time_of_day = frame.tags
    is_open_road = (
        _is_whole(size) and (objects.boxes[:, 3] - objects.boxes[:, 1] < CLOSE_FROM_PX).all()
    )
    if rng.random() < RAIN_CHANCE * (OPEN_ROAD_RAIN_FACTOR if is_open_road else 1):
        if np.mean(log_depth[..., 1] > 0) > DENSE_SHARE and rng.random() < SPRAY_CHANCE:
            depth_m = np.exp(log_depth[..., 0]).clip(max=1) * frame.focal_px * zoom
            image = add_spray(image, depth_m, rng)
        image = add_raindrops(image, rng)
        # If these were a set's only labels, everything that looks like that set would be rainy.
        weather = IGNORE if weather == IGNORE else WEATHERS.index("rainy")
    return Crop(
        image=vary_appearance(image, rng),
        objects=objects,
        labelled_classes=frame.labelled_classes,
        lanes=_mask_target(lane_mask, size),
        drivable=_mask_target(drivable, size),
        log_depth=log_depth,
        tags=(weather, time_of_day),
    )


def objects_only(image: Array, objects: Objects[Array], labelled_classes: Array) -> Crop:
    """Its maps and tags are unlabelled."""
    size = image.shape[1::-1]
    return Crop(
        image=image,
        objects=objects,
        labelled_classes=labelled_classes,
        lanes=_empty_map(size),
        drivable=_empty_map(size),
        log_depth=_empty_map(size),
        tags=(IGNORE, IGNORE),
    )


def _is_whole(size: Size) -> bool:
    return size[0] * size[1] > 0.8 * INPUT_PIXELS


def _random_view(
    frame: Frame, size: Size, rng: np.random.Generator, is_tile: bool
) -> tuple[Array, float]:
    """A 3x3 affine map from the frame's pixels to the crop's, and its scale."""
    extent = np.array(frame.image.shape[1::-1], float)
    is_whole = _is_whole(size)
    is_close_up = not is_tile and rng.random() < CLOSE_UP_CHANCE
    low, high = (1.3, 2.4) if is_close_up else (0.9, 1.3) if is_whole or is_tile else (0.75, 1.5)
    zoom = math.sqrt(INPUT_PIXELS / extent.prod()) * low * (high / low) ** rng.random()
    half = np.array(size) / (2 * zoom)

    centre = extent * (rng.random(), rng.uniform(0.3, 0.9))
    interest = _interest(frame, zoom, size, is_close_up)
    if interest.any() and (is_tile or is_close_up or rng.random() < 0.55):
        box = frame.objects.boxes[rng.choice(len(interest), p=interest / interest.sum())]
        room = np.maximum(0.8 * half - (box[2:] - box[:2]) / 2, 0.2 * half)
        centre = (box[:2] + box[2:]) / 2 + room * rng.uniform(-1, 1, 2)
    overshoot = half * (0.3 if rng.random() < 0.1 else 0.0)  # shows as side bars
    near, far = half - overshoot, extent - half + overshoot
    centre = np.clip(centre, np.minimum(near, far), np.maximum(near, far))

    roll_chance, roll_deg = (0.7, 4.0) if frame.lane_lines is not None else (0.25, 3.0)
    roll = math.radians(rng.normal(0, roll_deg)) if rng.random() < roll_chance else 0.0
    rotation = np.array([[math.cos(roll), -math.sin(roll)], [math.sin(roll), math.cos(roll)]])
    view = np.eye(3)
    view[:2, :2] = zoom * rotation * (rng.choice([-1, 1]) * rng.uniform(0.94, 1.06), 1)
    if frame.lane_lines is not None and not len(
        frame.objects.boxes
    ):  # few such frames, from few cameras
        view[:2, :2] @= [[1, rng.normal(0, SHEAR_DEVIATION)], [0, rng.uniform(0.8, 1.15)]]
    view[:2, 2] = np.array(size) / 2 - view[:2, :2] @ centre
    return view, zoom


def _interest(frame: Frame, zoom: float, size: Size, is_close_up: bool) -> Array:
    """How much each object deserves to be the middle of a crop."""
    sides = (frame.objects.boxes[:, 2:] - frame.objects.boxes[:, :2]).astype(float) * zoom
    by_class = np.array([*(CLASS_INTEREST.get(name, 1.0) for name in CLASSES), 0.0])[
        frame.objects.classes
    ]
    if is_close_up:
        return by_class * sides.prod(1)
    return by_class * (sides[:, 1] > 1.3 * MIN_BOX_HEIGHT_PX) * (sides < size).all(1)


def _warp(
    source: Array,
    view: Array,
    size: Size,
    interpolation: int = cv2.INTER_LINEAR,
    border: tuple[int, int, int] = (0, 0, 0),
) -> Array:
    # Labels put a pixel's centre at +0.5; OpenCV puts it on the integer.
    matrix = view[:2].copy()
    matrix[:, 2] += 0.5 * view[:2, :2].sum(1) - 0.5
    return cv2.warpAffine(source, matrix, size, flags=interpolation, borderValue=border)


def _move_objects(frame: Frame, view: Array, size: Size, is_tile: bool) -> Objects[Array]:
    centres = (frame.objects.boxes[:, :2] + frame.objects.boxes[:, 2:]) / 2 @ view[:2, :2].T + view[
        :2, 2
    ]
    # Rolled corners would overstate a rounded object, so extents add in quadrature.
    extents = np.sqrt(
        (frame.objects.boxes[:, 2:] - frame.objects.boxes[:, :2]) ** 2 @ view[:2, :2].T ** 2
    )
    whole = np.hstack([centres - extents / 2, centres + extents / 2])
    boxes = whole.clip(0, size * 2)
    seen = boxes[:, 2:] - boxes[:, :2]
    share = seen.prod(1) / np.maximum(extents.prod(1), 1e-6)
    # Plainly a vehicle, however much is cut off. In a tile, it could be just a door.
    is_large = (seen.min(1) > 40) & (not is_tile)
    counts = ((share > MIN_VISIBLE_SHARE) | is_large) & (seen[:, 1] > MIN_BOX_HEIGHT_PX)
    classes = np.where(counts, frame.objects.classes, IGNORE)
    heights_m = np.where(share > 0.95, frame.objects.heights_m, np.nan)
    moved = frame.objects._replace(
        boxes=boxes.astype(np.float32), classes=classes, heights_m=heights_m
    )
    return moved.rows(seen.min(1) > 1)


def _draw_lines(frame: Frame, view: Array, size: Size) -> Array:
    fraction_bits = 4
    lines = [
        np.round((line @ view[:2, :2].T + view[:2, 2] - 0.5) * 2**fraction_bits).astype(np.int32)
        for line in frame.lane_lines or []
    ]
    mask = np.zeros(size[::-1], np.uint8)
    return cv2.polylines(mask, lines, False, 255, LANE_STROKE_PX, cv2.LINE_AA, fraction_bits)


def _mask_target(mask: Array | None, size: Size) -> Array:
    target = _empty_map(size)
    if mask is not None:
        target[..., 0] = cv2.resize(mask, target.shape[1::-1], interpolation=cv2.INTER_AREA) / 255
        target[..., 1] = 1.0
    return target


def _depth_target(frame: Frame, view: Array, zoom: float, size: Size) -> Array:
    """Depth over focal length, since zooming a frame is the same as a longer lens."""
    target = _empty_map(size)
    if frame.depth is None:
        return target
    frame_from_depth = np.diag([*np.divide(frame.image.shape[1::-1], frame.depth.shape[1::-1]), 1])
    map_from_crop = np.diag([1 / MAP_STRIDE, 1 / MAP_STRIDE, 1])
    map_size = (target.shape[1], target.shape[0])
    target = _warp(
        frame.depth, map_from_crop @ view @ frame_from_depth, map_size, cv2.INTER_NEAREST
    )
    target[..., 0] -= math.log(frame.focal_px * zoom)
    return target


def _empty_map(size: Size) -> Array:
    return np.zeros((size[1] // MAP_STRIDE, size[0] // MAP_STRIDE, 2), np.float32)
