"""A recording: a folder with the clean video, its results and its camera. See docs/formats.md."""

import bisect
import math
import os
import re
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import cv2
import msgspec

from calibration import CameraError, read_camera
from perception import Frame, Scene
from perception.records.codecs import Record
from recordings.errors import SourceError
from recordings.outputs.results import MODEL_KEYS
from recordings.schema.lines import alerts_in, frame_from, scene_from
from recordings.sources.base import Damage, Source
from recordings.sources.video.file import VideoFile

FORMAT, VERSION, SUFFIX = "roadsight-recording", 1, ".roadsight"
MANIFEST, VIDEO, RESULTS, CAMERA = "recording.json", "video.mp4", "results.jsonl", "camera.yaml"
CONTENTS = (MANIFEST, VIDEO, RESULTS, CAMERA)
MAX_LINE_BYTES = 2**20  # a crowded frame with its maps takes about 40 KB
TIME_TOLERANCE_S = 2e-5  # the video counts time in 90,000ths of a second
CRASH_LOSES_S = 1.0  # if one file ends more than this before the other, it was damaged later
SPOILT_RESULTS = "its results are damaged"


def recording_folder(path: Path) -> Path | None:
    """The recording that `path` is, or whose manifest it is."""
    folder = path.parent if path.name == MANIFEST else path
    return folder if (folder / MANIFEST).is_file() else None


class Recording(Source):
    """Its frames are those with both a picture and results: a crash may leave more of either."""

    def __init__(self, folder: Path) -> None:
        self._folder, self.identity = folder, os.path.realpath(folder)
        self.name = Path(self.identity).name
        self.files = tuple(folder / name for name in CONTENTS)
        with (folder / MANIFEST).open("rb") as file:
            manifest = _parsed(file.read(MAX_LINE_BYTES))
        if not manifest:
            raise SourceError(folder, f"its {MANIFEST} is damaged")
        if manifest.get("format") != FORMAT or not isinstance(manifest.get("version"), int):
            raise SourceError(folder, f"its {MANIFEST} is not a recording's")
        if manifest["version"] > VERSION:
            raise SourceError(folder, "it is from a newer Roadsight; upgrade to open it")
        with (folder / RESULTS).open("rb") as file:
            first_line, last = file.readline(MAX_LINE_BYTES), _last_record(file)
        self.header = _parsed(first_line)
        if first_line and not self.header.keys() >= {"format", *MODEL_KEYS}:
            raise SourceError(folder, f"the header of its {RESULTS} is damaged")
        if last is None:
            raise SourceError(folder, f"its {RESULTS} has no frame that can be read")
        self.camera = read_camera(folder / CAMERA)
        self._video = VideoFile(folder / VIDEO, self.name)
        self._last_s: float = last["time_s"]
        self.duration_s = min(self._video.duration_s or self._last_s, self._last_s) or None
        self.frame_count = last["frame"] + 1 if isinstance(last.get("frame"), int) else None

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        reached_s = None
        for frame in self._video.frames(min(start_s, self._last_s + TIME_TOLERANCE_S)):
            if frame.due_s > self._last_s + TIME_TOLERANCE_S:
                if (end_s := self._video.duration_s or 0.0) > frame.due_s + CRASH_LOSES_S:
                    self._report(Damage("its results end early", frame.due_s, end_s))
                break
            reached_s = frame.due_s
            yield frame
        if reached_s is None:
            return
        for damage in self._video.damage:  # a torn end is judged against the results instead
            if damage.to_s is not None and damage.to_s <= reached_s + TIME_TOLERANCE_S:
                self._report(damage)
        if self._last_s > reached_s + CRASH_LOSES_S:
            self._report(Damage("it ends before its results", reached_s, self._last_s))

    def replay(self, start_s: float = 0.0) -> Iterator[tuple[Frame, Scene]]:
        """Each frame with its stored Scene. The results are bisected on disk, not loaded."""
        with (self._folder / RESULTS).open("rb") as file:
            records, record, lost_from_s, has_played = None, None, None, False
            for frame in self.frames(start_s):
                earliest_s = frame.due_s - TIME_TOLERANCE_S
                records = records or _records(file, _offset_of(file, earliest_s))
                if record is None or record["time_s"] < earliest_s:
                    record = next((each for each in records if each["time_s"] >= earliest_s), None)
                stored = self._restored(frame, record)
                if stored is None:
                    lost_from_s = frame.due_s if lost_from_s is None else lost_from_s
                    continue
                if lost_from_s is not None:
                    self._report(Damage(SPOILT_RESULTS, lost_from_s, frame.due_s))
                lost_from_s, has_played = None, True
                yield stored
        if lost_from_s is not None:
            if not has_played:
                raise SourceError(self._folder, f"{SPOILT_RESULTS} from {lost_from_s:.2f} s on")
            self._report(Damage(SPOILT_RESULTS, lost_from_s))

    def alerts(self) -> Iterator[tuple[float, tuple[str, ...]]]:
        """The time of each frame that has warnings or events, with them."""
        with (self._folder / RESULTS).open("rb") as file:
            for record in _records(file, 0, matching=rb'"(warnings|events)":\["'):
                yield record["time_s"], alerts_in(record)

    def _restored(self, frame: Frame, record: Record | None) -> tuple[Frame, Scene] | None:
        if record is None or abs(record["time_s"] - frame.due_s) > TIME_TOLERANCE_S:
            return None
        try:
            return frame_from(record, frame), scene_from(record, self.camera)
        except AttributeError, CameraError, KeyError, TypeError, ValueError, cv2.error:
            return None

    def _report(self, damage: Damage) -> None:
        if damage not in self.damage:
            self.damage.append(damage)


def _records(file: BinaryIO, offset: int, matching: bytes = b"") -> Iterator[Record]:
    """The frames' lines that start at or after a byte offset, and that can be read."""
    file.seek(max(offset - 1, 0))
    if offset:
        file.readline(MAX_LINE_BYTES)
    while line := file.readline(MAX_LINE_BYTES):
        if line.endswith(b"\n") and re.search(matching, line):
            record = _parsed(line)
            if isinstance(record.get("time_s"), int | float):
                yield record


def _offset_of(file: BinaryIO, time_s: float) -> int:
    def time_after(offset: int) -> float:
        return next((each["time_s"] for each in _records(file, offset)), math.inf)

    return bisect.bisect_left(range(file.seek(0, 2)), time_s, lo=1, key=time_after)


def _last_record(file: BinaryIO) -> Record | None:
    size, tail_bytes = file.seek(0, 2), 2**16
    while not (last := deque(_records(file, max(size - tail_bytes, 0)), 1)) and tail_bytes < size:
        tail_bytes *= 2
    return last[0] if last else None


def _parsed(text: bytes) -> Record:
    """Empty if it is damaged."""
    try:
        return msgspec.json.decode(text, type=dict)
    except msgspec.DecodeError, RecursionError, UnicodeDecodeError:
        return {}
