"""Draws batches of crops from several labelled sets."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from calibration.arrays import Array, Size
from perception.labels import CLASSES
from training.augmentation.augmenter import random_crop, random_tile
from training.augmentation.crop import Crop
from training.augmentation.cutouts import Cutouts
from training.augmentation.faults import blank
from training.augmentation.mosaic import TILES_DOWN, mosaic, tile_size
from training.augmentation.twins import twin
from training.augmentation.views import CLASS_INTEREST
from training.data.labelled_set import LabelledFrame, LabelledSet
from training.data.labels import Label, labelled_classes
from training.data.objects import Objects, joined

RARE_CLASSES = {"person", "cyclist", "bicycle", "motorcycle", "bus", "animal"}
RAREST_CLASSES = {"animal", "motorcycle"}
# A set's share of the crops grows as this power of its size, so that small sets are heard.
SET_SIZE_POWER = 0.57
LOOMING_SHARE = 0.25  # of the picture's height
BLANK_CHANCE = 0.012
STREET_TILES_ACROSS, PHOTO_TILES_ACROSS = 3, 2


class BatchShape(NamedTuple):
    """The mosaics and twins are shares of the crops."""

    size: Size
    street_mosaics: float = 0.0
    photo_mosaics: float = 0.0
    twins: float = 0.0
    photo_factor: float = 1.0  # how much more often than usual a crop is of an everyday photo


class Batch(NamedTuple):
    """The fields of `Crop`, stacked. `owners` says which picture each object is in.

    `twins` is (2, N): the rows of `objects` that are one object at two sizes.
    """

    images: Tensor
    objects: Objects[Tensor]
    owners: Tensor
    twins: Tensor
    labelled_classes: Tensor
    lanes: Tensor
    lane_kinds: Tensor
    drivable: Tensor
    log_depth: Tensor
    tags: Tensor

    def to(self, device: torch.device) -> Batch:
        def moved(field: Tensor) -> Tensor:
            field = field.to(device, non_blocking=True)
            return field.float() if field.is_floating_point() else field

        objects = Objects(*map(moved, self.objects))
        return Batch(*(objects if each is self.objects else moved(each) for each in self))  # type: ignore[arg-type]


class BatchSampler:
    def __init__(self, sets: list[LabelledSet], favour: Mapping[str, float] = {}) -> None:
        """`favour` multiplies the shares of the sets whose folders it names."""
        self._frames = [(each, index) for each in sets for index in range(len(each.labels))]
        labels = [label for each in sets for label in each.labels]
        weights = np.concatenate(
            [favour.get(each.folder.name, 1) * _frame_weights(each.labels) for each in sets]
        )
        is_photo = np.array([label.get("photo", False) for label in labels])
        # Running totals, so that a draw is a binary search.
        self._streets, self._photos = (weights * ~is_photo).cumsum(), (weights * is_photo).cumsum()
        self._street_tiles = np.cumsum([_tile_weight(label) for label in labels])
        self._cutouts = Cutouts(sets)

    def draw(self, seed: int, count: int, shape: BatchShape) -> Batch:
        rng = np.random.default_rng(seed)
        twins = round(shape.twins * count)
        crops = [self._crop(shape, rng) for _ in range(count - twins)]
        return collate([*crops, *(twin(crop, rng) for crop in crops[:twins])], twins)

    def _crop(self, shape: BatchShape, rng: np.random.Generator) -> Crop:
        choice = rng.random()
        if choice < shape.street_mosaics and self._street_tiles[-1]:
            return self._mosaic(self._street_tiles, STREET_TILES_ACROSS, shape.size, rng)
        if 1 - choice < shape.photo_mosaics and self._photos[-1]:
            return self._mosaic(self._photos, PHOTO_TILES_ACROSS, shape.size, rng)
        if rng.random() < BLANK_CHANCE:
            return blank(shape.size, rng)
        photos = shape.photo_factor * self._photos[-1]
        is_photo = rng.random() * (photos + self._streets[-1]) < photos or not self._streets[-1]
        frame = self._choose(self._photos if is_photo else self._streets, rng, with_maps=True)
        return random_crop(frame, shape.size, self._cutouts, rng)

    def _mosaic(self, totals: Array, across: int, size: Size, rng: np.random.Generator) -> Crop:
        frames = (self._choose(totals, rng, with_maps=False) for _ in range(across * TILES_DOWN))
        return mosaic([random_tile(frame, tile_size(size, across), rng) for frame in frames])

    def _choose(self, totals: Array, rng: np.random.Generator, with_maps: bool) -> LabelledFrame:
        labelled_set, index = self._frames[totals.searchsorted(rng.random() * totals[-1], "right")]
        return labelled_set.read(index, with_maps)


def collate(crops: list[Crop], twins: int = 0) -> Batch:
    """The last `twins` crops are copies of the first."""

    def stack(field: str) -> Tensor:
        return torch.from_numpy(np.stack([getattr(crop, field) for crop in crops]))

    counts = torch.tensor([len(crop.objects.boxes) for crop in crops])
    rows = torch.arange(int(counts[:twins].sum()))
    return Batch(
        images=stack("image"),
        objects=Objects(*map(torch.from_numpy, joined(crop.objects for crop in crops))),
        owners=torch.repeat_interleave(counts),
        twins=torch.stack([rows, rows + counts.sum() - len(rows)]),
        labelled_classes=stack("labelled_classes"),
        # Half precision, since a batch is copied between processes.
        lanes=stack("lanes").half(),
        lane_kinds=stack("lane_kinds"),
        drivable=stack("drivable").half(),
        log_depth=stack("log_depth").half(),
        tags=stack("tags"),
    )


def _has_looming_vehicle(label: Label) -> bool:
    return any(
        found["class"] in ("bus", "truck")
        and found["box"][3] - found["box"][1] > LOOMING_SHARE * label["height"]
        for found in label.get("boxes", [])
    )


def _tile_weight(label: Label) -> float:
    if label.get("simulated") or label.get("photo") or len(labelled_classes(label)) < len(CLASSES):
        return 0.0
    return float(sum(CLASS_INTEREST.get(box["class"], 0.0) for box in label["boxes"]) ** 0.75)


def _frame_weights(labels: list[Label]) -> Array:
    """Favour short drives, and frames that are empty, hold what is rare, or fool the network."""

    def count(test: Callable[[Label], bool]) -> Array:
        return np.array([sum(map(test, label.get("boxes", []))) for label in labels])

    drives = Counter(label.get("drive") for label in labels)
    weights = (
        1
        + 0.25 * count(lambda box: box["class"] in RARE_CLASSES).clip(max=5)
        + 1.5
        * count(lambda box: box["class"] in RAREST_CLASSES or box.get("signal") == "yellow").clip(
            max=1
        )
        + np.array([3 * ("depth" in each) + 2.5 * _has_looming_vehicle(each) for each in labels])
        + np.array([each.get("boxes") == [] for each in labels])
        + np.array([each.get("false_boxes", 0) for each in labels]).clip(max=3)
    ) / np.sqrt([drives[label.get("drive")] for label in labels])
    return len(labels) ** SET_SIZE_POWER * labels[0].get("share", 1) * weights / weights.sum()
