"""Pastes things outlined in photos into streets: near people and animals are rare in drives.

Furniture and plants are pasted too, so that a pasted edge is no sign of a road user.
"""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from calibration.arrays import Array, Image
from perception.labels import CLASSES, MACHINES, USUAL_HEIGHT_M, USUAL_SIZE_M
from perception.networks.grid import MAP_STRIDE
from training.augmentation.appearance import brightness
from training.augmentation.crop import Crop
from training.data.labelled_set import LabelledSet
from training.data.objects import OTHER, joined, objects_of

SHORTEST_PX, SMALLEST_PASTED_PX = 50, 14
HEIGHTS_M, OTHER_HEIGHT_M = USUAL_HEIGHT_M | {"cyclist": USUAL_SIZE_M["cyclist"][2]}, 0.9
WHOLE_PERSON_ASPECT = 1.9  # height over width; anyone squatter is sitting, or cut off
ORNAMENT_CHANCE = 0.4  # that another thing stands on the dashboard, not the road
MOVING_CHANCE, MOST_SMEAR = 0.35, 0.06  # the second is of its height
INTEREST = {"animal": 2.0, "person": 2.5, "cyclist": 7.0, "car": 1.0, "bus": 0.5, OTHER: 0.8}


@dataclass(frozen=True)
class Cutout:
    name: str
    image: Image
    opacity: Array
    light: float  # the brightness of its photo
    parts: dict[str, Array]  # boxes by class, in shares of its size: a rider has their machine


class Cutouts:
    def __init__(self, sets: list[LabelledSet]) -> None:
        every = [
            cutout
            for each in sets
            for label in each.labels
            if "instances" in label
            for cutout in _cutouts_in(
                each.picture(label, "image"), each.picture(label, "instances"), label["boxes"]
            )
        ]
        self._machines = [each for each in every if each.name in MACHINES]
        self._all = [each for each in every if each.name in INTEREST]
        self._totals = np.cumsum([INTEREST[each.name] for each in self._all])

    def paste(self, crop: Crop, rng: np.random.Generator) -> None:
        """It stands on the road, at the size that the depth there gives it."""
        road = np.argwhere((crop.drivable[..., 0] > 0.5) & (crop.log_depth[..., 1] > 0))
        if not (self._all and len(road)):
            return
        cutout = self._all[self._totals.searchsorted(rng.random() * self._totals[-1], "right")]
        row, column = road[int(len(road) * rng.random() ** 1.7)]  # near rows have the most cells
        log_depth: float | None = float(crop.log_depth[row, column, 0])
        height_m = HEIGHTS_M.get(cutout.name, OTHER_HEIGHT_M) * rng.lognormal(0, 0.1)
        height = height_m / math.exp(crop.log_depth[row, column, 0])
        foot = np.array([column + 0.5, row + 1]) * MAP_STRIDE
        if cutout.name == OTHER and rng.random() < ORNAMENT_CHANCE:
            height, log_depth = rng.uniform(50, 170), None
            foot = rng.uniform((0, 1), (1, 1.05)) * crop.size
        scale = height / len(cutout.image)
        if height < SMALLEST_PASTED_PX or scale > 2.5:
            return
        across = rng.choice([-1, 1]) * scale * cutout.image.shape[1]
        box = np.array(
            [foot[0] - abs(across) / 2, foot[1] - height, foot[0] + abs(across) / 2, foot[1]]
        )
        seen = box.clip(0, crop.size * 2)
        if np.prod(seen[2:] - seen[:2]) < 0.4 * abs(across) * height:
            return
        colours, opacity = _relit(cutout, scale, brightness(crop.image), rng)
        placing = np.array(
            [
                [across / colours.shape[1], 0, foot[0] - across / 2],
                [0, height / len(colours), box[1]],
            ]
        )
        crop.cover(
            cv2.warpAffine(colours, placing, crop.size),
            cv2.warpAffine(opacity, placing, crop.size),
            log_depth,
        )
        boxes = []
        for name, part in cutout.parts.items():
            corners = placing[:, 2] + part.reshape(2, 2) * (across, height)
            edges = np.sort(corners, 0).ravel().clip(0, crop.size * 2)
            if (edges[2:] > edges[:2]).all():
                boxes.append({"class": name, "box": edges})
        crop.objects = joined([crop.objects, objects_of({"width": crop.size[0], "boxes": boxes})])

    def paste_own_machine(self, crop: Crop, rng: np.random.Generator) -> None:
        """The top of a two-wheeler rises from the bottom edge, as its rider sees it: no box."""
        if not self._machines:
            return
        cutout = self._machines[rng.integers(len(self._machines))]
        colours, opacity = _relit(cutout, 1.0, brightness(crop.image), rng)
        shown_px = rng.uniform(0.2, 0.5) * crop.size[1]
        scale = shown_px / rng.uniform(0.35, 0.7) / len(colours)
        across = rng.choice([-1, 1]) * scale
        left = rng.uniform(0.15, 0.85) * crop.size[0] - across * colours.shape[1] / 2
        placing = np.array([[across, 0, left], [0, scale, crop.size[1] - shown_px]])
        crop.cover(
            cv2.warpAffine(colours, placing, crop.size), cv2.warpAffine(opacity, placing, crop.size)
        )


def _relit(
    cutout: Cutout, scale: float, light: float, rng: np.random.Generator
) -> tuple[Array, Array]:
    size = np.ceil(np.multiply(cutout.image.shape[1::-1], min(scale, 1))).astype(int).tolist()
    colours, opacity = (
        cv2.resize(each, size, interpolation=cv2.INTER_AREA)
        for each in (cutout.image, cutout.opacity)
    )
    if rng.random() < MOVING_CHANCE:
        smear = (1 + int(rng.random() * MOST_SMEAR * len(colours)), 1)
        colours, opacity = cv2.blur(colours, smear), cv2.blur(opacity, smear)
    gain = (light / cutout.light) ** 0.7 * rng.uniform(0.5, 1.15)
    return cv2.convertScaleAbs(colours, None, gain), opacity


def _cutouts_in(image: Image, instances: Array, boxes: list[dict[str, str]]) -> list[Cutout]:
    """`instances` holds 1 + each box's index."""
    cutouts = []
    for number, box in enumerate(boxes, 1):
        masks = {box["class"]: (instances == number).view(np.uint8)}
        if box["class"] == "cyclist":
            masks |= _machine_under(masks["cyclist"], instances, boxes)
        mask = np.bitwise_or.reduce([*masks.values()])
        x, y, width, height = cv2.boundingRect(mask)
        if box["class"] not in {*INTEREST, *MACHINES} or height < SHORTEST_PX:
            continue
        is_whole = min(x, y, image.shape[1] - x - width, len(image) - y - height) > 4
        is_standing = box["class"] != "person" or height > WHOLE_PERSON_ASPECT * width
        # A large other thing is a train, a boat or a plane, and may look like a lorry.
        is_unlike_ours = box["class"] in CLASSES or width < 1.3 * height
        if is_whole and is_standing and is_unlike_ours:
            area = np.s_[y - 2 : y + height + 2, x - 2 : x + width + 2]
            outline = cv2.dilate(mask[area], np.ones((3, 3), np.uint8)).astype(np.float32)
            light = max(brightness(image), 30)
            parts = {name: _box_in_shares(each[area]) for name, each in masks.items()}
            cutouts.append(
                Cutout(box["class"], image[area].copy(), cv2.blur(outline, (3, 3)), light, parts)
            )
    return cutouts


def _machine_under(rider: Array, instances: Array, boxes: list[dict[str, str]]) -> dict[str, Array]:
    """The mask of the one that the rider touches most, by its class."""
    touching = np.bincount(instances[cv2.dilate(rider, np.ones((15, 15))) > 0], minlength=256)
    numbers = [n for n, box in enumerate(boxes, 1) if box["class"] in MACHINES and touching[n]]
    closest = sorted(numbers, key=touching.__getitem__)[-1:]
    return {boxes[n - 1]["class"]: (instances == n).view(np.uint8) for n in closest}


def _box_in_shares(mask: Array) -> Array:
    x, y, width, height = cv2.boundingRect(mask)
    return np.divide((x, y, x + width, y + height), mask.shape[::-1] * 2)
