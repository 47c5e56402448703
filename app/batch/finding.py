"""From what the user typed to a list of sources, each with a name for its outputs."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace
from pathlib import Path

from recordings.errors import SourceError, cause_of
from recordings.opening import DEMO, is_live_name
from recordings.sources.addresses import without_secrets
from recordings.sources.drives.parts import Part
from recordings.sources.video.file import VIDEO_SUFFIXES
from recordings.store.recording import recording_folder

MAX_SOURCES = 200_000  # a fleet's month of one-minute files


@dataclass(frozen=True)
class Found:
    source: str  # "demo" or an absolute path, so that a worker anywhere opens the same
    name: Path  # relative, and with no suffix of its own
    failure: str | None = None  # why it cannot be opened or searched, if that is known already
    after: str | None = None  # the source that it may follow on from, as the next file of a drive


def find_sources(typed: Sequence[str], recursive: bool, outputs: Set[Path]) -> list[Found]:
    """A tree keeps its layout. `outputs` are folders that must not be searched."""
    found: dict[str, Found] = {}  # by real path, so that nothing is analysed twice
    for text in typed:
        if is_live_name(text):
            cause = "a camera or stream cannot be one of several, and needs -o to name a file"
            raise SourceError(without_secrets(text), cause)
        path, safe = Path(os.path.abspath(text)), without_secrets(text)
        if safe != text:  # an address without its scheme
            name = re.sub(r"\W+", "-", safe)
            found[safe] = Found(safe, Path(name or "-"), "no such file or directory")
        elif text == DEMO:
            found[text] = Found(text, Path(text))
        elif recursive and os.path.isdir(path) and not _is_recording(path):
            for each in _walk(path, path if len(typed) == 1 else path.parent, outputs):
                found.setdefault(os.path.realpath(each.source), each)
                if len(found) > MAX_SOURCES:
                    raise SourceError(path, f"it holds over {MAX_SOURCES:,} videos")
        else:
            name = path.name if os.path.isdir(path) else path.stem
            found.setdefault(os.path.realpath(path), Found(str(path), Path(name)))
    if not found:
        raise SourceError(", ".join(typed), "there are no videos in it")
    return _told_apart(_in_series(list(found.values())))


def _in_series(sources: list[Found]) -> list[Found]:
    """Each with the one before it in its folder and its camera's series of names."""
    last: dict[object, str] = {}
    after = {}
    for path in sorted((Path(each.source) for each in sources), key=lambda path: Part(path).place):
        series = path.parent, re.sub(r"\d+", "#", path.name)
        after[str(path)], last[series] = last.get(series), str(path)
    return [replace(each, after=after.get(each.source)) for each in sources]


def _walk(top: Path, base: Path, outputs: Set[Path]) -> Iterator[Found]:
    failures: list[OSError] = []
    for parent, folders, files in os.walk(top, onerror=failures.append):
        folder = Path(parent)
        if _is_recording(folder):
            folders.clear()
            yield Found(parent, folder.relative_to(base))
            continue
        folders[:] = sorted(
            name
            for name in folders
            if name[0] != "." and Path(os.path.realpath(folder / name)) not in outputs
        )
        for path in (folder / name for name in sorted(files) if name[0] != "."):
            if path.suffix.lower() in VIDEO_SUFFIXES:
                yield Found(str(path), path.relative_to(base).with_suffix(""))
    for failure in failures:
        yield Found(failure.filename, Path(Path(failure.filename).name), cause_of(failure))


def _is_recording(folder: Path) -> bool:
    return os.access(folder, os.X_OK) and recording_folder(folder) is not None


def _told_apart(sources: list[Found]) -> list[Found]:
    """Those that would share a name get their suffix back; if need be, their folders too."""

    def clashing() -> list[int]:
        counts = Counter(str(each.name).casefold() for each in sources)
        return [i for i, each in enumerate(sources) if counts[str(each.name).casefold()] > 1]

    for index in clashing():
        each = sources[index]
        sources[index] = replace(each, name=each.name.with_name(Path(each.source).name))
    if paths := {index: Path(os.path.abspath(sources[index].source)) for index in clashing()}:
        common = os.path.commonpath([path.parent for path in paths.values()])
        for index, path in paths.items():
            sources[index] = replace(sources[index], name=path.relative_to(common))
    return sources
