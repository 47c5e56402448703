"""A recording: a folder with the clean video, its results and its camera. See docs/formats.md."""

import bisect
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import cv2
import msgspec

from calibration import CameraError, read_camera
from perception import Frame, Scene
from recordings.errors import SourceError
from recordings.records import Record, scene_from
from recordings.source import Source
from recordings.video import VideoFile

FORMAT, VERSION, SUFFIX = "roadsight-recording", 1, ".roadsight"
MANIFEST, VIDEO, RESULTS, CAMERA = "recording.json", "video.mp4", "results.jsonl", "camera.yaml"
MAX_LINE_BYTES = 2**20  # a crowded frame with its maps takes about 40 KB
TIME_TOLERANCE_S = 2e-5  # the video counts time in 90,000ths of a second


def recording_folder(path: Path) -> Path | None:
    """The recording that `path` is, or whose manifest it is."""
    folder = path.parent if path.name == MANIFEST else path
    return folder if (folder / MANIFEST).is_file() else None


class Recording(Source):
    """Its frames are those with both a picture and results: a crash may leave more of either."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.name, self.identity = folder.resolve().name, str(folder.resolve())
        self.files = tuple(folder / name for name in (MANIFEST, VIDEO, RESULTS, CAMERA))
        with (folder / MANIFEST).open("rb") as file:
            manifest = self._parse(file.read(MAX_LINE_BYTES), MANIFEST)
        if manifest.get("format") != FORMAT or not isinstance(manifest.get("version"), int):
            raise SourceError(folder, f"its {MANIFEST} is not a recording's")
        if manifest["version"] > VERSION:
            raise SourceError(folder, "it is from a newer Roadsight; upgrade to open it")
        with (folder / RESULTS).open("rb") as file:
            self.header = self._record_after(file, 0)
            last = self._record_after(file, self._last_line_at(file))
        if "time_s" not in last:
            raise SourceError(folder, "it was stopped before its first frame")
        self.camera = read_camera(folder / CAMERA)
        self._video = VideoFile(folder / VIDEO, self.name)
        self._last_s = self._time_of(last)
        self.duration_s = min(self._video.duration_s or self._last_s, self._last_s) or None
        self.frame_count = last["frame"] + 1 if isinstance(last.get("frame"), int) else None

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        for frame in self._video.frames(min(start_s, self._last_s + TIME_TOLERANCE_S)):
            if (frame.time_s or 0.0) > self._last_s + TIME_TOLERANCE_S:
                return
            yield frame

    def replay(self, start_s: float = 0.0) -> Iterator[tuple[Frame, Scene]]:
        """Each frame with its stored Scene. The results are bisected on disk, not loaded."""
        with (self._folder / RESULTS).open("rb") as file:
            offset = None
            for frame in self.frames(start_s):
                earliest_s = (frame.time_s or 0.0) - TIME_TOLERANCE_S
                if offset is None:
                    offset = self._offset_of(file, earliest_s)
                record = self._record_after(file, offset)
                offset = file.tell()
                if abs(self._time_of(record) - (frame.time_s or 0.0)) > TIME_TOLERANCE_S:
                    raise SourceError(
                        self._folder, f"its results do not match its video at {frame.time_s:.2f} s"
                    )
                try:
                    scene = scene_from(record, self.camera)
                except (CameraError, KeyError, TypeError, ValueError, cv2.error) as error:
                    raise SourceError(
                        self._folder, f"its results are damaged at {frame.time_s:.2f} s"
                    ) from error
                yield frame, scene

    def warnings(self) -> Iterator[tuple[float, tuple[str, ...]]]:
        """The time of each frame that has warnings, with them."""
        with (self._folder / RESULTS).open("rb") as file:
            while (line := file.readline(MAX_LINE_BYTES)).endswith(b"\n"):
                if b'"warnings":["' in line:
                    record = self._parse(line, RESULTS)
                    yield self._time_of(record), tuple(record["warnings"])

    def _offset_of(self, file: BinaryIO, time_s: float) -> int:
        def time_after(offset: int) -> float:
            record = self._record_after(file, offset)
            return self._time_of(record) if record else float("inf")

        return bisect.bisect_left(range(file.seek(0, 2)), time_s, lo=1, key=time_after)

    def _record_after(self, file: BinaryIO, offset: int) -> Record:
        """The first whole line that starts at or after a byte offset; empty if there is none."""
        file.seek(max(offset - 1, 0))
        if offset:
            file.readline(MAX_LINE_BYTES)
        line = file.readline(MAX_LINE_BYTES)
        if len(line) == MAX_LINE_BYTES:
            raise SourceError(
                self._folder, f"a line of its results is over {MAX_LINE_BYTES // 2**20} MB"
            )
        return self._parse(line, RESULTS) if line.endswith(b"\n") else {}

    @staticmethod
    def _last_line_at(file: BinaryIO) -> int:
        start = file.seek(max(file.seek(0, 2) - 2 * MAX_LINE_BYTES, 0))
        tail = file.read()
        return start + tail.rfind(b"\n", 0, max(tail.rfind(b"\n"), 0)) + 1

    def _time_of(self, record: Record) -> float:
        if not isinstance(record.get("time_s"), int | float):
            raise SourceError(self._folder, f"its {RESULTS} is damaged")
        return float(record["time_s"])

    def _parse(self, text: bytes, file_name: str) -> Record:
        try:
            return msgspec.json.decode(text, type=dict)
        except (msgspec.DecodeError, RecursionError, UnicodeDecodeError) as error:
            raise SourceError(self._folder, f"its {file_name} is damaged") from error
