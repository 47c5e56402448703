"""The loss of each head. Anything unlabelled is masked, never taken as empty."""

import torch
from torch import Tensor
from torch.nn import functional

from perception.labels import CLASSES, USUAL_HEIGHT_M, WEATHERS
from perception.networks.builtin.model import Predictions
from perception.networks.grid import detection_cells
from training.assignment import assign, box_iou, cells_within
from training.batches import Batch
from training.dataset import IGNORE

WEIGHTS = {
    "class": 1.0,
    "box": 4.5,
    "twins": 2.2,
    "height": 1.5,
    "lane": 2.0,
    "drivable": 1.0,
    "depth": 4.0,
    "tags": 0.2,
}
# Cars outnumber everything else, and would otherwise take most of the network.
CLASS_WEIGHTS = {"person": 1.6, "traffic_light": 1.8, "traffic_sign": 2.4}
USUAL_HEIGHT_WEIGHT = 0.1  # a class's usual height stands in, weakly, where none was measured
# Putting something further away than it is, is the worse mistake; missing a pole for the trees
# behind it, the worst.
TOO_FAR_WEIGHTS = (1.15, 4.0)
LANE_CROSS_ENTROPY_GAIN = 8.0  # paint covers about 2% of a picture


def head_losses(predictions: Predictions, batch: Batch) -> dict[str, Tensor]:
    """Weighted losses by name; their sum is the training loss."""
    log_ratio = predictions.log_depth - batch.log_depth[..., 0]
    too_far = (TOO_FAR_WEIGHTS[0] * log_ratio.detach().exp()).clamp(*TOO_FAR_WEIGHTS)
    depth_error = torch.maximum(too_far * log_ratio, -log_ratio)
    weather, time_of_day = predictions.tag_logits.tensor_split([len(WEATHERS)], dim=1)
    losses = _detection_losses(predictions, batch) | {
        "lane": _lane_loss(predictions.lane_logits, batch.lanes),
        "drivable": _mask_loss(predictions.drivable_logits, batch.drivable),
        "depth": _weighted_mean(depth_error, batch.log_depth[..., 1]),
        "tags": _tag_loss(weather, batch.tags[:, 0]) + _tag_loss(time_of_day, batch.tags[:, 1]),
    }
    return {name: WEIGHTS[name] * loss for name, loss in losses.items()}


def _detection_losses(predictions: Predictions, batch: Batch) -> dict[str, Tensor]:
    logits, raw = predictions.class_logits, predictions.boxes.transpose(1, 2)
    height, width = batch.images.shape[1:3]
    cells = torch.from_numpy(detection_cells(width, height)).to(logits.device)
    centres = cells[:, :2] + raw[..., :2] * cells[:, 2:]
    halves = raw[..., 2:4].clamp(max=6).exp() * cells[:, 2:]
    boxes = torch.cat([centres - halves, centres + halves], 2)

    counts = batch.objects.classes != IGNORE
    objects, owners = batch.objects.rows(counts), batch.owners[counts]
    classes = objects.classes
    scores = logits.detach()[owners, classes].sigmoid()
    chosen, cell, quality = assign(objects.boxes, owners, scores, boxes.detach(), cells)
    objects, owners, classes = objects.rows(chosen), owners[chosen], classes[chosen]
    total = quality.sum().clamp(min=len(logits))

    target = torch.zeros_like(logits)
    target[owners, classes, cell] = quality
    ignored = logits.new_zeros(len(logits), len(cells)).index_add_(
        0, batch.owners[~counts], cells_within(batch.objects.boxes[~counts], cells).float()
    )
    ignored[owners, cell] = 0
    judged = batch.labelled_classes[:, :, None] & (ignored == 0)[:, None]
    class_weights = logits.new_tensor([CLASS_WEIGHTS.get(name, 1.0) for name in CLASSES])
    class_loss = functional.binary_cross_entropy_with_logits(
        logits, target, judged * class_weights[:, None], reduction="sum"
    )

    found, truth = boxes[owners, cell], objects.boxes
    # The edge term keeps pulling where boxes do not overlap and IoU has no gradient.
    sides = (truth[:, 2:] - truth[:, :2]).repeat(1, 2)
    box_loss = 1 - box_iou(found, truth) + 0.5 * ((found - truth).abs() / (sides + 4)).mean(1)
    rows = counts.nonzero()[chosen, 0]

    usual_m = logits.new_tensor([USUAL_HEIGHT_M.get(name, torch.nan) for name in CLASSES])[classes]
    is_measured = objects.heights_m.isfinite()
    height_m = torch.where(is_measured, objects.heights_m, usual_m)
    trust = torch.where(is_measured, 1.0, USUAL_HEIGHT_WEIGHT) * height_m.isfinite()
    height_error = (raw[owners, cell, 4] - height_m.nan_to_num(1.0).log()).abs()
    return {
        "class": class_loss / total,
        "box": (box_loss * quality * class_weights[classes]).sum() / total,
        "twins": _twin_loss((found - truth) / sides, quality, rows, batch),
        "height": _weighted_mean(height_error, trust * quality),
    }


def _twin_loss(edge_errors: Tensor, quality: Tensor, rows: Tensor, batch: Batch) -> Tensor:
    """How far an object's two boxes differ. Each cell has an error, and its object's row."""
    totals = quality.new_zeros(len(batch.owners)).index_add(0, rows, quality)
    shares = quality / totals[rows].clamp(min=1e-6)
    errors = totals.new_zeros(len(totals), 4).index_add(0, rows, shares[:, None] * edge_errors)
    first, second = errors[batch.twins]
    # An object that either view has barely found says nothing of where its edges are.
    return _weighted_mean((first - second).abs().sum(1), totals[batch.twins].amin(0))


def _lane_loss(logits: Tensor, labels: Tensor) -> Tensor:
    target, weight = labels.unbind(-1)
    found = logits.sigmoid() * weight
    dice = (2 * (found * target).sum() + 1) / ((found**2).sum() + (target**2).sum() + 1)
    return 1 - dice + LANE_CROSS_ENTROPY_GAIN * _mask_loss(logits, labels)


def _mask_loss(logits: Tensor, labels: Tensor) -> Tensor:
    target, weight = labels.unbind(-1)
    error = functional.binary_cross_entropy_with_logits(logits, target, reduction="none")
    return _weighted_mean(error, weight)


def _tag_loss(logits: Tensor, tags: Tensor) -> Tensor:
    return functional.cross_entropy(logits, tags, ignore_index=IGNORE, reduction="none").mean()


def _weighted_mean(values: Tensor, weights: Tensor) -> Tensor:
    return (values * weights).sum() / weights.sum().clamp(min=1)
