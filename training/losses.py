"""The loss of each head. Anything unlabelled is masked, never taken as empty."""

import torch
from torch import Tensor
from torch.nn import functional

from perception.networks.builtin.model import Predictions
from training.batches import Batch
from training.data.objects import IGNORE
from training.detection_losses import choice_loss, detection_losses, weighted_mean

WEIGHTS = {
    "class": 1.0,
    "box": 4.5,
    "twins": 2.2,
    "height": 1.5,
    "angle": 0.7,
    "size": 1.5,
    "signal": 0.25,
    "lane": 2.0,
    "lane_kind": 0.25,
    "drivable": 1.0,
    "depth": 4.0,
    "tags": 0.2,
}
# Putting something further away than it is, is the worse mistake; missing a pole for the trees
# behind it, the worst.
TOO_FAR_WEIGHTS = (1.15, 4.0)
LANE_CROSS_ENTROPY_GAIN = 8.0  # paint covers about 2% of a picture


def head_losses(predictions: Predictions, batch: Batch) -> dict[str, Tensor]:
    """Weighted losses by name; their sum is the training loss."""
    weather, timeofday, road_in_view = batch.tags.T
    road_labels = torch.stack([road_in_view == 1, road_in_view != IGNORE], 1).float()
    losses = detection_losses(predictions, batch) | {
        "lane": _lane_loss(predictions.lane_logits, batch.lanes),
        "lane_kind": choice_loss(predictions.lane_kind_logits, batch.lane_kinds.long()),
        "drivable": _mask_loss(predictions.drivable_logits, batch.drivable),
        "depth": depth_loss(predictions.log_depth, batch.log_depth),
        "tags": (
            choice_loss(predictions.weather_logits, weather) / 2
            + choice_loss(predictions.timeofday_logits, timeofday) / 2
            + _mask_loss(predictions.road_logit[:, 0], road_labels)
        ),
    }
    return {name: WEIGHTS[name] * loss for name, loss in losses.items()}


def depth_loss(log_depth: Tensor, labels: Tensor) -> Tensor:
    log_ratio = log_depth - labels[..., 0]
    too_far = (TOO_FAR_WEIGHTS[0] * log_ratio.detach().exp()).clamp(*TOO_FAR_WEIGHTS)
    return weighted_mean(torch.maximum(too_far * log_ratio, -log_ratio), labels[..., 1])


def _lane_loss(logits: Tensor, labels: Tensor) -> Tensor:
    target, weight = labels.unbind(-1)
    found = logits.sigmoid() * weight
    dice = (2 * (found * target).sum() + 1) / ((found**2).sum() + (target**2).sum() + 1)
    return 1 - dice + LANE_CROSS_ENTROPY_GAIN * _mask_loss(logits, labels)


def _mask_loss(logits: Tensor, labels: Tensor) -> Tensor:
    target, weight = labels.unbind(-1)
    error = functional.binary_cross_entropy_with_logits(logits, target, reduction="none")
    return weighted_mean(error, weight)
