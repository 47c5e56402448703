"""Keeps a device fed with batches."""

import os
import sys
from collections.abc import Iterable, Iterator

import cv2
import torch
from torch.utils.data import DataLoader, Dataset

from training.batches import Batch, BatchSampler, BatchShape

Order = tuple[int, int, BatchShape]  # the arguments of `BatchSampler.draw`


class _Draws(Dataset[Batch]):
    def __init__(self, sampler: BatchSampler) -> None:
        self._sampler = sampler

    def __getitem__(self, order: Order) -> Batch:
        return self._sampler.draw(*order)


def batches(
    sampler: BatchSampler, orders: Iterable[Order], device: torch.device
) -> Iterator[Batch]:
    """A GPU is fed by a process on each spare core. A CPU has none to spare."""
    has_gpu = device.type != "cpu"
    cv2.setNumThreads(1)
    workers = (os.cpu_count() or 1) - 1 if has_gpu else 0
    loader = DataLoader(
        _Draws(sampler),
        None,
        sampler=orders,
        num_workers=workers,
        pin_memory=has_gpu,
        # Any other way of starting them would copy the pictures in memory to each.
        multiprocessing_context="fork" if workers and sys.platform == "linux" else None,
    )
    return iter(loader)
