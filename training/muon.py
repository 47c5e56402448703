"""Muon (Jordan et al., 2024) for convolution kernels.

torch.optim.Muon takes only matrices and iterates in bfloat16, which most CPUs emulate slowly.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any

import torch
from torch import Tensor, nn

NEWTON_SCHULZ_COEFFICIENTS = (3.4445, -4.7750, 2.0315)
NEWTON_SCHULZ_STEPS = 5
SHORT_SIDES = (64, 96, 128, 160)
ADAMW_UPDATE_RMS = 0.2  # updates are scaled to this, so one learning rate suits both optimisers


class Muon(torch.optim.Optimizer):
    def __init__(self, kernels: Iterable[nn.Parameter], lr: float, weight_decay: float) -> None:
        super().__init__(kernels, {"lr": lr, "weight_decay": weight_decay, "momentum": 0.9})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            kernels, momentum, rate = group["params"], group["momentum"], group["lr"]
            for kernel in kernels:
                if "velocity" not in self.state[kernel]:
                    self.state[kernel]["velocity"] = torch.zeros_like(kernel)
            gradients = [kernel.grad for kernel in kernels]
            velocities = [self.state[kernel]["velocity"] for kernel in kernels]
            torch._foreach_lerp_(velocities, gradients, 1 - momentum)
            updates = torch._foreach_lerp(gradients, velocities, momentum)
            for stack, places, members in self._stacks:
                torch._foreach_copy_(places, [updates[index] for index in members])
                stack.copy_(_orthogonalise(stack))
                steps = [rate * ADAMW_UPDATE_RMS * max(_sides(place)) ** 0.5 for place in places]
                moved = [kernels[index] for index in members]
                torch._foreach_mul_(moved, 1 - rate * group["weight_decay"])
                torch._foreach_sub_(moved, torch._foreach_mul(places, steps))

    @cached_property
    def _stacks(self) -> list[tuple[Tensor, list[Tensor], list[int]]]:
        """Kernels of like shape are padded with zeros and worked on together, to save launches.

        Each stack comes with its kernels' places in it, and their indices.
        """
        kernels = self.param_groups[0]["params"]
        by_shape = defaultdict(list)
        for index, kernel in enumerate(kernels):
            by_shape[next(side for side in SHORT_SIDES if side >= min(_sides(kernel)))].append(
                index
            )
        stacks = []
        for rows, members in by_shape.items():
            columns = max(max(_sides(kernels[index])) for index in members)
            stack = kernels[0].new_zeros(len(members), rows, columns)
            places = [_place(each, kernels[i]) for each, i in zip(stack, members, strict=True)]
            stacks.append((stack, places, members))
        return stacks


def _sides(kernel: Tensor) -> tuple[int, int]:
    return len(kernel), kernel.numel() // len(kernel)


def _place(matrix: Tensor, kernel: Tensor) -> Tensor:
    """A view of the kernel's shape on a wide matrix's corner."""
    outputs, inputs = _sides(kernel)
    corner = (matrix if outputs <= inputs else matrix.T)[:outputs, :inputs]
    return torch.unflatten(corner, 1, kernel.shape[1:])


def _orthogonalise(matrices: Tensor) -> Tensor:
    """Push every singular value towards 1."""
    a, b, c = NEWTON_SCHULZ_COEFFICIENTS
    x = matrices / (torch.linalg.matrix_norm(matrices, keepdim=True) + 1e-7)
    for _ in range(NEWTON_SCHULZ_STEPS):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=b, alpha=c), x, beta=a)
    return x
