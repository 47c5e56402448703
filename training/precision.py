"""Trains in bfloat16 where the hardware has it."""

from functools import partial

import torch
from torch import Tensor, nn


def has_bfloat16(device: torch.device) -> bool:
    """Without instructions of its own it is emulated, and far slower than float32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def keep_slow_layers_in_float32(model: nn.Module) -> None:
    """On a CPU, wide or strided depthwise kernels get their bfloat16 gradients 8 times slower."""
    for layer in model.modules():
        is_depthwise = isinstance(layer, nn.Conv2d) and layer.groups > 1
        if is_depthwise and (layer.kernel_size, layer.stride) != ((3, 3), (1, 1)):
            layer.forward = partial(_convolve_in_float32, layer)


def _convolve_in_float32(layer: nn.Conv2d, x: Tensor) -> Tensor:
    with torch.autocast("cpu", enabled=False):
        return nn.Conv2d.forward(layer, x.float()).to(x.dtype)
