"""Draws batches of crops from several labelled sets."""

from collections import Counter
from concurrent.futures import Executor
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from calibration.arrays import Array, Size
from perception.labels import CLASSES
from training.crops import CLASS_INTEREST, Crop, random_crop
from training.dataset import LabelledSet, labelled_classes
from training.mosaic import TILES_ACROSS, TILES_DOWN, mosaic, tile_size
from training.objects import Objects, joined
from training.twins import twin

RARE_CLASSES = {"person", "cyclist", "bicycle", "motorcycle", "bus"}
# A set's share of the crops grows as this power of its size, so that small sets are heard.
SET_SIZE_POWER = 0.57
SIMULATED_SHARE_FACTOR = 0.3
LOOMING_SHARE = 0.25  # of the picture's height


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
    drivable: Tensor
    log_depth: Tensor
    tags: Tensor

    def to(self, device: torch.device) -> "Batch":
        fields: dict[str, Any] = self._asdict()
        objects = Objects(*(each.to(device) for each in fields.pop("objects")))
        return Batch(objects=objects, **{name: each.to(device) for name, each in fields.items()})


class BatchSampler:
    def __init__(self, sets: list[LabelledSet], workers: Executor) -> None:
        self._frames = [(each, index) for each in sets for index in range(len(each.labels))]
        # Running totals, so that a draw is a binary search.
        self._totals = np.concatenate([_frame_weights(each.labels) for each in sets]).cumsum()
        self._tile_totals = np.cumsum([_tile_weight(each.labels[i]) for each, i in self._frames])
        self._workers = workers

    def draw(self, seed: int, count: int, size: Size, mosaics: int = 0, twins: int = 0) -> Batch:
        """`count` crops, of which `mosaics` are mosaics if any frame labels every class.

        `twins` of them come a second time, smaller.
        """

        def cut(number: int, rng: np.random.Generator) -> Crop:
            if number < mosaics and self._tile_totals[-1]:
                return mosaic([self._tile(size, rng) for _ in range(TILES_ACROSS * TILES_DOWN)])
            labelled_set, index = self._choose(self._totals, rng)
            return random_crop(labelled_set.read(index), size, rng)

        generators = np.random.default_rng(seed).spawn(count)
        crops = list(self._workers.map(cut, range(count), generators))
        # Mosaics hold the most objects, but only a plain crop holds a large one.
        first = max(mosaics + 1 - twins, 0)
        copies = self._workers.map(twin, crops[first : first + twins], generators)
        return collate([*crops[first:], *crops[:first], *copies], twins)

    def _tile(self, size: Size, rng: np.random.Generator) -> Crop:
        labelled_set, index = self._choose(self._tile_totals, rng)
        frame = labelled_set.read(index, with_maps=False)
        return random_crop(frame, tile_size(size), rng, is_tile=True)

    def _choose(self, totals: Array, rng: np.random.Generator) -> tuple[LabelledSet, int]:
        return self._frames[totals.searchsorted(rng.random() * totals[-1], "right")]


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
        lanes=stack("lanes"),
        drivable=stack("drivable"),
        log_depth=stack("log_depth"),
        tags=stack("tags"),
    )


def _has_looming_vehicle(label: dict[str, Any]) -> bool:
    return any(
        found["class"] in ("bus", "truck")
        and found["box"][3] - found["box"][1] > LOOMING_SHARE * label["height"]
        for found in label.get("boxes", [])
    )


def _tile_weight(label: dict[str, Any]) -> float:
    if label.get("simulated") or len(labelled_classes(label)) < len(CLASSES):
        return 0.0
    return float(sum(CLASS_INTEREST.get(box["class"], 0.0) for box in label["boxes"]) ** 0.75)


def _frame_weights(labels: list[dict[str, Any]]) -> Array:
    """Favour frames with rare classes, a looming vehicle or measured depth, and short drives."""
    drives = Counter(label.get("drive") for label in labels)
    rare = np.array(
        [sum(box["class"] in RARE_CLASSES for box in label.get("boxes", [])) for label in labels]
    )
    drive_sizes = np.array([drives[label.get("drive")] for label in labels])
    has_depth = np.array(["depth" in label for label in labels])
    looms = np.array([_has_looming_vehicle(label) for label in labels])
    weights = (1 + 0.25 * np.minimum(rare, 5) + 1.0 * has_depth + 2.5 * looms) / drive_sizes**0.5
    share = len(labels) ** SET_SIZE_POWER
    if labels[0].get("simulated"):
        share *= SIMULATED_SHARE_FACTOR
    return share * weights / weights.sum()
