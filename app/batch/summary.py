"""What became of each source of a batch. docs/formats.md describes the file."""

from collections import Counter
from pathlib import Path
from typing import Any, Literal, Self

import msgspec

from app.batch.finding import Found
from app.outputs import describe_damage
from app.session.warning_log import WarningLog
from perception.records.codecs import as_text
from perception.scene import EventName, WarningName
from recordings import Damage

Status = Literal["analysed", "kept", "failed", "pending"]


class Outcome(msgspec.Struct):
    source: str
    status: Status
    error: str | None = None
    results: str | None = None  # relative to the summary
    frames: int | None = None
    duration_s: float | None = None
    tracks: dict[str, int] | None = None  # by class
    warnings: dict[str, int] | None = None  # events, by name
    damage: list[Damage] = msgspec.field(default_factory=list)
    notices: list[str] = msgspec.field(default_factory=list)
    name: str = ""  # of its outputs, without their suffix
    events: dict[str, int] | None = None  # likewise by name

    def __post_init__(self) -> None:
        self.name = self.name or (self.results or "").removesuffix(".jsonl")

    @classmethod
    def of(cls, found: Found, status: Status, error: str | None = None, **figures: Any) -> Self:
        name = as_text(found.name.as_posix())
        return cls(as_text(found.source), status, error and as_text(error), name=name, **figures)

    @property
    def report(self) -> str:
        done = "Kept" if self.status == "kept" else "Wrote"
        head = self.error or f"{done} {self.results}, {self.frames} frames"
        return "\n  ".join([head, *self.notices, *describe_damage(self.damage).splitlines()])


class _Object(msgspec.Struct):
    id: int | None
    label: str = msgspec.field(name="class")


class _Line(msgspec.Struct):
    time_s: float | None
    objects: list[_Object]
    warnings: list[WarningName]
    events: list[EventName] = msgspec.field(default_factory=list)
    frame_count: int | None = None  # these three are on the last line
    damage: list[Damage] = msgspec.field(default_factory=list)
    notices: list[str] = msgspec.field(default_factory=list)


def results_name(name: Path | str) -> str:
    return f"{Path(name).as_posix()}.jsonl"


def summarise(found: Found, results: Path, status: Status) -> Outcome:
    """From the file itself, so that a resumed batch has the same figures.

    Raises ValueError if the file is damaged or cut short.
    """
    labels: dict[int | None, str] = {}
    warnings, events, frames, line = WarningLog(), WarningLog(), 0, None
    with results.open("rb") as file:
        file.readline()
        for line in map(msgspec.json.Decoder(_Line).decode, file):
            frames += 1
            labels |= {each.id: each.label for each in line.objects if each.id}
            for log, names in ((warnings, line.warnings), (events, line.events)):
                for name in names:
                    log.add(name, line.time_s or 0.0)
    if line is None or line.frame_count != frames:
        raise ValueError("lines are missing")
    return Outcome.of(
        found,
        status,
        results=as_text(results_name(found.name)),
        frames=frames,
        duration_s=line.time_s,
        tracks=dict(Counter(labels.values()).most_common()),
        warnings=warnings.counts,
        events=events.counts,
        damage=line.damage,
        notices=line.notices,
    )
