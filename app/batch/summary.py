"""What became of each source of a batch. docs/formats.md describes the file."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal, Self

import msgspec

from app.batch.finding import Found
from app.warning_log import WarningLog
from perception.scene import WarningName
from recordings.records import as_text
from recordings.staging import write_text

SUMMARY, FORMAT, VERSION = "summary.json", "roadsight-summary", 1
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

    @classmethod
    def of(cls, found: Found, status: Status, error: str | None = None, **figures: Any) -> Self:
        return cls(as_text(found.source), status, error and as_text(error), **figures)

    @property
    def sentence(self) -> str:
        done = "Kept" if self.status == "kept" else "Wrote"
        return self.error or f"{done} {self.results}, {self.frames} frames"


class _Object(msgspec.Struct):
    id: int | None
    label: str = msgspec.field(name="class")


class _Line(msgspec.Struct):
    time_s: float | None
    objects: list[_Object]
    warnings: list[WarningName]


def results_name(name: Path) -> str:
    return f"{name.as_posix()}.jsonl"


def summarise(found: Found, results: Path, status: Status) -> Outcome:
    """From the file itself, so that a resumed batch has the same figures."""
    labels: dict[int | None, str] = {}
    log, frames, time_s = WarningLog(), 0, None
    with results.open("rb") as file:
        file.readline()
        for line in map(msgspec.json.Decoder(_Line).decode, file):
            frames, time_s = frames + 1, line.time_s
            labels |= {each.id: each.label for each in line.objects if each.id}
            for name in line.warnings:
                log.add(name, time_s or 0.0)
    return Outcome.of(
        found,
        status,
        results=as_text(results_name(found.name)),
        frames=frames,
        duration_s=time_s,
        tracks=dict(Counter(labels.values()).most_common()),
        warnings=dict(Counter(event.name for event in log.events)),
    )


def write_summary(folder: Path, outcomes: Iterable[Outcome]) -> None:
    content = msgspec.json.encode({"format": FORMAT, "version": VERSION, "sources": [*outcomes]})
    write_text(folder / SUMMARY, msgspec.json.format(content.decode()) + "\n")
