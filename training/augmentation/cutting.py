"""Cuts a crop from a frame, and moves the labels with it."""

import math

import cv2
import numpy as np

from calibration.arrays import Array, Size
from perception.networks.grid import MAP_STRIDE
from training.augmentation.crop import KIND_STRIDE, Crop
from training.augmentation.views import MIN_BOX_HEIGHT_PX, View, is_whole
from training.data.labelled_set import LabelledFrame
from training.data.lane_masks import draw_lines
from training.data.objects import IGNORE, Objects

MIN_VISIBLE_SHARE = 0.25  # a box that the crop cuts further than this is ignored
PLAIN_FROM_PX = 40  # a part this large is plainly a vehicle or a person, however much is cut off
BODY_SHARE = 0.3  # of a box's sides, from its middle: surely the object, and so not road
POINTS_PER_SEGMENT = 8  # so that a straight line can bend


def cut(frame: LabelledFrame, view: View, fill: int = 0, is_tile: bool = False) -> Crop:
    frame_size: Size = frame.image.shape[1::-1]
    image = view.warp(frame.image, frame_size, fill=fill)
    crop = Crop(image, _move_objects(frame.objects, view, is_tile), frame.labelled_classes)
    # A small crop of a street may show only its sky.
    crop.tags = frame.tags if is_whole(view.size) else frame.tags._replace(road_in_view=IGNORE)
    if frame.tags.road_in_view == 0:
        crop.clear_of_road()
    if frame.lane_lines is not None:
        lines = [view.points(_subdivided(line)) for line in frame.lane_lines]
        _set_mask(crop.lanes, draw_lines(lines, view.size))
    elif frame.lane_mask is not None:
        _set_mask(crop.lanes, view.warp(frame.lane_mask, frame_size))
    if frame.lane_kinds is not None:
        crop.lane_kinds += view.warp(frame.lane_kinds, frame_size, KIND_STRIDE, nearest=True)
    if frame.drivable is not None:
        _set_mask(crop.drivable, view.warp(frame.drivable, frame_size, MAP_STRIDE // 2))
    else:
        _mark_bodies(crop)
    if frame.depth is not None:  # over focal length, since a zoom is the same as a longer lens
        crop.log_depth = view.warp(frame.depth, frame_size, MAP_STRIDE, nearest=True)
        crop.log_depth[..., 0] -= math.log(frame.focal_px * view.zoom)
    return crop


def _move_objects(objects: Objects[Array], view: View, is_tile: bool) -> Objects[Array]:
    x0, y0, x1, y1 = objects.boxes.T
    x, y = (x0 + x1) / 2, (y0 + y1) / 2
    edges = np.array([(x0, y), (x1, y), (x, y0), (x, y1)]).transpose(0, 2, 1)
    left, right, top, bottom = view.points(edges)
    # Rolled corners would overstate a rounded object, so extents add in quadrature.
    extents = np.hypot(right - left, bottom - top)
    centres = np.column_stack([(left + right)[:, 0], (top + bottom)[:, 1]]) / 2
    boxes = np.hstack([centres - extents / 2, centres + extents / 2]).clip(0, view.size * 2)
    seen = boxes[:, 2:] - boxes[:, :2]
    share = seen.prod(1) / np.maximum(extents.prod(1), 1e-6)
    is_plain = (seen.min(1) > PLAIN_FROM_PX) & (not is_tile)  # in a tile, it could be just a door
    counts = ((share > MIN_VISIBLE_SHARE) | is_plain) & (seen[:, 1] > MIN_BOX_HEIGHT_PX)
    return objects._replace(
        boxes=boxes.astype(np.float32),
        classes=np.where(counts, objects.classes, IGNORE),
        heights_m=np.where(share > 0.95, objects.heights_m, np.float32("nan")),
        viewing_angles_rad=objects.viewing_angles_rad * (-1 if view.is_mirrored else 1),
    ).rows(seen.min(1) > 1)


def _subdivided(line: Array) -> Array:
    if len(line) > POINTS_PER_SEGMENT:
        return line
    return np.linspace(line[:-1], line[1:], POINTS_PER_SEGMENT, axis=1).reshape(-1, 2)


def _set_mask(target: Array, mask: Array) -> None:
    target[..., 0] = cv2.resize(mask, target.shape[1::-1], interpolation=cv2.INTER_AREA) / 255
    target[..., 1] = 1.0


def _mark_bodies(crop: Crop) -> None:
    boxes = crop.objects.boxes[crop.objects.classes != IGNORE] / MAP_STRIDE
    centres, reach = (boxes[:, :2] + boxes[:, 2:]) / 2, BODY_SHARE * (boxes[:, 2:] - boxes[:, :2])
    for x0, y0, x1, y1 in (
        np.hstack([centres - reach, centres + reach]).round().astype(int).tolist()
    ):
        crop.drivable[y0:y1, x0:x1] = (0, 1)
