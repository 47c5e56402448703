"""Reads the results that `analyze` wrote."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from calibration import Camera, CameraError, Lens
from perception.records.codecs import Record
from recordings.errors import SourceError, cause_of
from recordings.outputs.results import FORMAT, VERSION
from recordings.store.recording import MAX_LINE_BYTES


class ResultsFile:
    """Iterate it for each frame's record. A last line that was cut short is left out."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.header = next(self._records(), {})
        if self.header.get("format") != FORMAT or not isinstance(self.header.get("version"), int):
            raise SourceError(path, "it does not hold Roadsight's results")
        if self.header["version"] > VERSION:
            raise SourceError(path, "it is from a newer Roadsight; upgrade to open it")

    def __iter__(self) -> Iterator[Record]:
        return (record for record in self._records() if "frame" in record)

    @property
    def camera(self) -> Camera:
        """The lens that it was made with. The mount is in each frame's record."""
        try:
            stated = self.header["camera"]
            if stated["lens"]:
                return Camera(msgspec.convert(stated["lens"], Lens))
            return Camera(fov_deg=None if stated["approximate"] else stated["fov_deg"])
        except (KeyError, TypeError, CameraError, msgspec.ValidationError) as error:
            raise SourceError(self.path, "its header is damaged") from error

    def _records(self) -> Iterator[Record]:
        try:
            with self.path.open("rb") as file:
                for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_BYTES), b""), 1):
                    try:
                        if text := line.decode("utf-8-sig").strip():
                            yield msgspec.json.decode(text, type=dict)
                    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError) as error:
                        if number == 1 or not file.peek(1):
                            return
                        raise SourceError(self.path, f"its line {number} is damaged") from error
        except OSError as error:
            raise SourceError(self.path, cause_of(error)) from error
