"""The Scenes of the frames that have been analysed, so that coming back shows the same."""

import sqlite3
import threading
from contextlib import suppress
from pathlib import Path

import msgspec

from calibration import Camera
from perception import Frame, Scene
from perception.records.codecs import Record
from recordings.schema.lines import frame_record, scene_from
from recordings.sources.base import SAME_TIME_S

MOST_FRAMES = 200_000  # about two hours, in 2 to 4 GB of temporary disk


class SceneCache:
    """On disk, so that memory does not grow with the drive. Any thread may use it."""

    def __init__(self, camera: Camera, file: Path | None = None) -> None:
        self.camera, self._lock = camera, threading.Lock()
        # SQLite makes a nameless database a temporary file, and deletes it even after a crash.
        self._database = sqlite3.connect(file or "", check_same_thread=False, isolation_level=None)
        if file is None:
            self._database.executescript(
                "PRAGMA journal_mode = OFF; CREATE TABLE scenes (time_s REAL UNIQUE, record BLOB)"
            )

    def get(self, frame: Frame) -> Scene | None:
        span_s = [frame.due_s - SAME_TIME_S, frame.due_s + SAME_TIME_S]
        rows = self._run("SELECT record FROM scenes WHERE time_s BETWEEN ? AND ?", *span_s)
        return scene_from(msgspec.json.decode(rows[0][0]), self.camera) if rows else None

    def put(self, frame: Frame, scene: Scene) -> None:
        self._insert(frame.due_s, frame_record(frame, scene, with_maps=True))
        self._run("DELETE FROM scenes WHERE rowid <= last_insert_rowid() - ?", MOST_FRAMES)

    def close(self) -> None:
        self._database.close()

    def _insert(self, time_s: float, record: Record) -> None:
        self._run("REPLACE INTO scenes VALUES (?, ?)", time_s, msgspec.json.encode(record))

    def _run(self, statement: str, *values: object) -> list[sqlite3.Row]:
        """On a full or failing disk it does nothing, and the frame is analysed again if need be."""
        with self._lock, suppress(sqlite3.DatabaseError):
            return self._database.execute(statement, values).fetchall()
        return []
