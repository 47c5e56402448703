"""Keeps what was learned of a camera's lens for the next time that it is opened."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec

from calibration.arrays import Size
from calibration.lens_doubt import LensDoubt
from calibration.lens_learning import LearnedLens
from recordings.errors import OutputError
from recordings.outputs.staging import write_text
from recordings.store.camera_library import path_for


class _Kept(msgspec.Struct):
    version: Literal[1]
    focal: float
    barrel: float
    deviation: float


class StoredLenses:
    """A `LensMemory`. All that it holds can be learned again, so it never fails."""

    def __init__(self, camera_identity: str) -> None:
        self._identity = camera_identity

    def recall(self, size: Size) -> LearnedLens | None:
        try:
            kept = msgspec.json.decode(self._path(size).read_bytes(), type=_Kept)
        except OSError, msgspec.DecodeError:
            return None
        return LearnedLens(kept.focal, kept.barrel, LensDoubt("learned", kept.deviation))

    def keep(self, size: Size, lens: LearnedLens) -> None:
        kept = _Kept(1, *map(float, (lens.focal, lens.barrel, lens.doubt.deviation)))
        with suppress(OSError, OutputError):
            write_text(self._path(size), msgspec.json.encode(kept).decode())

    def _path(self, size: Size) -> Path:
        return path_for("lenses", f"{self._identity}:{size}")
