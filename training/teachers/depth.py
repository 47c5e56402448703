"""Labels depth by a small head on frozen DINOv2, whose features carry from one street to the next.

Depth is measured on few streets, and the product's network learns those by heart.
"""

import math
import random
from collections import defaultdict
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
import torch
from rich.progress import track
from torch import Tensor, nn
from transformers import Dinov2Backbone

from calibration.arrays import Array, Image
from perception.networks.builtin.layers import Conv
from perception.networks.grid import IMAGENET_DEVIATION, IMAGENET_MEAN
from training.data.labelled_set import LabelledFrame, LabelledSet
from training.data.labels import DataError, Label, encode_depth, focal_px, read_picture, write_map
from training.losses import depth_loss

BACKBONE, LAYERS = "facebook/dinov2-small", (4, 8, 12)
PATCH_PX, PATCHES = 14, 560  # a picture is scaled to about that many
CELLS_A_PATCH = 4  # of the depth map, each way
WIDTH, DROPOUT = 96, 0.1
STEPS, FRAMES_A_STEP, RATE = 1000, 4, 0.002
USUAL_LOG_DEPTH = math.log(15 / 350)  # metres over focal length in the backbone's pixels


class DepthTeacher:
    def __init__(self, sets: list[LabelledSet]) -> None:
        """It is first trained on their real frames that have both a lens and a depth map."""
        self._sets = sets
        self._backbone = Dinov2Backbone.from_pretrained(BACKBONE, out_indices=LAYERS).eval()

    def __call__(self, folder: Path, label: Label) -> None:
        if "teacher_depth" not in label:
            image = read_picture(folder / label["image"], cv2.IMREAD_COLOR_RGB)
            features, zoom = self._features(image)
            log_depth = self._head(features.float()).detach()[0, 0].numpy() + USUAL_LOG_DEPTH
            depth_m = np.exp(log_depth) * focal_px(label) * zoom
            write_map(folder, label, "teacher_depth", encode_depth(depth_m))

    @torch.no_grad()
    def _features(self, image: Image) -> tuple[Tensor, float]:
        """(1, channels, rows, columns), and the factor by which the picture was scaled."""
        height, width = image.shape[:2]
        columns = round(math.sqrt(PATCHES * width / height))
        size = (PATCH_PX * columns, PATCH_PX * round(PATCHES / columns))
        pixels = cv2.resize(image, size, interpolation=cv2.INTER_AREA)
        pixels = ((pixels - IMAGENET_MEAN) / IMAGENET_DEVIATION).astype(np.float32)
        maps = self._backbone(torch.from_numpy(pixels).permute(2, 0, 1)[None]).feature_maps
        return torch.cat(maps, 1).half(), size[1] / height

    def _example(self, frame: LabelledFrame) -> tuple[Tensor, Tensor]:
        assert frame.depth is not None
        features, zoom = self._features(frame.image)
        size = [CELLS_A_PATCH * side for side in features.shape[:1:-1]]
        labels: Array = cv2.resize(frame.depth, size, interpolation=cv2.INTER_NEAREST_EXACT)
        labels[..., 0] -= math.log(frame.focal_px * zoom) + USUAL_LOG_DEPTH
        return features, torch.from_numpy(labels)[None]

    @cached_property
    def _head(self) -> nn.Module:
        frames = [
            (each, index)
            for each in self._sets
            for index, label in enumerate(each.labels)
            if _is_example(label)
        ]
        if not frames:
            raise DataError("The depth teacher needs a source with intrinsics and depth maps.")
        return _trained(
            [self._example(each.read(i)) for each, i in track(frames, "Reading depth maps")]
        )


def _is_example(label: Label) -> bool:
    return {"depth", "intrinsics"} <= label.keys() and not label.get("simulated")


def _trained(examples: list[tuple[Tensor, Tensor]]) -> nn.Module:
    torch.manual_seed(0)
    head = nn.Sequential(
        nn.Dropout(DROPOUT),
        Conv(examples[0][0].shape[1], WIDTH),
        Conv(WIDTH, WIDTH, 3),
        nn.Conv2d(WIDTH, CELLS_A_PATCH**2, 3, padding=1),
        nn.PixelShuffle(CELLS_A_PATCH),
    )
    optimiser = torch.optim.AdamW(head.parameters(), RATE, weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, STEPS, pct_start=0.05)
    rng, by_shape = random.Random(0), defaultdict(list)
    for example in examples:
        by_shape[example[0].shape].append(example)
    for _ in track(range(STEPS), "Learning depth"):
        alike = by_shape[rng.choice(examples)[0].shape]
        chosen = rng.choices(alike, k=FRAMES_A_STEP)
        features, labels = map(torch.cat, zip(*chosen, strict=True))
        optimiser.zero_grad()
        depth_loss(head(features.float())[:, 0], labels).backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        schedule.step()
    return head.eval()
