"""What every engine offers, and what it is given."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from calibration.arrays import Array
from perception.networks.engines.graph import Graph
from perception.weights import Weights

SHAPES_KEPT = 3  # a folder of stills may mix a few; each compiled shape holds tens of MB


@dataclass(frozen=True)
class EngineInfo:
    name: str
    device: str
    precision: str

    def __str__(self) -> str:
        return f"{self.name} {self.precision} on {self.device}"


@dataclass(frozen=True)
class Model:
    """A network with one input."""

    graph: Graph  # ONNX
    # A typical input of a given shape, on which an engine is checked against `graph` on the CPU.
    example: Callable[[tuple[int, ...]], Array]
    # What of the outputs to compare in that check.
    digest: Callable[[list[Array]], list[Array]] = list
    weights: Weights | None = None  # the other forms, which only our own network has
    streams: int = 1  # how many inputs the CPU should work on at once, each on part of its cores


class Engine(Protocol):
    @property
    def info(self) -> EngineInfo: ...

    def run(self, batch: Array) -> list[Array]:
        """The model's outputs, which the caller may keep. A new input shape is slow once."""

    def close(self) -> None: ...
