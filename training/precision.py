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
    """On a CPU, wide or strided depthwise kernels get their gradients far slower in bfloat16."""
    for layer in model.modules():
        if not isinstance(layer, nn.Conv2d) or layer.groups == 1:
            continue
        if layer.kernel_size != (3, 3) or layer.stride != (1, 1):
            layer.forward = partial(_convolve_in_float32, layer)  # type: ignore[method-assign]


def _convolve_in_float32(layer: nn.Conv2d, x: Tensor) -> Tensor:
    with torch.autocast("cpu", enabled=False):
        return nn.Conv2d.forward(layer, x.float()).to(x.dtype)
