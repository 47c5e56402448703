"""Figures as text, metric or imperial. Files are always metric."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Units:
    length_name: str
    per_metre: float
    speed_name: str
    per_mps: float

    def length(self, metres: float, approximate: bool = False) -> str:
        value = metres * self.per_metre
        return f"{'~' if approximate else ''}{value:.{int(abs(value) < 9.95)}f} {self.length_name}"

    def speed(self, mps: float) -> str:
        return f"{mps * self.per_mps:.0f} {self.speed_name}"


METRIC = Units("m", 1.0, "km/h", 3.6)
IMPERIAL = Units("ft", 1 / 0.3048, "mph", 3600 / 1609.344)
