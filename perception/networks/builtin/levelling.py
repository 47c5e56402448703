"""Puts each kind of object's own best threshold at one score, so that one setting suits them all.

The network's scores are shifted as logits, which keeps their order within a class and size.
"""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, Self

import msgspec
import numpy as np

from calibration.arrays import Array
from perception.errors import ModelError
from perception.labels import CLASSES
from perception.thresholds import DEFAULT_MIN_SCORE

ROAD_LOGIT_BETWEEN = (-3.5, -2.0)  # from plainly no road to perhaps one, as in fog
TALL_BETWEEN = (0.12, 0.2)  # shares of the picture's height


@dataclass(frozen=True)
class Thresholds:
    """Raw scores by class, fitted at export."""

    by_class: dict[str, tuple[float, float]]  # for a small object, and for a tall one
    without_road: dict[str, tuple[float, float]] = field(default_factory=dict)  # as in a room
    version: Literal[1] = 1

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            return msgspec.json.decode(path.read_bytes(), type=cls)
        except (OSError, msgspec.DecodeError) as error:
            raise ModelError(
                f"{path.parent} holds no export of this release; see docs/training.md."
            ) from error

    def write(self, path: Path) -> None:
        path.write_bytes(msgspec.json.encode(self) + b"\n")

    def level(
        self, scores: Array, classes: Array, height_shares: Array, road_logit: float
    ) -> Array:
        on_road, off_road = self._odds_factors[:, classes]
        share = np.interp(road_logit, ROAD_LOGIT_BETWEEN, (0, 1))
        small, tall = (off_road * (on_road / off_road) ** share).T
        raised = scores * small * (tall / small) ** np.interp(height_shares, TALL_BETWEEN, (0, 1))
        return raised / (raised + 1 - scores)

    def least_raw(self, score: float) -> float:
        """No raw score under this is levelled to `score`."""
        return score / (score + (1 - score) * self._most_raised)

    @cached_property
    def _odds_factors(self) -> Array:
        tables = (self.by_class, self.by_class | self.without_road)
        raw = np.array(
            [[t.get(name, (DEFAULT_MIN_SCORE,) * 2) for name in CLASSES] for t in tables]
        )
        return DEFAULT_MIN_SCORE / (1 - DEFAULT_MIN_SCORE) * (1 - raw) / raw

    @cached_property
    def _most_raised(self) -> float:
        return float(self._odds_factors.max())
