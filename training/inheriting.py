"""Starts the network from the weights of a similar one: an earlier release's, or ImageNet's."""

import copy
import itertools
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional

from perception.networks.builtin.model import RoadsightNet
from perception.networks.grid import IMAGENET_DEVIATION, IMAGENET_MEAN
from training.batches import BatchSampler, BatchShape
from training.precision import autocast

PRETRAINED_BACKBONE = "timm/mobilenetv4_conv_small.e2400_r224_in1k"
DISTILLING_STEPS, DISTILLING_RATE = 2500, 0.01
DISTILLING_CROPS, CROPS_A_STEP = BatchShape((192, 128)), 8

Tensors = dict[str, Tensor]


def pretrained_backbone() -> Tensors:
    weights = load_file(hf_hub_download(PRETRAINED_BACKBONE, "model.safetensors"))
    return {
        "backbone."
        + ("stem.bn" + key[3:] if key.startswith("bn1") else key)
        .replace("conv_stem", "stem.conv")
        .replace("bn1", "bn"): value
        for key, value in weights.items()
    }


def inherit(model: RoadsightNet, weights: Tensors, sampler: BatchSampler) -> None:
    """Weights with a wider stem are a teacher, on pictures from `sampler`."""
    load_what_fits(model, weights)
    if len(weights["backbone.stem.conv.weight"]) > len(model.backbone.stem.conv.weight):
        pictures = sampler.draw(0, DISTILLING_STEPS // 2, DISTILLING_CROPS).images
        _distil(model, _in_their_shapes(model, weights), pictures)


def load_what_fits(model: nn.Module, weights: Tensors) -> None:
    """A layer that has changed, as for a new class, keeps the channels that it had."""
    for name, tensor in model.state_dict().items():
        if name in weights:
            shared = tuple(map(slice, map(min, tensor.shape, weights[name].shape, strict=True)))
            tensor[shared] = weights[name][shared]


def blend(before: Path, after: Path, share: float, file: Path) -> Path:
    """Writes the weights that lie `share` of the way from one file's to another's."""
    old, new = load_file(before), load_file(after)
    floats = (name for name, tensor in new.items() if tensor.is_floating_point())
    save_file(new | {name: new[name].lerp(old[name].float(), 1 - share) for name in floats}, file)
    return file


def _in_their_shapes(model: RoadsightNet, weights: Tensors) -> RoadsightNet:
    teacher = copy.deepcopy(model).eval().requires_grad_(False)
    for name, tensor in itertools.chain(teacher.named_parameters(), teacher.named_buffers()):
        tensor.data = weights.get(name, tensor).to(tensor)
    for layer in teacher.modules():
        if isinstance(layer, nn.Conv2d):
            layer.padding = (layer.weight.shape[2] // 2,) * 2
    return teacher


def _distil(model: RoadsightNet, teacher: RoadsightNet, pictures: Tensor) -> None:
    """Fits the layers at fine strides, which are ours narrowed, to give the teacher's features."""
    device = model.tags.weight.device
    mean, deviation = torch.tensor([IMAGENET_MEAN, IMAGENET_DEVIATION], device=device)
    pupils = nn.ModuleList([model.backbone.early(), model.lateral8]).requires_grad_().train()
    optimiser = torch.optim.Adam(pupils.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, DISTILLING_RATE, DISTILLING_STEPS, pct_start=0.05
    )
    for _ in range(DISTILLING_STEPS):
        images = pictures[torch.randint(len(pictures), (CROPS_A_STEP,))].to(device)
        with autocast(device):
            c4 = teacher.backbone.early()(((images - mean) / deviation).permute(0, 3, 1, 2))
            c8 = teacher.backbone.blocks[1](c4)
            ours = model.backbone.early()(model.normalised(images))
            pairs = (
                (ours, c4),
                (teacher.backbone.blocks[1](ours), c8),
                (model.lateral8(c8), teacher.lateral8(c8)),
            )
        optimiser.zero_grad()
        torch.stack([_unexplained(*pair) for pair in pairs]).sum().backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        schedule.step()


def _unexplained(found: Tensor, wanted: Tensor) -> Tensor:
    return functional.mse_loss(found.float(), wanted.float()) / wanted.float().var()
