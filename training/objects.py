"""The labelled objects of a picture or a batch, as arrays."""

from collections.abc import Iterable
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from calibration.arrays import Array

Values = TypeVar("Values")  # arrays or tensors


class Objects(NamedTuple, Generic[Values]):
    """A row for each. A new field rides through crops and batches to the loss by itself."""

    boxes: Values  # x0, y0, x1, y1
    classes: Values
    heights_m: Values  # distance x box height / focal length; NaN where not measured

    def rows(self, which: Any) -> "Objects[Values]":
        return Objects(*(field[which] for field in self))  # type: ignore[index]


def joined(parts: Iterable[Objects[Array]]) -> Objects[Array]:
    return Objects(*map(np.concatenate, zip(*parts, strict=True)))
