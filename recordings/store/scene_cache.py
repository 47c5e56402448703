"""The Scenes of the frames that have been analysed, so that coming back shows the same."""

import sqlite3
import threading

import msgspec

from calibration import Camera
from perception import Frame, Scene
from recordings.schema.lines import frame_record, scene_from

MOST_FRAMES = 200_000  # about two hours, in 2 to 4 GB of temporary disk


class SceneCache:
    """On disk, so that memory does not grow with the drive. Any thread may use it."""

    def __init__(self, camera: Camera) -> None:
        self._camera, self._lock = camera, threading.Lock()
        # SQLite makes a nameless database a temporary file, and deletes it even after a crash.
        self._database = sqlite3.connect("", check_same_thread=False, isolation_level=None)
        self._database.executescript(
            "PRAGMA journal_mode = OFF; CREATE TABLE scenes (time_us INTEGER UNIQUE, record BLOB)"
        )

    def get(self, frame: Frame) -> Scene | None:
        with self._lock:
            row = self._database.execute(
                "SELECT record FROM scenes WHERE time_us = ?", [_key(frame)]
            ).fetchone()
        return row and scene_from(msgspec.json.decode(row[0]), self._camera)

    def put(self, frame: Frame, scene: Scene) -> None:
        record = msgspec.json.encode(frame_record(frame, scene, with_maps=True))
        with self._lock:
            try:
                row = self._database.execute(
                    "INSERT OR REPLACE INTO scenes VALUES (?, ?)", [_key(frame), record]
                ).lastrowid
                self._database.execute(
                    "DELETE FROM scenes WHERE rowid <= ?", [(row or 0) - MOST_FRAMES]
                )
            except sqlite3.OperationalError:
                return  # a full disk: this frame is analysed again if the user comes back to it

    def close(self) -> None:
        self._database.close()


def _key(frame: Frame) -> int:
    return round(frame.due_s * 1e6)
