"""Writes outputs so that nothing is lost, and no half-written file looks complete."""

import itertools
import os
import re
import shutil
import stat
from collections.abc import Callable, Iterable, Iterator, Set
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Self

import av

from perception.reporting import Reporter
from recordings.errors import OutputError, cause_of

STANDARD_STREAMS = {"-": 1, "/dev/stdout": 1, "/dev/stderr": 2}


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


class Staging:
    """Files that are written under hidden names, and take their places if the block succeeds.

    They do so in the reverse of the order in which they were added, so the first vouches for the
    rest. One that is worth keeping but cannot take its place gets a name beside it, and a note on
    the error says which.
    """

    def __init__(
        self,
        may_replace: Callable[[Path], bool] = lambda _: True,
        reporter: Reporter | None = None,
    ) -> None:
        """An earlier file that may not be replaced is set aside."""
        self.keeps_unfinished = False  # for what cannot be made again, such as a camera's results
        self._may_replace, self._reporter = may_replace, reporter or Reporter()
        self._files: list[tuple[Path, Path, Path]] = []

    def add(self, path: Path) -> Path:
        """The name to write under."""
        if is_stream(path):
            return path
        with writing(path):
            earlier = check_replaceable(path)
            target = Path(os.path.realpath(path))
            partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
            target.parent.mkdir(parents=True, exist_ok=True)
            partial.touch()
        self._files.append((path, partial, target))
        if earlier:
            _inherit_access(partial, earlier)
        return partial

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        if error and not self.keeps_unfinished:
            for _, partial, _ in self._files:
                with suppress(OSError):
                    partial.unlink()
            return
        failure, kept = error, []
        for path, partial, target in reversed(self._files):
            if error and os.path.lexists(target):  # a failed run leaves an earlier file as it was
                kept.append(_keep_beside(partial, target))
                continue
            try:
                self._put_in_place(path, partial, target)
                kept.append(target)
            except OutputError as refusal:
                failure = failure or refusal
                kept.append(_keep_beside(partial, target))
        if failure and (names := [str(path) for path in reversed(kept) if os.path.exists(path)]):
            failure.add_note(f"What was written is kept in {', '.join(names)}.")
        if failure and not error:
            raise failure

    def _put_in_place(self, path: Path, partial: Path, target: Path) -> None:
        with writing(path):
            # Or a power cut may leave neither file. Not every file system can do it.
            with suppress(OSError), partial.open("r+b") as file:
                os.fsync(file.fileno())
            if target.exists() and not self._may_replace(target):
                set_aside(target, self._reporter)
            partial.replace(target)


@contextmanager
def staged(path: Path) -> Iterator[Path]:
    """A hidden file to write, which takes the place of `path` only if the block succeeds."""
    with Staging() as staging:
        yield staging.add(path)


@contextmanager
def staged_folder(folder: Path) -> Iterator[Path]:
    """As `staged`, for a folder that is new or empty. Nothing is ever replaced."""
    with writing(folder):
        if os.path.lexists(folder) and (not folder.is_dir() or any(folder.iterdir())):
            raise OutputError(folder, "it exists already; name a new or an empty folder")
        is_new = not folder.exists()
        partial = folder / f".{os.getpid()}.partial"
        partial.mkdir(parents=True)
    try:
        yield partial
        with writing(folder):
            for each in list(partial.iterdir()):
                each.rename(folder / each.name)
    finally:
        shutil.rmtree(partial, ignore_errors=True)
        if is_new:
            with suppress(OSError):  # unless it has been filled
                folder.rmdir()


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


def is_stream(path: Path) -> bool:
    """A pipe, a device or a file that the shell has opened must be written, not replaced."""
    is_special = os.path.exists(path) and not (path.is_file() or path.is_dir())
    return is_special or _descriptor(path) is not None


def open_output(path: Path) -> BinaryIO:
    """Opening /dev/stdout by its name would empty a file that the shell is appending to."""
    descriptor = _descriptor(path)
    return open(path if descriptor is None else os.dup(descriptor), "wb")


def check_replaceable(path: Path) -> os.stat_result | None:
    """The status of the file that is there, if there is one."""
    with writing(path):
        try:
            status = path.stat()
        except FileNotFoundError:
            return None
    if stat.S_ISDIR(status.st_mode):
        raise OutputError(path, "it is a folder")
    # Renaming would not ask; and to root, every file is writable.
    if not (status.st_mode & 0o222 and os.access(path, os.W_OK)):
        raise OutputError(path, "it is read-only")
    return status


def set_aside(path: Path, reporter: Reporter) -> None:
    with writing(path):
        kept = path.rename(old_name(path))
    reporter.notice(f"{path} was made from something else, and is now {kept.name}.")


def old_name(path: Path) -> Path:
    return _first_free(path.with_name(f"{path.name}.{n}.old") for n in itertools.count(1))


def remove_partials(paths: Set[Path]) -> None:
    """Clear away what killed runs left before these outputs were made. A newer one is in use."""
    for folder in {path.parent for path in paths}:
        for partial in folder.glob(".*.*.partial"):
            path = folder / partial.name[1:].rsplit(".", 2)[0]
            with suppress(OSError):
                if path in paths and partial.stat().st_mtime <= path.stat().st_mtime:
                    partial.unlink()


def _keep_beside(partial: Path, target: Path) -> Path:
    spares = (target.with_stem(f"{target.stem}-{n}") for n in itertools.count(2))
    try:
        return partial.rename(_first_free(spares))
    except OSError:
        return partial


def _first_free(names: Iterable[Path]) -> Path:
    return next(name for name in names if not os.path.lexists(name))


def _inherit_access(partial: Path, earlier: os.stat_result) -> None:
    """As far as this user and the file system allow."""
    with suppress(OSError):
        partial.chmod(stat.S_IMODE(earlier.st_mode))
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(partial, -1, earlier.st_gid)
            os.chown(partial, earlier.st_uid, -1)


def _descriptor(path: Path) -> int | None:
    if numbered := re.fullmatch(r"/(?:dev|proc/self)/fd/(\d{1,9})", path.as_posix()):
        return int(numbered[1])
    if path.as_posix() in STANDARD_STREAMS:
        return STANDARD_STREAMS[path.as_posix()]
    is_link = os.path.islink(path) and os.path.exists(path)  # and so not a loop of them
    return _descriptor(path.parent / path.readlink()) if is_link else None


def _identity(path: Path) -> object:
    try:
        status = os.stat(_descriptor(path) or path)
    except OSError:
        return os.path.realpath(path)
    return status.st_dev, status.st_ino
