"""A results folder's summary.json, which every batch that writes there shares."""

import itertools
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
from filelock import FileLock

from app.batch.finding import Found
from app.batch.stamps import digest_of_ends, stamp_in
from app.batch.summary import Outcome, results_name
from perception.records.codecs import as_text
from perception.reporting import Reporter
from recordings import OutputError
from recordings.outputs.staging import set_aside, write_text, writing
from recordings.store.recording import CONTENTS, recording_folder

SUMMARY, FORMAT, VERSION = "summary.json", "roadsight-summary", 1


class _Heading(msgspec.Struct):
    format: str
    version: int


class _Summary(_Heading):
    sources: list[Outcome]


@dataclass(frozen=True)
class Ledger:
    folder: Path
    reporter: Reporter

    @contextmanager
    def claiming(self, sources: list[Found]) -> Iterator[list[Found]]:
        """The sources under names that no other source holds here, listed as pending after."""
        with self._entries() as entries:
            holders = {each.name.casefold(): each for each in entries.values() if self._holds(each)}
            wanted = {_folded(each.name) for each in sources}
            named = []
            for found in sources:
                spares = (Path(f"{found.name}-{n}") for n in itertools.count(2))
                name = next(
                    name
                    for name in itertools.chain(
                        [found.name], (each for each in spares if _folded(each) not in wanted)
                    )
                    if self._may_take(found, holders.get(_folded(name)))
                )
                named.append(replace(found, name=name))
            yield named

            names = {_folded(each.name) for each in named}
            paths = {as_text(each.source) for each in named}
            for key, entry in list(entries.items()):
                if entry.name.casefold() in names or (entry.source in paths and not entry.results):
                    del entries[key]
            entries |= _keyed(Outcome.of(each, "pending") for each in named)

    def record(self, outcomes: Iterable[Outcome]) -> None:
        with self._entries() as entries:
            entries |= _keyed(outcomes)

    def _holds(self, entry: Outcome) -> bool:
        is_awaited = entry.status == "pending" and os.path.exists(entry.source)
        return is_awaited or os.path.exists(self.folder / results_name(entry.name))

    def _may_take(self, found: Found, holder: Outcome | None) -> bool:
        """A source that has moved, as a card does between drive letters, keeps its results."""
        if holder is None or holder.source == as_text(found.source):
            return True
        path, stamp = Path(found.source), stamp_in(self.folder / results_name(holder.name))
        with suppress(OSError):
            recording = recording_folder(path)
            files = [recording / name for name in CONTENTS] if recording else [path]
            return all(map(Path.is_file, files)) and digest_of_ends(files) == stamp.source
        return False

    @contextmanager
    def _entries(self) -> Iterator[dict[tuple[str, str], Outcome]]:
        """To change, while no other batch can."""
        path, lock = self.folder / SUMMARY, self.folder / f".{SUMMARY}.lock"
        with writing(path), FileLock(lock):
            try:
                entries = _keyed(self._read(path))
                yield entries
                content = msgspec.json.encode(_Summary(FORMAT, VERSION, [*entries.values()]))
                write_text(path, msgspec.json.format(content.decode()) + "\n")
            finally:
                with suppress(OSError):  # FileLock makes it anew for whoever is waiting
                    lock.unlink()

    def _read(self, path: Path) -> list[Outcome]:
        if not path.is_file():
            return []
        content = path.read_bytes()
        with suppress(msgspec.DecodeError, RecursionError, UnicodeError):
            heading = msgspec.json.decode(content, type=_Heading)
            if heading.format == FORMAT and heading.version > VERSION:
                raise OutputError(path, "it is from a newer Roadsight; upgrade to add to it")
            if heading.format == FORMAT:
                return msgspec.json.decode(content, type=_Summary).sources
        set_aside(path, self.reporter)
        return []


def _keyed(outcomes: Iterable[Outcome]) -> dict[tuple[str, str], Outcome]:
    return {(each.source, each.name): each for each in outcomes}


def _folded(name: Path) -> str:
    return as_text(name.as_posix()).casefold()
