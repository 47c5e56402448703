"""Labels the side from which each vehicle is seen, by a small network that sees only that vehicle.

Only KITTI has headings. On whole frames, a network takes them for a feature of that one camera's
streets; on crops, it has to read the vehicle itself.
"""

import math
from functools import cached_property
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
import torch
from rich.progress import track
from torch import Tensor, nn
from torch.nn import functional

from calibration.arrays import Array, Image
from perception.labels import VEHICLES
from perception.networks.builtin.layers import Conv
from training.augmentation.appearance import vary_appearance
from training.data.labelled_set import LabelledSet
from training.data.labels import DataError, Label, read_picture
from training.data.objects import objects_of
from training.detection_losses import directions
from training.muon import Muon
from training.precision import autocast

SIDE, KEPT_SIDE = 64, 96  # of a crop, and of the wider one that it is cut from in training
MARGIN = 1.15  # of the box's longer side
SHORTEST_PX = 16
WIDTHS = (32, 64, 128, 160)
STEPS, CROPS_A_STEP, RATE = 3600, 64, 0.004
SURE_FROM = 0.75  # the length of its vectors, which shorten where it is unsure


class AngleTeacher:
    def __init__(self, sets: list[LabelledSet]) -> None:
        """It is first trained on those of their vehicles that have headings."""
        self._sets = sets

    def __call__(self, folder: Path, label: Label) -> None:
        boxes = [
            box
            for box in label.get("boxes", [])
            if _is_plain(box) and not box.keys() & {"heading_deg", "viewing_angle_deg"}
        ]
        if not boxes or label.get("timeofday") == "night":  # KITTI has none to learn from
            return
        image = read_picture(folder / label["image"], cv2.IMREAD_COLOR_RGB)
        for box, (cos, sin, axis_cos, axis_sin) in zip(
            boxes, self.read(image, boxes).tolist(), strict=True
        ):
            axis = math.atan2(axis_sin, axis_cos) / 2
            facing = cos * math.cos(axis) + sin * math.sin(axis)
            is_sure = min(abs(facing), math.hypot(axis_cos, axis_sin)) > SURE_FROM
            angle_deg = math.degrees(axis) + 180 * (facing < 0)
            box["viewing_angle_deg"] = round(angle_deg, 1) if is_sure else None

    @torch.no_grad()
    def read(self, image: Image, boxes: list[Label]) -> Tensor:
        """(N, 4) directions, averaged with those of the mirrored picture."""
        crops = np.array([_crop(image, box["box"], SIDE) for box in boxes])
        seen, mirrored = _run(self._network, np.vstack([crops, crops[:, :, ::-1]])).chunk(2)
        return (seen + mirrored * torch.tensor([1, -1, 1, -1])) / 2

    @cached_property
    def _network(self) -> nn.Module:
        with torch.enable_grad():
            return _trained(*_examples(self._sets))


def _is_plain(box: Label) -> bool:
    return bool(box["class"] in VEHICLES and box["box"][3] - box["box"][1] >= SHORTEST_PX)


def _crop(image: Image, box: list[float], side: int) -> Image:
    x0, y0, x1, y1 = box
    zoom = SIDE / (MARGIN * max(x1 - x0, y1 - y0))
    if zoom < 0.7:  # or it would be aliased
        small = cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        return _crop(small, [edge / 2 for edge in box], side)
    shift = (side - 1) / 2 - zoom * (np.array([x0 + x1, y0 + y1]) - 1) / 2
    return cv2.warpAffine(image, np.column_stack([zoom * np.eye(2), shift]), (side, side))


def _examples(sets: list[LabelledSet]) -> tuple[Array, Array]:
    crops, angles_rad = [], []
    for each in sets:
        for label in each.labels:
            boxes = [b for b in label.get("boxes", []) if "heading_deg" in b and _is_plain(b)]
            if boxes := [b for b in boxes if (b.get("occluded") or 0) < 2]:
                image = each.picture(label, "image")
                crops += [_crop(image, box["box"], KEPT_SIDE) for box in boxes]
                angles_rad += objects_of(label | {"boxes": boxes}).viewing_angles_rad.tolist()
    if not crops:
        raise DataError("The viewing_angles teacher needs a source whose vehicles have headings.")
    return np.array(crops), np.array(angles_rad, np.float32)


def _varied(crop: Image, is_mirrored: bool, rng: np.random.Generator) -> Image:
    """As another lens and another detector would show it."""
    warp = cv2.getRotationMatrix2D((0, 0), rng.normal(0, 3), rng.lognormal(0, 0.1))
    warp[0] *= rng.lognormal(0, 0.05) * (-1 if is_mirrored else 1)
    warp[:, 2] = rng.normal((SIDE - 1) / 2, 2.5, 2) - warp[:, :2].sum(1) * (KEPT_SIDE - 1) / 2
    return vary_appearance(cv2.warpAffine(crop, warp, (SIDE, SIDE)), rng)


def _trained(crops: Array, angles_rad: Array) -> nn.Module:
    torch.manual_seed(0)
    layers = [Conv(3, WIDTHS[0], 3, 2)]
    for narrow, wide in pairwise(WIDTHS):
        layers += [Conv(narrow, wide, 3, 2), Conv(wide, wide, 3)]
    output = nn.Linear(WIDTHS[-1] * (SIDE >> len(WIDTHS)) ** 2, 4)
    network = nn.Sequential(*layers, nn.Flatten(), output).to(memory_format=torch.channels_last)
    kernels = [layer.conv.weight for layer in layers]
    rest = [*output.parameters(), *(p for layer in layers for p in layer.bn.parameters())]
    optimisers = [Muon(kernels, RATE, 0.05), torch.optim.AdamW(rest, RATE / 4)]  # type: ignore[arg-type]
    schedules = [torch.optim.lr_scheduler.LinearLR(each, 1.0, 0.0, STEPS) for each in optimisers]
    rng = np.random.default_rng(0)
    for _ in track(range(STEPS), "Learning viewing angles"):
        chosen = rng.integers(len(crops), size=CROPS_A_STEP)
        is_mirrored = rng.random(CROPS_A_STEP) < 0.5
        images = [_varied(*each, rng) for each in zip(crops[chosen], is_mirrored, strict=True)]
        wanted = directions(torch.from_numpy(np.where(is_mirrored, -1, 1) * angles_rad[chosen]))
        network.zero_grad()
        loss = functional.smooth_l1_loss(_run(network, np.array(images)), wanted.float(), beta=0.1)
        loss.backward()  # type: ignore[no-untyped-call]
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            with autocast(torch.device("cpu")):
                optimiser.step()
            schedule.step()
    return network.eval()


def _run(network: nn.Module, crops: Array) -> Tensor:
    """Each crop is brought to one contrast first, as a dull or dark one needs."""
    pixels = torch.from_numpy(crops).float()
    deviations, means = torch.std_mean(pixels, (1, 2, 3), keepdim=True)
    with autocast(pixels.device):
        return network(((pixels - means) / (deviations + 5)).permute(0, 3, 1, 2)).float()
