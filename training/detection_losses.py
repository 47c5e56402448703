"""The losses of the detection head: whether there is an object, its box, and what else it says."""

import functools

import torch
from torch import Tensor
from torch.nn import functional

from perception.labels import CLASSES, USUAL_HEIGHT_M, USUAL_SIZE_M
from perception.networks.builtin.model import Predictions
from perception.networks.grid import STRIDES, detection_cells
from training.assignment import assign, box_iou, cells_within
from training.batches import Batch
from training.data.objects import IGNORE, Objects

# Cars outnumber everything else, and would otherwise take most of the network.
CLASS_WEIGHTS = {"person": 1.7, "traffic_light": 2.8, "traffic_sign": 2.4, "animal": 2.0}
SIDE_ON_WEIGHT = 5.0  # nearly every vehicle is seen from an end
USUAL_WEIGHT = 0.1  # a class's usual size stands in, weakly, where none was measured


def detection_losses(predictions: Predictions, batch: Batch) -> dict[str, Tensor]:
    logits, raw = predictions.class_logits, predictions.boxes.transpose(1, 2)
    height, width = batch.images.shape[1:3]
    cells = _cells(width, height, logits.device)
    centres = cells[:, :2] + raw[..., :2] * cells[:, 2:]
    halves = raw[..., 2:4].clamp(max=6).exp() * cells[:, 2:]
    boxes = torch.cat([centres - halves, centres + halves], 2)

    rows = (batch.objects.classes != IGNORE).nonzero()[:, 0]
    owners = batch.owners[rows]
    scores = logits.detach()[owners, batch.objects.classes[rows]].sigmoid()
    chosen, cell, quality = assign(batch.objects.boxes[rows], owners, scores, boxes.detach(), cells)
    rows, owners = rows[chosen], owners[chosen]
    objects = batch.objects.rows(rows)
    value_losses = _value_losses(predictions, objects, (owners, slice(None), cell), quality)
    quality = quality * ~objects.is_loose
    total = quality.sum().clamp(min=len(logits))

    target = torch.zeros_like(logits)
    target[owners, objects.classes, cell] = quality
    is_region = (batch.objects.classes == IGNORE) | batch.objects.is_loose
    ignored = logits.new_zeros(len(logits), len(cells)).index_add_(
        0, batch.owners, (cells_within(batch.objects.boxes, cells) & is_region[:, None]).float()
    )
    ignored[owners, cell] = objects.is_loose.float()
    judged = batch.labelled_classes[:, :, None] & (ignored == 0)[:, None]
    class_weights = _by_class(logits.device)[0]
    class_loss = functional.binary_cross_entropy_with_logits(
        logits, target, judged * class_weights[:, None], reduction="sum"
    )

    found, truth = boxes[owners, cell], objects.boxes
    # The edge term keeps pulling where boxes do not overlap and IoU has no gradient.
    sides = (truth[:, 2:] - truth[:, :2]).repeat(1, 2)
    box_loss = 1 - box_iou(found, truth) + 0.5 * ((found - truth).abs() / (sides + 4)).mean(1)
    return {
        "class": class_loss / total,
        "box": (box_loss * quality * class_weights[objects.classes]).sum() / total,
        "signal": _signal_loss(predictions.signal_logits, batch),
        "twins": _twin_loss((found - truth) / sides, quality, rows, batch),
    } | value_losses


def weighted_mean(values: Tensor, weights: Tensor) -> Tensor:
    return (values * weights).sum() / weights.sum().clamp(min=1)


def directions(angles_rad: Tensor) -> Tensor:
    """(N, 4), as in `Predictions.viewing_angle`."""
    doubled = 2 * angles_rad
    return torch.stack([angles_rad.cos(), angles_rad.sin(), doubled.cos(), doubled.sin()], 1)


def choice_loss(logits: Tensor, choices: Tensor, weights: Tensor | float = 1.0) -> Tensor:
    error = functional.cross_entropy(logits, choices, ignore_index=IGNORE, reduction="none")
    return weighted_mean(error, weights * (choices != IGNORE))


def _value_losses(
    predictions: Predictions,
    objects: Objects[Tensor],
    at: tuple[Tensor, slice, Tensor],
    quality: Tensor,
) -> dict[str, Tensor]:
    """`at` picks each object's cell."""
    _, usual_heights_m, usual_sizes_m = _by_class(quality.device)
    wanted = directions(objects.viewing_angles_rad.nan_to_num())
    error = functional.smooth_l1_loss(
        predictions.viewing_angle[at], wanted, reduction="none", beta=0.05
    )
    rarity = 1 + (SIDE_ON_WEIGHT - 1) * wanted[:, 1] ** 2
    return {
        "height": _size_loss(
            predictions.log_height[at],
            objects.heights_m[:, None],
            usual_heights_m[objects.classes, None],
            quality,
        ),
        "size": _size_loss(
            predictions.log_size[at], objects.sizes_m, usual_sizes_m[objects.classes], quality
        ),
        "angle": weighted_mean(
            error.sum(1), quality * rarity * objects.viewing_angles_rad.isfinite()
        ),
    }


def _signal_loss(logits: Tensor, batch: Batch) -> Tensor:
    """At the cell in the middle of each light."""
    objects = batch.objects
    columns, rows = ((objects.boxes[:, :2] + objects.boxes[:, 2:]) / 2 // STRIDES[0]).long().T
    return choice_loss(
        logits[batch.owners, :, rows, columns], objects.signals, objects.classes != IGNORE
    )


def _size_loss(log_size: Tensor, measured_m: Tensor, usual_m: Tensor, quality: Tensor) -> Tensor:
    is_measured = measured_m.isfinite()
    size_m = torch.where(is_measured, measured_m, usual_m)
    trust = torch.where(is_measured, 1.0, USUAL_WEIGHT) * size_m.isfinite()
    return weighted_mean((log_size - size_m.nan_to_num(1.0).log()).abs(), trust * quality[:, None])


def _twin_loss(edge_errors: Tensor, quality: Tensor, rows: Tensor, batch: Batch) -> Tensor:
    """How far an object's two boxes differ. Each cell has an error, and its object's row."""
    totals = quality.new_zeros(len(batch.owners)).index_add(0, rows, quality)
    shares = quality / totals[rows].clamp(min=1e-6)
    errors = totals.new_zeros(len(totals), 4).index_add(0, rows, shares[:, None] * edge_errors)
    first, second = errors[batch.twins]
    # An object that either view has barely found says nothing of where its edges are.
    return weighted_mean((first - second).abs().sum(1), totals[batch.twins].amin(0))


# Constants are kept on their device, since copying one there waits for all its work.
@functools.lru_cache(maxsize=8)
def _cells(width: int, height: int, device: torch.device) -> Tensor:
    return torch.from_numpy(detection_cells(width, height)).to(device)


@functools.cache
def _by_class(device: torch.device) -> tuple[Tensor, ...]:
    tables = (
        [CLASS_WEIGHTS.get(name, 1.0) for name in CLASSES],
        [USUAL_HEIGHT_M.get(name, torch.nan) for name in CLASSES],
        [USUAL_SIZE_M.get(name, (torch.nan,) * 3) for name in CLASSES],
    )
    return tuple(torch.tensor(table, device=device) for table in tables)
