"""The training loop. It runs for a set time, and resumes from its checkpoint."""

import itertools
import math
import threading
import time
import zlib
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from rich.progress import Progress
from safetensors.torch import load_file
from torch import Tensor

from perception.networks.builtin.model import RoadsightNet
from perception.networks.grid import INPUT_SIZE
from training.batches import BatchSampler, BatchShape
from training.data.labelled_set import LabelledSet
from training.data.labels import DataError
from training.inheriting import inherit, pretrained_backbone
from training.learner import Learner
from training.loading import Order, batches
from training.precision import training_device
from training.trainer import Trainer

LEARNING_RATE, FINE_TUNING_RATE = 1.2e-3, 7e-4
# Crops near objects teach more per pixel; whole frames match what inference sees.
CROPS = BatchShape((480, 288), street_mosaics=0.4, photo_mosaics=0.04, twins=0.14, photo_factor=0.8)
WIDE = BatchShape(INPUT_SIZE, photo_mosaics=0.04, twins=0.05, photo_factor=0.55)
SQUARE = BatchShape((640, 640), photo_mosaics=0.1, twins=0.05, photo_factor=2.2)
SHAPES, LAST_SHAPES = (CROPS, WIDE, CROPS, SQUARE, WIDE), (WIDE, SQUARE, WIDE, CROPS, WIDE)
LAST_FROM = 0.85
BATCH_PIXELS = {"cpu": 1_660_000, "cuda": 17_500_000}
# Layers this small share out badly, so on a CPU several batches are learned at once. Each one's
# gradient is a step stale for every other, which limits them.
MOST_LEARNERS = 3
SAVE_EVERY_S = 60.0
TICK_S = 0.2
LONGEST_TICK_S = 3.0  # any more was spent suspended, and is not taken from the schedule


def train(
    sets: list[LabelledSet],
    run: Path,
    minutes: float,
    start_from: Path | None = None,
    rate: float | None = None,
    favour: Mapping[str, float] = {},
) -> None:
    """Train until the run has lasted `minutes` in all."""
    checkpoint, sampler = run / "checkpoint.pt", BatchSampler(sets, favour)
    first_seed = _settle_start(run, start_from)
    torch.manual_seed(0)
    torch.backends.cudnn.benchmark = True
    device = training_device()
    model = RoadsightNet().to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    if not checkpoint.exists():
        inherit(model, load_file(start_from) if start_from else pretrained_backbone(), sampler)
    trainer = Trainer(model, device, rate or (FINE_TUNING_RATE if start_from else LEARNING_RATE))
    if checkpoint.exists():
        trainer.resume(checkpoint)
    _Loop(trainer, sampler, first_seed, 60 * minutes).run(run)


class _Loop:
    """Learners step in threads of their own; the caller's keeps the time, saves and reports."""

    def __init__(
        self, trainer: Trainer, sampler: BatchSampler, first_seed: int, total_s: float
    ) -> None:
        self._trainer, self._sampler, self._total_s = trainer, sampler, total_s
        self._seeds = itertools.count(first_seed + trainer.steps)
        self._recent: list[dict[str, Tensor]] = []
        self._over = threading.Event()

    def run(self, folder: Path) -> None:
        if self._progress >= 1:
            return
        cores = torch.get_num_threads()
        count = min(cores, MOST_LEARNERS) if self._trainer.device.type == "cpu" else 1
        with ThreadPoolExecutor(count, "learner", torch.set_num_threads, (cores // count,)) as pool:
            learning = [pool.submit(self._learn) for _ in range(count)]
            try:
                self._keep_time(folder)
            finally:
                self._over.set()
        torch.set_num_threads(cores)
        for each in learning:
            each.result()
        self._trainer.save(folder)

    @property
    def _progress(self) -> float:
        return min(self._trainer.elapsed_s / self._total_s, 1.0)

    def _keep_time(self, folder: Path) -> None:
        trainer = self._trainer
        saved_at_s, ticked = trainer.elapsed_s, time.perf_counter()
        with Progress() as bar:
            task = bar.add_task("Training", total=self._total_s, completed=int(trainer.elapsed_s))
            while self._progress < 1 and not self._over.wait(TICK_S):
                before, ticked = ticked, time.perf_counter()
                trainer.elapsed_s += min(ticked - before, LONGEST_TICK_S)
                bar.update(task, completed=trainer.elapsed_s)
                if trainer.elapsed_s >= saved_at_s + SAVE_EVERY_S and self._recent:
                    recent, self._recent, saved_at_s = self._recent, [], trainer.elapsed_s
                    trainer.save(folder)
                    bar.console.print(_summary(trainer, recent), soft_wrap=True)

    def _learn(self) -> None:
        trainer = self._trainer
        try:
            learner = Learner(trainer.model, trainer.device)
            for batch in batches(self._sampler, self._orders(), trainer.device):
                losses = trainer.step(learner, batch, self._progress)
                self._recent.append(losses)
                if self._over.is_set():
                    break
        finally:
            self._over.set()

    def _orders(self) -> Iterator[Order]:
        for seed in self._seeds:
            shapes = LAST_SHAPES if self._progress > LAST_FROM else SHAPES
            shape = shapes[seed % len(shapes)]
            count = round(BATCH_PIXELS[self._trainer.device.type] / math.prod(shape.size))
            yield seed, count, shape


def _settle_start(run: Path, start_from: Path | None) -> int:
    """The run's first seed: fine-tuning must not replay the batches that made its weights."""
    run.mkdir(parents=True, exist_ok=True)
    seed, kept = zlib.crc32(start_from.read_bytes()) if start_from else 0, run / "first-seed"
    if not (run / "checkpoint.pt").exists():
        kept.write_text(str(seed))
    elif not kept.exists() or (start_from and int(kept.read_text()) != seed):
        raise DataError(f"{run} holds a run that started from other weights; name a new --run.")
    return int(kept.read_text())


def _summary(trainer: Trainer, recent: list[dict[str, Tensor]]) -> str:
    means = (
        f"{name} {torch.stack([each[name] for each in recent]).mean():.3f}" for name in recent[0]
    )
    return f"{trainer.elapsed_s / 60:5.1f} min, step {trainer.steps}: " + ", ".join(means)
