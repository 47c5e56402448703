"""Task-aligned assignment (Feng et al., 2021): which cells answer for which object."""

from typing import NamedTuple

import torch
from torch import Tensor

from perception.networks.grid import STRIDES

CELLS_PER_OBJECT = 8
SCORE_POWER = 0.5
IOU_POWER = 4.0


class Assignment(NamedTuple):
    """One entry for each cell that was given an object."""

    objects: Tensor
    cells: Tensor
    quality: Tensor  # the score that the cell should give, from 0 to 1


def box_iou(a: Tensor, b: Tensor) -> Tensor:
    """Element-wise IoU of (..., 4) corner boxes."""
    sides = (torch.min(a[..., 2:], b[..., 2:]) - torch.max(a[..., :2], b[..., :2])).clamp(min=0)
    shared = sides[..., 0] * sides[..., 1]
    return shared / (_area(a) + _area(b) - shared + 1e-6)


def cells_within(boxes: Tensor, cells: Tensor) -> Tensor:
    """(N, A) bool. A box smaller than a fine cell still gets the cells nearest to it."""
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    reach = ((boxes[:, 2:] - boxes[:, :2]) / 2).clamp(min=0.75 * STRIDES[0])
    return ((cells[:, 0] - centres[:, :1]).abs() < reach[:, :1]) & (
        (cells[:, 1] - centres[:, 1:]).abs() < reach[:, 1:]
    )


@torch.no_grad()
def assign(
    truth: Tensor, owners: Tensor, scores: Tensor, predicted: Tensor, cells: Tensor
) -> Assignment:
    """Match N true boxes, in pictures `owners`, to cells.

    `scores` (N, A) is each cell's score for that object's class; `predicted` is (B, A, 4).
    """
    rows, columns = cells_within(truth, cells).nonzero(as_tuple=True)
    iou = torch.zeros_like(scores)
    iou[rows, columns] = box_iou(truth[rows], predicted[owners[rows], columns]).clamp(min=1e-3)
    alignment, chosen = (scores**SCORE_POWER * iou**IOU_POWER).topk(CELLS_PER_OBJECT)
    iou = iou.gather(1, chosen)

    # A cell that several objects want goes to the one it overlaps most.
    slots = owners[:, None] * len(cells) + chosen
    best = iou.new_zeros(predicted.shape[0] * len(cells))
    best.scatter_reduce_(0, slots.flatten(), iou.flatten(), "amax")
    kept = (iou > 0) & (iou == best[slots])

    alignment, iou = alignment * kept, iou * kept
    quality = alignment / (alignment.amax(1, keepdim=True) + 1e-30) * iou.amax(1, keepdim=True)
    objects, ranks = kept.nonzero(as_tuple=True)
    return Assignment(objects, chosen[objects, ranks], quality[objects, ranks])


def _area(boxes: Tensor) -> Tensor:
    return (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])
