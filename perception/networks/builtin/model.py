"""One backbone and neck feeding the detection, road, depth and tag heads."""

import math
from typing import NamedTuple, Self

import torch
from torch import Tensor, nn
from torch.nn import functional

from perception.labels import CLASSES, LANE_KINDS, SIGNALS, TIMES_OF_DAY, WEATHERS
from perception.networks.builtin.backbone import CHANNELS, EARLY_CHANNELS, Backbone
from perception.networks.builtin.layers import Conv, InvertedBottleneck

# What a detection cell says of its object, and in how many channels.
OBJECT_CHANNELS = {
    "boxes": 4,
    "log_height": 1,
    "viewing_angle": 4,
    "log_size": 3,
}
TAG_CHANNELS = {
    "weather_logits": len(WEATHERS),
    "timeofday_logits": len(TIMES_OF_DAY),
    "road_logit": 1,
}
TOWER_WIDTHS = (64, 80, 128)  # coarse cells are few, so they can afford more
CONTEXT_WIDTH = 160
MID_GREY, GREY_DEVIATION = 115, 58  # of pixels in any channel
PRIOR_LOGIT = math.log(0.01)  # objects and paint are rare, so training starts from "nothing"
PRIOR_LOG_DEPTH = math.log(20 / 570)  # 20 m through a dashcam's lens


class Predictions(NamedTuple):
    """Raw outputs for a batch. A counts the cells of all three strides."""

    class_logits: Tensor  # (B, classes, A)
    boxes: Tensor  # (B, 4, A): centre x and y, log half-width and half-height, in strides
    log_height: Tensor  # (B, 1, A): of distance x box height / focal length, in metres
    # (B, 4, A): cosine and sine of the heading less the bearing, then of twice that. The second
    # pair gives the object's axis, which is plain even where its front and back are not.
    viewing_angle: Tensor
    log_size: Tensor  # (B, 3, A): of length, width and height in metres
    signal_logits: Tensor  # (B, signals + 1, H/8, W/8); the last is for no colour
    lane_logits: Tensor  # (B, H/4, W/4)
    drivable_logits: Tensor  # (B, H/4, W/4)
    lane_kind_logits: Tensor  # (B, lane kinds, H/8, W/8)
    log_depth: Tensor  # (B, H/4, W/4): log(metres / focal length in input pixels)
    weather_logits: Tensor  # (B, weathers)
    timeofday_logits: Tensor  # (B, times of day)
    road_logit: Tensor  # (B, 1): whether a road is in view


class Context(nn.Module):
    """A detour through stride 64, where a few kernels span the picture.

    It tells a near person from their parts, and a lorry's side from a wall.
    """

    def __init__(self, width: int) -> None:
        super().__init__()
        self.blocks = nn.Sequential(
            InvertedBottleneck(width, CONTEXT_WIDTH, 0, 3, 3, stride=2),
            *(InvertedBottleneck(CONTEXT_WIDTH, CONTEXT_WIDTH, 0, 5, 3) for _ in range(2)),
        )
        self.back = Conv(CONTEXT_WIDTH, width, relu=False)
        nn.init.zeros_(self.back.bn.get_parameter("weight"))  # at first it changes nothing

    def forward(self, c32: Tensor) -> Tensor:
        return c32 + functional.interpolate(self.back(self.blocks(c32)), c32.shape[2:])


class DetectionHead(nn.Module):
    def __init__(self, inputs: int, width: int) -> None:
        super().__init__()
        self.tower = Conv(inputs, width, 3)
        self.classes = _output(width, len(CLASSES), PRIOR_LOGIT)
        self.boxes = _output(width, sum(OBJECT_CHANNELS.values()), 0.0)

    def forward(self, x: Tensor) -> tuple[Tensor, Tensor]:
        x = self.tower(x)
        return self.classes(x).flatten(2), self.boxes(x).flatten(2)


class RoadsightNet(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        fine, middle, coarse = CHANNELS
        self.backbone = Backbone()
        self.context = Context(coarse)
        self.lateral32 = Conv(coarse, middle)
        self.lateral16 = Conv(middle, middle)
        self.merge16 = nn.Sequential(
            Conv(middle, middle, 3), InvertedBottleneck(middle, middle, 0, 5, 2)
        )
        self.reduce16 = Conv(middle, fine)
        self.lateral8 = Conv(fine, fine)
        self.merge8 = Conv(fine, fine, 3)
        self.detection = nn.ModuleList(map(DetectionHead, CHANNELS, TOWER_WIDTHS, strict=True))
        # From early features, since the deeper ones have learned to ignore a light's colour.
        self.signals = nn.Sequential(
            Conv(EARLY_CHANNELS, 16, 3, 2),
            Conv(16, 16, 3),
            _output(16, len(SIGNALS) + 1, 0.0, kernel=3),
        )
        self.road_tower = Conv(fine, 32, 3)
        # Four channels a map: pixel shuffle turns them into a 2x2 block at stride 4.
        self.road = _output(32, 8, PRIOR_LOGIT / 2, kernel=3)
        self.lane_kinds = nn.Sequential(Conv(fine, 32), _output(32, len(LANE_KINDS), 0.0))
        self.depth_tower = Conv(fine, 32)
        self.depth = _output(32, 4, PRIOR_LOG_DEPTH)
        self.tags = nn.Linear(coarse, sum(TAG_CHANNELS.values()))

    def forward(self, images: Tensor) -> Predictions:
        """`images` is (B, H, W, 3) uint8 RGB, with sides that are multiples of 32."""
        c4, c8, c16, c32 = self.backbone(self.normalised(images))
        p32 = self.context(c32)
        p16 = self.merge16(self.lateral16(c16) + _double(self.lateral32(p32)))
        p8 = self.merge8(self.lateral8(c8) + _double(self.reduce16(p16)))
        levels = [head(p) for head, p in zip(self.detection, (p8, p16, p32), strict=True)]
        class_logits, objects = (torch.cat(each, 2) for each in zip(*levels, strict=True))
        road = functional.pixel_shuffle(self.road(self.road_tower(p8)), 2)
        depth = functional.pixel_shuffle(self.depth(self.depth_tower(p8)), 2)
        predictions = Predictions(
            class_logits=class_logits,
            signal_logits=self.signals(c4),
            lane_logits=road[:, 0],
            drivable_logits=road[:, 1],
            lane_kind_logits=self.lane_kinds(p8),
            log_depth=depth[:, 0],
            **_named(objects, OBJECT_CHANNELS),
            **_named(self.tags(p32.mean((2, 3))), TAG_CHANNELS),
        )
        return Predictions(*(each.float() for each in predictions))

    def normalised(self, images: Tensor) -> Tensor:
        # The cast comes first, since TensorRT can do nothing else with uint8.
        pixels = images.to(self.tags.weight.dtype).permute(0, 3, 1, 2)
        return (pixels - MID_GREY) * (1 / GREY_DEVIATION)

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


def _named(x: Tensor, channels: dict[str, int]) -> dict[str, Tensor]:
    return dict(zip(channels, torch.split(x, list(channels.values()), 1), strict=True))


def _double(x: Tensor) -> Tensor:
    return functional.interpolate(x, scale_factor=2.0)
