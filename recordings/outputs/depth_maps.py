"""Depth maps as 16-bit PNG files: metres x 256."""

import os
import shutil
import struct
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import cv2
import numpy as np

from perception import Frame, Scene
from perception.reporting import Reporter
from recordings.outputs.results import SceneWriter
from recordings.outputs.staging import check_replaceable, old_name, writing

STEPS_PER_METRE = 256
# A PNG's signature and header chunk have a fixed layout.
_HEADER_BYTES, _BITS_AND_COLOUR, _GREY_16 = 33, slice(24, 26), b"\x10\0"
_SOFTWARE, _COMMENT = b"tEXtSoftware\0Roadsight", b"tEXtComment\0"


def still_depth_path(folder: Path, still_name: str) -> Path:
    return folder / f"{Path(still_name).stem}.png"


def maps_in(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.glob("[!.]*.png")) if _is_map(path)]


def comment_in_map(path: Path) -> str | None:
    """None unless Roadsight is known to have written it."""
    with path.open("rb") as file:
        file.seek(_HEADER_BYTES)
        if file.read(len(mark := _chunk(_SOFTWARE))) != mark:
            return None
        length = int.from_bytes(file.read(4))
        return file.read(4 + length).removeprefix(_COMMENT).decode("latin-1")


def write_depth_map(folder: Path, frame: Frame, scene: Scene, comment: str = "") -> None:
    steps = (scene.depth_m * STEPS_PER_METRE).round().astype(np.uint16)
    png = cv2.imencode(".png", steps)[1].tobytes()
    text = _chunk(_SOFTWARE) + _chunk(_COMMENT + comment.encode("latin-1"))
    partial = folder / f".{os.getpid()}.partial"
    try:
        partial.write_bytes(png[:_HEADER_BYTES] + text + png[_HEADER_BYTES:])
        partial.replace(_map_path(folder, frame))
    except BaseException:
        partial.unlink(missing_ok=True)
        raise


@contextmanager
def depth_writer(
    folder: Path,
    earlier: Iterable[Path],
    may_replace: Callable[[Path], bool],
    reporter: Reporter,
    comment: str = "",
) -> Iterator[SceneWriter]:
    """The `earlier` maps leave the folder before the first new one appears, so the two never mix.

    So does any other picture whose name is needed. They are deleted only if all are Roadsight's
    and each has a successor; otherwise they are kept together.
    """
    shelf, waiting = old_name(folder / f"earlier-{os.getpid()}"), list(earlier)
    for path in waiting:
        check_replaceable(path)

    def shelve(path: Path) -> None:
        shelf.mkdir(exist_ok=True)
        path.rename(shelf / path.name)

    def write(frame: Frame, scene: Scene) -> None:
        while waiting:
            shelve(waiting.pop())
        if (path := _map_path(folder, frame)).exists():
            check_replaceable(path)
            shelve(path)
        write_depth_map(folder, frame, scene, comment)

    folder.mkdir(parents=True, exist_ok=True)
    try:
        yield write
        shelved = list(shelf.glob("*"))
        if shelved and all(
            comment_in_map(path) is not None and (folder / path.name).exists() and may_replace(path)
            for path in shelved
        ):
            for path in shelved:
                with suppress(OSError):
                    shutil.copymode(path, folder / path.name)
            shutil.rmtree(shelf)
    finally:
        if shelf.exists():
            with suppress(OSError):  # the folder above may be another disk's, or another user's
                shelf = shelf.rename(old_name(folder.absolute()))
            reporter.notice(f"The earlier pictures in {folder} are now in {shelf}.")


def _map_path(folder: Path, frame: Frame) -> Path:
    return still_depth_path(folder, frame.name or f"{frame.index:06}.png")


def _is_map(path: Path) -> bool:
    if not path.is_file():
        return False
    with writing(path), path.open("rb") as file:
        header = file.read(_HEADER_BYTES)
    return header.startswith(b"\x89PNG") and header[_BITS_AND_COLOUR] == _GREY_16


def _chunk(kind_and_data: bytes) -> bytes:
    length, checksum = len(kind_and_data) - 4, zlib.crc32(kind_and_data)
    return struct.pack(">I", length) + kind_and_data + struct.pack(">I", checksum)
