"""Figures as text, metric or imperial. Files are always metric."""

from dataclasses import dataclass

ABOUT = "≈"
APPROXIMATE_FROM_SHARE, RANGE_FROM_SHARE = 0.2, 0.45


@dataclass(frozen=True)
class Units:
    length_name: str
    per_metre: float
    speed_name: str
    per_mps: float
    journey_name: str

    def length(self, metres: float, approximate: bool = False) -> str:
        value = metres * self.per_metre
        return f"{ABOUT * approximate}{value:.{int(abs(value) < 9.95)}f} {self.length_name}"

    def distance(self, metres: float, error_m: float | None, approximate: bool = False) -> str:
        """A figure, an approximate figure or a range, by its error.

        `approximate` decides for results that were stored with no error.
        """
        if error_m is None:
            return self.length(metres, approximate)
        value, error = metres * self.per_metre, error_m * self.per_metre
        if error > RANGE_FROM_SHARE * value:
            low, high = (_to_within(max(value + side * error, 0), error) for side in (-1, 1))
            return f"{low}-{high} {self.length_name}"
        sign = ABOUT * (error > APPROXIMATE_FROM_SHARE * value)
        return f"{sign}{_to_within(value, error)} {self.length_name}"

    def journey(self, metres: float) -> str:
        """In kilometres or miles."""
        return f"{metres * self.per_mps / 3600:.1f} {self.journey_name}"

    def speed(self, mps: float) -> str:
        return f"{mps * self.per_mps:.0f} {self.speed_name}"


def clock(time_s: float, digits: int = 0) -> str:
    minutes, seconds = divmod(round(time_s, digits) if digits else int(time_s), 60)
    hours, minutes = divmod(int(minutes), 60)
    before = f"{hours}:{minutes:02}" if hours else minutes
    return f"{before}:{seconds:0{3 + digits if digits else 2}.{digits}f}"


def _to_within(value: float, error: float) -> str:
    if error < 1:
        return f"{value:.1f}"
    step = 1 if error < 10 else 5
    return str(step * round(value / step))


METRIC = Units("m", 1.0, "km/h", 3.6, "km")
IMPERIAL = Units("ft", 1 / 0.3048, "mph", 3600 / 1609.344, "miles")
