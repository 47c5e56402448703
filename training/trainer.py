"""The network that is being trained, its running average and its optimisers."""

import copy
import threading
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn

from perception.networks.builtin.model import RoadsightNet
from training.batches import Batch
from training.learner import Learner
from training.muon import Muon
from training.precision import autocast

WEIGHT_DECAY = 0.05
WARM_UP_STEPS = 100
DECAY_FROM = 0.15  # share of the run after which the learning rate falls linearly to zero
# A few frames give noisy batch statistics, so the run ends on fixed ones, as inference has them.
# Fixed any sooner, while the rate is high, they make training unsteady.
FIXED_STATISTICS_FROM = 0.85
AVERAGE_DECAY = 0.998
MAX_GRADIENT_NORM = 10.0


class Trainer:
    """Several threads may step at once, each with its own `Learner`."""

    def __init__(self, model: RoadsightNet, device: torch.device, rate: float) -> None:
        self.model = model.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        # The first layers hold the largest tensors, which a CPU has no time to learn from.
        model.backbone.early().requires_grad_(device.type != "cpu")
        self.average = copy.deepcopy(model).eval()
        self.device, self.rate = device, rate
        self.steps = 0
        self.elapsed_s = 0.0
        self._lock = threading.Lock()

        kernels = [
            layer.weight
            for layer in model.modules()
            if isinstance(layer, nn.Conv2d) and layer.groups == 1 and layer.bias is None
            if layer.weight.requires_grad
        ]
        taken = set(kernels)
        rest = [p for p in model.parameters() if p.requires_grad and p not in taken]
        self.optimisers = [
            Muon(kernels, rate, WEIGHT_DECAY),  # type: ignore[arg-type]
            torch.optim.AdamW(rest, rate, (0.9, 0.99), weight_decay=0.01, fused=True),
        ]

    def step(self, learner: Learner, batch: Batch, progress: float) -> dict[str, Tensor]:
        """Learn from one batch; `progress` runs from 0 to 1 over the whole run."""
        with self._lock:
            torch._foreach_copy_(_floats(learner.model), _floats(self.model))
        learner.model.train(progress < FIXED_STATISTICS_FROM)
        if self.device.type == "cpu":
            learner.model.backbone.early().eval()
        losses = learner.learn(batch)
        nn.utils.clip_grad_norm_(learner.model.parameters(), MAX_GRADIENT_NORM)
        with self._lock:
            self.steps += 1
            self._take(learner.model)
            share = min(self.steps / WARM_UP_STEPS, 1.0, (1 - progress) / (1 - DECAY_FROM))
            for optimiser in self.optimisers:
                optimiser.param_groups[0]["lr"] = self.rate * share
                with autocast(self.device):
                    optimiser.step()
            share = max(1 - AVERAGE_DECAY, 10 / (self.steps + 10))
            torch._foreach_lerp_(_floats(self.average), _floats(self.model), share)
        return losses

    def save(self, run: Path) -> None:
        """Write the checkpoint and the averaged weights, each atomically."""
        partial = run / "partial"
        with self._lock:
            state = {
                "model": self.model.state_dict(),
                "average": self.average.state_dict(),
                "optimisers": [optimiser.state_dict() for optimiser in self.optimisers],
                "rate": self.rate,
                "steps": self.steps,
                "elapsed_s": self.elapsed_s,
            }
            torch.save(state, partial)
            partial.replace(run / "checkpoint.pt")
            save_file({k: v.contiguous() for k, v in self.average.state_dict().items()}, partial)
            partial.replace(run / "weights.safetensors")

    def resume(self, checkpoint: Path) -> None:
        state = torch.load(checkpoint, self.device, weights_only=True)
        self.model.load_state_dict(state["model"])
        self.average.load_state_dict(state["average"])
        for optimiser, saved in zip(self.optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
        self.rate, self.steps, self.elapsed_s = state["rate"], state["steps"], state["elapsed_s"]

    def _take(self, learned: RoadsightNet) -> None:
        """Its gradients and its batch statistics."""
        for ours, theirs in zip(self.model.parameters(), learned.parameters(), strict=True):
            ours.grad = theirs.grad
        if learned.training:
            torch._foreach_copy_([*self.model.buffers()], [*learned.buffers()])


def _floats(model: nn.Module) -> list[Tensor]:
    return [each for each in model.state_dict().values() if each.is_floating_point()]
