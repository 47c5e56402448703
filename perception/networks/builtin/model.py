"""One backbone and neck feeding the detection, road, depth and tag heads."""

import math
from typing import NamedTuple, Self

import torch
from torch import Tensor, nn
from torch.nn import functional

from perception.labels import CLASSES, TIMES_OF_DAY, WEATHERS
from perception.networks.builtin.backbone import CHANNELS, Backbone
from perception.networks.builtin.layers import Conv, InvertedBottleneck
from perception.networks.grid import IMAGENET_DEVIATION, IMAGENET_MEAN

BOX_CHANNELS = 5  # centre x and y, log half-width and half-height, log of height in metres
PRIOR_LOGIT = math.log(0.01)  # objects and paint are rare, so training starts from "nothing"
PRIOR_LOG_DEPTH = math.log(20 / 570)  # 20 m through a dashcam's lens


class Predictions(NamedTuple):
    """Raw outputs for a batch. A counts the cells of all three strides; maps have stride 4."""

    class_logits: Tensor  # (B, classes, A)
    boxes: Tensor  # (B, BOX_CHANNELS, A), in units of each cell's stride
    lane_logits: Tensor  # (B, H/4, W/4)
    drivable_logits: Tensor  # (B, H/4, W/4)
    log_depth: Tensor  # (B, H/4, W/4): log(metres / focal length in input pixels)
    tag_logits: Tensor  # (B, weathers + times of day)


class DetectionHead(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.tower = Conv(width, 64, 3)
        self.classes = _output(64, len(CLASSES), PRIOR_LOGIT)
        self.boxes = _output(64, BOX_CHANNELS, 0.0)

    def forward(self, x: Tensor) -> tuple[Tensor, Tensor]:
        x = self.tower(x)
        return self.classes(x).flatten(2), self.boxes(x).flatten(2)


class RoadsightNet(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        fine, middle, coarse = CHANNELS
        self.backbone = Backbone()
        self.lateral32 = Conv(coarse, middle)
        self.lateral16 = Conv(middle, middle)
        self.merge16 = nn.Sequential(
            Conv(middle, middle, 3), InvertedBottleneck(middle, middle, 0, 5, 2)
        )
        self.reduce16 = Conv(middle, fine)
        self.lateral8 = Conv(fine, fine, 3)
        self.merge8 = Conv(fine, fine, 3)
        self.detection = nn.ModuleList(DetectionHead(width) for width in CHANNELS)
        self.road_tower = Conv(fine, 32, 3)
        # Four channels a map: pixel shuffle turns them into a 2x2 block at stride 4.
        self.road = _output(32, 8, PRIOR_LOGIT / 2, kernel=3)
        self.depth_tower = Conv(fine, 32)
        self.depth = _output(32, 4, PRIOR_LOG_DEPTH)
        self.tags = nn.Linear(coarse, len(WEATHERS) + len(TIMES_OF_DAY))
        self.mean = nn.Buffer(torch.tensor(IMAGENET_MEAN).view(3, 1, 1), persistent=False)
        self.deviation = nn.Buffer(torch.tensor(IMAGENET_DEVIATION).view(3, 1, 1), persistent=False)

    def forward(self, images: Tensor) -> Predictions:
        """`images` is (B, H, W, 3) uint8 RGB, with sides that are multiples of 32."""
        # The cast comes first, since TensorRT can do nothing else with uint8.
        x = (images.to(self.mean.dtype).permute(0, 3, 1, 2) - self.mean) / self.deviation
        c8, c16, p32 = self.backbone(x)
        p16 = self.merge16(self.lateral16(c16) + _double(self.lateral32(p32)))
        p8 = self.merge8(self.lateral8(c8) + _double(self.reduce16(p16)))
        levels = [head(p) for head, p in zip(self.detection, (p8, p16, p32), strict=True)]
        road = functional.pixel_shuffle(self.road(self.road_tower(p8)), 2)
        depth = functional.pixel_shuffle(self.depth(self.depth_tower(p8)), 2)
        predictions = Predictions(
            class_logits=torch.cat([classes for classes, _ in levels], 2),
            boxes=torch.cat([boxes for _, boxes in levels], 2),
            lane_logits=road[:, 0],
            drivable_logits=road[:, 1],
            log_depth=depth[:, 0],
            tag_logits=self.tags(p32.mean((2, 3))),
        )
        return Predictions(*(each.float() for each in predictions))

    def fused(self) -> Self:
        """Fold each normalisation into its convolution, for inference. Changes this network."""
        for layer in list(self.eval().modules()):
            if isinstance(layer, Conv):
                layer.fuse()
        return self


def _output(inputs: int, outputs: int, bias: float, kernel: int = 1) -> nn.Conv2d:
    layer = nn.Conv2d(inputs, outputs, kernel, padding=kernel // 2)
    nn.init.normal_(layer.weight, std=0.01)
    layer.bias = nn.Parameter(torch.full((outputs,), bias))
    return layer


def _double(x: Tensor) -> Tensor:
    return functional.interpolate(x, scale_factor=2.0)
