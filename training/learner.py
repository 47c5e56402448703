"""Works out a batch's gradients on a copy of the network, so that each core can have one."""

import copy
import itertools
from functools import partial

import torch
from torch import Tensor, nn
from torch.nn import functional

from perception.networks.builtin.layers import Conv
from perception.networks.builtin.model import RoadsightNet
from training.batches import Batch
from training.losses import head_losses
from training.precision import autocast

# On a CPU, the gradients of 5x5 depthwise kernels take a quarter of a step. They seldom get any.
WIDE_KERNELS_EVERY = 7


class Learner:
    def __init__(self, model: RoadsightNet, device: torch.device) -> None:
        self.model, self._device = copy.deepcopy(model), device
        layers = [each for each in self.model.modules() if isinstance(each, Conv)]
        for layer in layers:
            layer.forward = partial(_forward, layer)  # type: ignore[method-assign]
        self._wide = nn.ModuleList(each for each in layers if each.conv.kernel_size == (5, 5))
        self._batches = itertools.count()

    def learn(self, batch: Batch) -> dict[str, Tensor]:
        """Leaves the gradients in `model`, and returns the losses."""
        batch = batch.to(self._device)
        is_due = next(self._batches) % WIDE_KERNELS_EVERY == 0
        self._wide.requires_grad_(is_due or self._device.type != "cpu")
        with autocast(self._device):
            predictions = self.model(batch.images)
        losses = head_losses(predictions, batch)
        self.model.zero_grad()
        torch.stack(list(losses.values())).sum().backward()  # type: ignore[no-untyped-call]
        return {name: loss.detach() for name, loss in losses.items()}


def _forward(layer: Conv, x: Tensor) -> Tensor:
    """`Conv.forward`, but quicker: fixed statistics go into the kernel, not over the picture."""
    conv, norm = layer.conv, layer.bn
    if norm.training:
        return layer.activation(norm(_convolve(conv, x, conv.weight, None)))
    scale = norm.get_parameter("weight") * (norm.get_buffer("running_var") + norm.eps).rsqrt()  # type: ignore[operator]
    bias = norm.get_parameter("bias") - scale * norm.get_buffer("running_mean")
    return layer.activation(_convolve(conv, x, conv.weight * scale.view(-1, 1, 1, 1), bias))


def _convolve(conv: nn.Conv2d, x: Tensor, kernel: Tensor, bias: Tensor | None) -> Tensor:
    convolve = partial(
        functional.conv2d, stride=conv.stride, padding=conv.padding, groups=conv.groups
    )
    is_slow = conv.stride != (1, 1) or (conv.kernel_size == (5, 5) and kernel.requires_grad)
    if x.is_cuda or conv.groups == 1 or not is_slow:
        return convolve(x, kernel, bias)
    # On a CPU, wide or strided depthwise kernels get their gradients far slower in bfloat16.
    with torch.autocast("cpu", enabled=False):
        return convolve(x.float(), kernel, bias).to(x.dtype)
