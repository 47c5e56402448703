"""The training loop. It runs for a set time, and resumes from its checkpoint."""

import copy
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import torch
from huggingface_hub import hf_hub_download
from rich.progress import Progress
from safetensors.torch import load_file, save_file
from torch import nn

from perception.networks.builtin.model import RoadsightNet
from perception.networks.grid import INPUT_SIZE
from training.batches import Batch, BatchSampler
from training.dataset import LabelledSet
from training.losses import head_losses
from training.muon import Muon
from training.precision import has_bfloat16, keep_slow_layers_in_float32

PRETRAINED_BACKBONE = "timm/mobilenetv4_conv_small.e2400_r224_in1k"
LEARNING_RATE, FINE_TUNING_RATE = 1.2e-3, 7e-4
WEIGHT_DECAY = 0.05
WARM_UP_STEPS = 100
DECAY_FROM = 0.15  # share of the run after which the learning rate falls linearly to zero
# Crops near objects teach more per pixel; whole frames at the end match what inference sees.
WHOLE_FRAMES_FROM = 0.9
WHOLE_FRAMES_EVERY = 4  # steps, before that: a lorry that fills the picture fits in no crop
# Pictures, their size, how many of them are mosaics, and how many come again as twins.
CROP_BATCH = (14, (384, 224), 4, 3)
WHOLE_FRAME_BATCH = (5, INPUT_SIZE, 0, 0)
AVERAGE_DECAY = 0.998
MAX_GRADIENT_NORM = 10.0
SAVE_EVERY_S = 60.0
LONGEST_STEP_S = 3.0  # any more was spent suspended, and is not taken from the schedule


class Trainer:
    """The model, its running average and its optimisers."""

    def __init__(self, model: RoadsightNet, device: torch.device, rate: float) -> None:
        self.model = model.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        # The stem holds the largest tensors and the most general features.
        model.backbone.stem.requires_grad_(False).eval()
        self.average = copy.deepcopy(self.model).eval()
        self.autocast = torch.autocast(device.type, torch.bfloat16, has_bfloat16(device))
        if device.type == "cpu":
            keep_slow_layers_in_float32(model)
        self.device, self.rate = device, rate
        self.first_seed = self.steps = 0
        self.elapsed_s = 0.0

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

    def step(self, batch: Batch, progress: float) -> dict[str, float]:
        """Learn from one batch; `progress` runs from 0 to 1 over the whole run."""
        self.steps += 1
        batch = batch.to(self.device)
        with self.autocast:
            predictions = self.model(batch.images)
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
        return {name: loss.item() for name, loss in losses.items()}

    def save(self, run: Path) -> None:
        """Write the checkpoint and the averaged weights, each atomically."""
        partial = run / "partial"
        state = {
            "model": self.model.state_dict(),
            "average": self.average.state_dict(),
            "optimisers": [optimiser.state_dict() for optimiser in self.optimisers],
            "rate": self.rate,
            "first_seed": self.first_seed,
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
        self.steps, self.elapsed_s = state["steps"], state["elapsed_s"]
        self.rate = state.get("rate", self.rate)
        self.first_seed = state.get("first_seed", self.first_seed)

    def _update_average(self) -> None:
        share = max(1 - AVERAGE_DECAY, 10 / (self.steps + 10))
        pairs = zip(
            self.average.state_dict().values(), self.model.state_dict().values(), strict=True
        )
        for averaged, current in pairs:
            if averaged.is_floating_point():
                averaged.lerp_(current, share)


def train(
    sets: list[LabelledSet], run: Path, minutes: float, start_from: Path | None = None
) -> None:
    """Train until the run has lasted `minutes` in all."""
    run.mkdir(parents=True, exist_ok=True)
    checkpoint = run / "checkpoint.pt"
    torch.manual_seed(0)
    cv2.setNumThreads(1)  # crops are cut in parallel already
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    trainer = Trainer(RoadsightNet(), device, FINE_TUNING_RATE if start_from else LEARNING_RATE)
    # A run that fine-tunes must not replay the batches that made its starting weights.
    trainer.first_seed = seed = zlib.crc32(start_from.read_bytes()) if start_from else 0
    if checkpoint.exists():
        trainer.resume(checkpoint)
        if start_from and trainer.first_seed != seed:
            raise SystemExit(
                f"{run} holds a run that started from other weights; name a new --run."
            )
    elif start_from:
        trainer.model.load_state_dict(load_file(start_from))
    else:
        _load_pretrained_backbone(trainer.model)

    total_s = 60 * minutes
    with ThreadPoolExecutor(torch.get_num_threads()) as workers, Progress() as bar:
        sampler = BatchSampler(sets, workers)
        task = bar.add_task("Training", total=total_s, completed=int(trainer.elapsed_s))
        recent: list[dict[str, float]] = []
        saved_at_s = trainer.elapsed_s
        while trainer.elapsed_s < total_s:
            started = time.perf_counter()
            progress = trainer.elapsed_s / total_s
            is_whole = progress > WHOLE_FRAMES_FROM or trainer.steps % WHOLE_FRAMES_EVERY == 1
            shape = WHOLE_FRAME_BATCH if is_whole else CROP_BATCH
            recent.append(
                trainer.step(sampler.draw(trainer.first_seed + trainer.steps, *shape), progress)
            )
            trainer.elapsed_s += min(time.perf_counter() - started, LONGEST_STEP_S)
            bar.update(task, completed=trainer.elapsed_s)
            if trainer.elapsed_s >= min(saved_at_s + SAVE_EVERY_S, total_s):
                trainer.save(run)
                bar.console.print(_summary(trainer, recent), soft_wrap=True)
                recent, saved_at_s = [], trainer.elapsed_s


def _load_pretrained_backbone(model: RoadsightNet) -> None:
    weights = load_file(hf_hub_download(PRETRAINED_BACKBONE, "model.safetensors"))
    renamed = {
        ("stem.bn" + key[3:] if key.startswith("bn1") else key)
        .replace("conv_stem", "stem.conv")
        .replace("bn1", "bn"): value
        for key, value in weights.items()
    }
    model.backbone.load_state_dict({key: renamed[key] for key in model.backbone.state_dict()})


def _summary(trainer: Trainer, recent: list[dict[str, float]]) -> str:
    means = (f"{name} {sum(step[name] for step in recent) / len(recent):.3f}" for name in recent[0])
    return f"{trainer.elapsed_s / 60:5.1f} min, step {trainer.steps}: " + ", ".join(means)
