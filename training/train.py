"""The training loop. It runs for a set time, and resumes from its checkpoint."""

import copy
import itertools
import math
import time
import zlib
from collections.abc import Iterator
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from rich.progress import Progress
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from perception.networks.builtin.model import RoadsightNet
from perception.networks.grid import INPUT_SIZE
from training.batches import Batch, BatchSampler, BatchShape
from training.data.labelled_set import LabelledSet
from training.data.labels import DataError
from training.loading import batches
from training.losses import head_losses
from training.muon import Muon
from training.precision import autocast, keep_slow_layers_in_float32, training_device

PRETRAINED_BACKBONE = "timm/mobilenetv4_conv_small.e2400_r224_in1k"
LEARNING_RATE, FINE_TUNING_RATE = 1.2e-3, 7e-4
WEIGHT_DECAY = 0.05
WARM_UP_STEPS = 100
DECAY_FROM = 0.15  # share of the run after which the learning rate falls linearly to zero
# Crops near objects teach more per pixel; whole frames match what inference sees.
CROPS = BatchShape((480, 288), street_mosaics=0.3, photo_mosaics=0.04, twins=0.14, photo_factor=0.8)
WIDE = BatchShape(INPUT_SIZE, photo_mosaics=0.04, twins=0.05, photo_factor=0.55)
SQUARE = BatchShape((640, 640), photo_mosaics=0.1, twins=0.05, photo_factor=2.2)
SHAPES, LAST_SHAPES = (CROPS, WIDE, CROPS, SQUARE, WIDE), (WIDE, SQUARE, WIDE, CROPS, WIDE)
LAST_FROM = 0.85
BATCH_PIXELS = {"cpu": 2_000_000, "cuda": 12_000_000}
# Training these alone is twice as quick, and leaves lanes and depth exactly as they are.
HEADS = ("context", "detection", "signals", "lane_kinds", "tags")
AVERAGE_DECAY = 0.998
MAX_GRADIENT_NORM = 10.0
SAVE_EVERY_S = 60.0
LONGEST_STEP_S = 3.0  # any more was spent suspended, and is not taken from the schedule


class Trainer:
    """The model, its running average and its optimisers."""

    def __init__(
        self, model: RoadsightNet, device: torch.device, rate: float, heads_only: bool = False
    ) -> None:
        self.model = model.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        # The first layers hold the largest tensors and the most general features.
        trunk = (part for name, part in model.named_children() if name not in HEADS)
        for frozen in trunk if heads_only else (model.backbone.stem, model.backbone.blocks[0]):
            frozen.requires_grad_(False).eval()
        self.average = copy.deepcopy(self.model).eval()
        self.autocast = autocast(device)
        if device.type == "cpu":
            keep_slow_layers_in_float32(model)
        # Compiling takes minutes, which only a GPU wins back.
        self._forward = torch.compile(model, dynamic=False, disable=device.type == "cpu")
        self.device, self.rate = device, rate
        self.steps = 0
        self.elapsed_s = 0.0

        kernels = [
            layer.weight
            for layer in model.modules()
            if isinstance(layer, nn.Conv2d) and layer.groups == 1 and layer.bias is None
            if layer.weight.requires_grad
        ]
        self._averaged, self._current = (
            [each for each in network.state_dict().values() if each.is_floating_point()]
            for network in (self.average, self.model)
        )
        taken = set(kernels)
        rest = [p for p in model.parameters() if p.requires_grad and p not in taken]
        self.optimisers = [
            Muon(kernels, rate, WEIGHT_DECAY),  # type: ignore[arg-type]
            torch.optim.AdamW(rest, rate, (0.9, 0.99), weight_decay=0.01, fused=True),
        ]

    def step(self, batch: Batch, progress: float) -> dict[str, Tensor]:
        """Learn from one batch; `progress` runs from 0 to 1 over the whole run."""
        self.steps += 1
        batch = batch.to(self.device)
        with self.autocast:
            predictions = self._forward(batch.images)
        losses = head_losses(predictions, batch)
        self.model.zero_grad()
        torch.stack(list(losses.values())).sum().backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(self.model.parameters(), MAX_GRADIENT_NORM)
        share = min(self.steps / WARM_UP_STEPS, 1.0, (1 - progress) / (1 - DECAY_FROM))
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = self.rate * share
            with self.autocast:
                optimiser.step()
        self._update_average()
        return {name: loss.detach() for name, loss in losses.items()}

    def save(self, run: Path) -> None:
        """Write the checkpoint and the averaged weights, each atomically."""
        partial = run / "partial"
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

    def _update_average(self) -> None:
        share = max(1 - AVERAGE_DECAY, 10 / (self.steps + 10))
        torch._foreach_lerp_(self._averaged, self._current, share)


def train(
    sets: list[LabelledSet],
    run: Path,
    minutes: float,
    start_from: Path | None = None,
    rate: float | None = None,
    heads_only: bool = False,
) -> None:
    """Train until the run has lasted `minutes` in all."""
    checkpoint = run / "checkpoint.pt"
    first_seed = _settle_start(run, start_from)
    torch.manual_seed(0)
    torch.backends.cudnn.benchmark = True
    rate = rate or (FINE_TUNING_RATE if start_from else LEARNING_RATE)
    trainer = Trainer(RoadsightNet(), training_device(), rate, heads_only)
    if checkpoint.exists():
        trainer.resume(checkpoint)
    elif start_from:
        load_what_fits(trainer.model, load_file(start_from))
    else:
        _load_pretrained_backbone(trainer.model)

    total_s = 60 * minutes

    def orders() -> Iterator[tuple[int, int, BatchShape]]:
        for step in itertools.count(trainer.steps):
            shapes = LAST_SHAPES if trainer.elapsed_s > LAST_FROM * total_s else SHAPES
            shape = shapes[step % len(shapes)]
            count = round(BATCH_PIXELS[trainer.device.type] / math.prod(shape.size))
            yield first_seed + step, count, shape

    stream = batches(BatchSampler(sets), orders(), trainer.device)
    with Progress() as bar:
        task = bar.add_task("Training", total=total_s, completed=int(trainer.elapsed_s))
        recent: list[dict[str, Tensor]] = []
        saved_at_s = trainer.elapsed_s
        while trainer.elapsed_s < total_s:
            started = time.perf_counter()
            recent.append(trainer.step(next(stream), trainer.elapsed_s / total_s))
            trainer.elapsed_s += min(time.perf_counter() - started, LONGEST_STEP_S)
            bar.update(task, completed=trainer.elapsed_s)
            if trainer.elapsed_s >= min(saved_at_s + SAVE_EVERY_S, total_s):
                trainer.save(run)
                bar.console.print(_summary(trainer, recent), soft_wrap=True)
                recent, saved_at_s = [], trainer.elapsed_s


def load_what_fits(model: nn.Module, weights: dict[str, Tensor]) -> None:
    """A layer that has grown, as for a new class, keeps the channels that it had."""
    for name, tensor in model.state_dict().items():
        if name in weights:
            shared = tuple(map(slice, map(min, tensor.shape, weights[name].shape)))
            tensor[shared] = weights[name][shared]


def _settle_start(run: Path, start_from: Path | None) -> int:
    """The run's first seed: fine-tuning must not replay the batches that made its weights."""
    run.mkdir(parents=True, exist_ok=True)
    seed, kept = zlib.crc32(start_from.read_bytes()) if start_from else 0, run / "first-seed"
    if not (run / "checkpoint.pt").exists():
        kept.write_text(str(seed))
    elif not kept.exists() or (start_from and int(kept.read_text()) != seed):
        raise DataError(f"{run} holds a run that started from other weights; name a new --run.")
    return int(kept.read_text())


def _load_pretrained_backbone(model: RoadsightNet) -> None:
    weights = load_file(hf_hub_download(PRETRAINED_BACKBONE, "model.safetensors"))
    renamed = {
        ("stem.bn" + key[3:] if key.startswith("bn1") else key)
        .replace("conv_stem", "stem.conv")
        .replace("bn1", "bn"): value
        for key, value in weights.items()
    }
    model.backbone.load_state_dict({key: renamed[key] for key in model.backbone.state_dict()})


def _summary(trainer: Trainer, recent: list[dict[str, Tensor]]) -> str:
    means = (
        f"{name} {torch.stack([each[name] for each in recent]).mean():.3f}" for name in recent[0]
    )
    return f"{trainer.elapsed_s / 60:5.1f} min, step {trainer.steps}: " + ", ".join(means)
