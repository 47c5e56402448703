"""What every engine offers."""

from dataclasses import dataclass
from typing import Protocol

from calibration.arrays import Array


@dataclass(frozen=True)
class EngineInfo:
    name: str
    device: str
    precision: str

    def __str__(self) -> str:
        return f"{self.name} {self.precision} on {self.device}"


class Engine(Protocol):
    @property
    def info(self) -> EngineInfo: ...

    def run(self, batch: Array) -> list[Array]:
        """The model's outputs, which the caller may keep. A new input shape is slow once."""
