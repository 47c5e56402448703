"""Writes outputs so that no input is replaced, and no half-written file looks complete."""

import os
from collections.abc import Iterable, Iterator, Set
from contextlib import contextmanager, suppress
from pathlib import Path

import av

from recordings.errors import OutputError, cause_of


def check_outputs(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    """Refuse an output that is an input, under any name, or that is named twice."""
    protected = {_identity(path) for path in inputs}
    claimed = set()
    for path in outputs:
        identity = _identity(path)
        if identity in protected:
            raise OutputError(path, "it is one of the inputs")
        if identity in claimed:
            raise OutputError(path, "two outputs have that name")
        claimed.add(identity)


@contextmanager
def staged(path: Path) -> Iterator[Path]:
    """A hidden file to write, which takes the place of `path` only if the block succeeds."""
    if path.is_dir():
        raise OutputError(path, "it is a folder")
    if path.exists() and not path.is_file():  # a pipe or a device must be written, not replaced
        yield path
        return
    target = path.resolve()
    partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
    try:
        with writing(path):
            target.parent.mkdir(parents=True, exist_ok=True)
            partial.touch()
        yield partial
        with writing(path):
            partial.replace(target)
    finally:
        with suppress(OSError):
            partial.unlink()


def remove_partials(paths: Set[Path]) -> None:
    """Clear away what killed runs have left of these outputs."""
    for folder in {path.parent for path in paths}:
        for partial in folder.glob(".*.*.partial"):
            if folder / partial.name[1:].rsplit(".", 2)[0] in paths:
                partial.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with staged(path) as partial, writing(path):
        partial.write_text(text, encoding="utf-8")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Report a failure inside the block as a failure to write `path`."""
    try:
        yield
    except (OSError, av.FFmpegError) as error:
        raise OutputError(path, cause_of(error)) from error


def _identity(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return path.resolve()
    return status.st_dev, status.st_ino
