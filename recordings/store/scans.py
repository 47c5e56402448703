"""A scan: a file's Scenes in order from its start. A finished one is kept for the next time."""

import hashlib
import os
import shutil
import sqlite3
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import CancelledError
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple, Self

import msgspec
import platformdirs

import perception
from calibration import Camera
from perception.records.codecs import Record
from perception.scene import Alert
from perception.weights import Weights
from recordings.errors import OutputError
from recordings.outputs.staging import staged
from recordings.schema.lines import alerts_in
from recordings.sources.base import SAME_TIME_S, Damage
from recordings.store.scene_cache import MOST_FRAMES, SceneCache

VERSION = 1
MOST_KEPT_BYTES = 5 * 10**9
PAGES_A_STEP = 1024


class Alerted(NamedTuple):
    time_s: float
    names: tuple[Alert, ...]


class _Findings(msgspec.Struct):
    alerts: list[Alerted] = []
    damage: list[Damage] = []


class Scan(SceneCache):
    """One thread adds to it while others read. Past `MOST_FRAMES` it takes only the alerts."""

    def __init__(self, camera: Camera, file: Path | None = None) -> None:
        super().__init__(camera, file)
        self.findings, self.reached_s, self.is_over = _Findings(), -1.0, False
        self._count, self._advanced = 0, threading.Condition()

    @classmethod
    def kept(cls, camera: Camera, file: Path) -> Self | None:
        try:
            os.utime(file)  # the least lately used go first
        except OSError:
            return None
        scan = cls(camera, file)
        for reached_s, findings in scan._run("SELECT reached_s, findings FROM summary"):
            scan.findings = msgspec.json.decode(findings, type=_Findings)
            scan.reached_s, scan.is_over = reached_s, True
            return scan
        scan.close()
        return None

    def add(self, time_s: float, record: Record) -> None:
        self._count += 1
        if self._count <= MOST_FRAMES:
            self._insert(time_s, record)
        if names := alerts_in(record):
            self.findings.alerts.append(Alerted(time_s, names))
        with self._advanced:
            self.reached_s = time_s
            self._advanced.notify_all()

    def end(self) -> None:
        with self._advanced:
            self.is_over = True
            self._advanced.notify_all()

    def has_reached(self, time_s: float) -> bool:
        return self.reached_s > time_s - SAME_TIME_S

    def number_at(self, time_s: float) -> int | None:
        """The frame's, from 0."""
        span_s = time_s - SAME_TIME_S, time_s + SAME_TIME_S
        rows = self._run("SELECT rowid - 1 FROM scenes WHERE time_s BETWEEN ? AND ?", *span_s)
        return rows[0][0] if rows else None

    def wait_for(self, time_s: float) -> None:
        with self._advanced:
            self._advanced.wait_for(lambda: self.is_over or self.has_reached(time_s))

    def keep(self, file: Path, damage: list[Damage], is_cancelled: Callable[[], bool]) -> None:
        """It can always be made again, so a failure to keep it is not reported."""

        def go_on(*_: int) -> None:
            if is_cancelled():
                raise CancelledError

        self.findings.damage = list(damage)
        summary = self.reached_s, msgspec.json.encode(self.findings)
        self._run("CREATE TABLE summary AS SELECT ? AS reached_s, ? AS findings", *summary)
        with (
            suppress(OSError, OutputError, sqlite3.Error),
            staged(file) as partial,
            closing(sqlite3.connect(partial)) as copy,
        ):
            self._database.backup(copy, pages=PAGES_A_STEP, progress=go_on)
        _prune()


def scan_file(inputs: Iterable[Path], settings: object) -> Path:
    """Its name changes with the inputs, the settings' `repr`, the weights and the program."""
    program = Path(perception.__file__).parent.rglob("*.py")
    versions = [_version_of(path) for path in (*inputs, *sorted(program))]
    digest = hashlib.sha256(repr((versions, settings, Weights().name)).encode()).hexdigest()
    return _folder() / f"{digest[:32]}.{VERSION}.sqlite"


def forget_scans() -> None:
    shutil.rmtree(_folder(), ignore_errors=True)


def _folder() -> Path:
    return platformdirs.user_cache_path("roadsight", appauthor=False) / "scans"


def _version_of(path: Path) -> object:
    with suppress(OSError):
        status = path.stat()
        return path.resolve(), status.st_size, status.st_mtime_ns
    return path


def _prune() -> None:
    total_bytes = 0
    with suppress(OSError):
        for file in sorted(_folder().iterdir(), key=os.path.getmtime, reverse=True):
            total_bytes += file.stat().st_size
            if total_bytes > MOST_KEPT_BYTES:
                file.unlink()
