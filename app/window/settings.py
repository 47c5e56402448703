"""What the window remembers between runs."""

import os
from pathlib import Path

import platformdirs
from PySide6.QtCore import QByteArray, QSettings

from app.options import Thresholds
from perception.assessment.warnings import SENSITIVITY_RANGE
from recordings.sources.addresses import without_secrets
from recordings.sources.streams import STREAM_URL

VERSION = 1
MOST_RECENT = 8


class Settings:
    def __init__(self) -> None:
        path = platformdirs.user_config_path("roadsight", appauthor=False) / "window.ini"
        self._store = QSettings(str(path), QSettings.Format.IniFormat)
        self._store.setValue("version", VERSION)

    def flag(self, key: str, default: bool) -> bool:
        return bool(self._store.value(key, default, bool))

    def text(self, key: str) -> str:
        return str(self._store.value(key, "", str))

    def blob(self, key: str) -> QByteArray:
        value = self._store.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    def put(self, key: str, value: object) -> None:
        self._store.setValue(key, value)

    def save(self) -> None:
        self._store.sync()

    @property
    def thresholds(self) -> Thresholds:
        usual = Thresholds()
        return Thresholds(
            self._number("min_score", usual.min_score, (0.0, 1.0)),
            self._number("sensitivity", usual.sensitivity, SENSITIVITY_RANGE),
        )

    @property
    def recent(self) -> list[str]:
        """Absolute paths and stream addresses, newest first."""
        return self.text("recent").split("\n") if self.text("recent") else []

    def add_recent(self, source: str | Path) -> None:
        if isinstance(source, str) and STREAM_URL.match(source.strip()):
            entry = without_secrets(source.strip())
        elif os.path.exists(source):
            entry = os.path.abspath(source)
        else:
            return
        self.put(
            "recent",
            "\n".join([entry, *(each for each in self.recent if each != entry)][:MOST_RECENT]),
        )

    def _number(self, key: str, default: float, limits: tuple[float, float]) -> float:
        value = float(str(self._store.value(key, default, float)))
        return value if limits[0] <= value <= limits[1] else default
