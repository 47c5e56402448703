"""Tells each labelled boundary's kind from how much of it a segmentation network sees as paint."""

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from calibration.arrays import Array
from perception.labels import LANE_KINDS, VEHICLES
from training.data.labels import Label, read_picture, write_map
from training.data.lane_masks import draw_lines, lines_in
from training.teachers.paint import PaintNetwork

SHORTEST_PX, LONGEST_DASH_PX = 60, 90
STEP_PX, ASIDE_PX = 3, 14
MERGED_SHARE = 0.2  # of the lines' rows: near the horizon, all boundaries touch
# Shares of a boundary's length that are painted. Between these, it is left unlabelled.
SOLID_ABOVE, DASHED_BETWEEN, EDGE_BELOW = 0.93, (0.1, 0.76), 0.08


class LaneKindTeacher:
    def __init__(self, network: PaintNetwork) -> None:
        self._network = network

    def __call__(self, folder: Path, label: Label) -> None:
        if "lane_kinds" in label or not (boundaries := list(_boundaries(folder, label))):
            return
        size = (label["width"], label["height"])
        road, paint = self._network(read_picture(folder / label["image"], cv2.IMREAD_COLOR))
        paint = cv2.resize(cv2.dilate(paint, np.ones((3, 9), np.uint8)), size)
        road = np.maximum(cv2.resize(road, size), paint)
        is_hidden = np.zeros(size[::-1], bool)
        for found in label.get("boxes", []):
            x0, y0, x1, y1 = np.round(found["box"]).astype(int).clip(0)
            is_hidden[y0:y1, x0:x1] |= found["class"] in VEHICLES
        kinds = np.zeros(size[::-1], np.uint8)
        for boundary in boundaries:
            if kind := kind_of(boundary & ~is_hidden, paint > 0.4, road > 0.5):
                kinds[boundary] = 1 + LANE_KINDS.index(kind)
        write_map(folder, label, "lane_kinds", cv2.dilate(kinds, np.ones((5, 5)))[::4, ::4])


def kind_of(boundary: Array, is_paint: Array, is_road: Array) -> str | None:
    """Each argument is a mask. None if it is not plain."""
    points = np.argwhere(boundary)
    if len(points) < SHORTEST_PX:
        return None
    along, across = np.linalg.svd(points - points.mean(0), full_matrices=False)[2]
    steps = np.unique((points @ along // STEP_PX), return_inverse=True)[1]
    if steps.max() * STEP_PX < SHORTEST_PX:
        return None
    painted = np.mean(np.bincount(steps, is_paint[boundary]) > 0)
    sides = (points + np.multiply.outer([-ASIDE_PX, ASIDE_PX], across)[:, None]).astype(int)
    rows, columns = np.moveaxis(sides.clip(0, np.subtract(boundary.shape, 1)), -1, 0)
    less, more = np.sort(is_road[rows, columns].mean(1))
    if painted > SOLID_ABOVE:
        return "solid" if steps.max() * STEP_PX > LONGEST_DASH_PX else None
    if DASHED_BETWEEN[0] < painted < DASHED_BETWEEN[1] and less > 0.85:
        return "dashed"
    return "edge" if painted < EDGE_BELOW and less < 0.5 and more > 0.6 else None


def _boundaries(folder: Path, label: Label) -> Iterator[Array]:
    if "lanes" in label:
        size = (label["width"], label["height"])
        masks = [draw_lines([np.array(line)], size) > 0 for line in label["lanes"]]
    elif "road" in label:
        masks = [lines_in(read_picture(folder / label["road"])) > 0]
    else:
        return
    for mask in filter(np.any, masks):
        top, bottom = np.flatnonzero(mask.any(1))[[0, -1]]
        mask[: round(top + MERGED_SHARE * (bottom - top))] = False
        count, parts, figures, _ = cv2.connectedComponentsWithStats(mask.view(np.uint8))
        is_long = np.hypot(*figures[:, 2:4].T) > SHORTEST_PX
        yield from (parts == part for part in range(1, count) if is_long[part])
