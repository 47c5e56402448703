"""Reads the GPS points inside a video through ExifTool, which knows each maker's format."""

import shutil
import subprocess
from collections import defaultdict
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec

from perception.frame import Fix
from recordings.sources.gps.logs import MPS_PER_KNOT
from recordings.sources.gps.track import Point

TAGS = (
    "GPSSpeed",
    "GPSSpeedRef",
    "GPSLatitude",
    "GPSLongitude",
    "GPSDateTime",
    "GPSMeasureMode",
    "SampleTime",
)
MPS_PER_UNIT = {"K": 1 / 3.6, "M": 0.44704, "N": MPS_PER_KNOT}
GIVE_UP_AFTER_S = 15.0


def find_exiftool() -> str | None:
    return shutil.which("exiftool")


def read_embedded(video: Path) -> list[Point]:
    """Empty without ExifTool."""
    if not (program := find_exiftool()):
        return []
    # The third level reads a whole file, which only a transport stream needs.
    level = "-ee3" if video.suffix.lower() == ".ts" else "-ee"
    command = [
        program,
        level,
        "-n",
        "-json",
        "-G3",
        *(f"-{tag}" for tag in TAGS),
        str(video.absolute()),
    ]
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=GIVE_UP_AFTER_S
        )
        return points_in(msgspec.json.decode(done.stdout, type=tuple[dict[str, Any]])[0])
    except OSError, subprocess.TimeoutExpired, msgspec.DecodeError, UnicodeDecodeError:
        return []


def points_in(tags: dict[str, Any]) -> list[Point]:
    """Each key is a sample's name and a tag's, as in `Doc7:GPSSpeed`."""
    samples: dict[str, dict[str, Any]] = defaultdict(dict)
    for key, value in tags.items():
        sample, _, tag = key.rpartition(":")
        samples[sample][tag] = value
    points = []
    for name, each in samples.items():
        with suppress(KeyError, TypeError, ValueError):
            speed_mps = float(each["GPSSpeed"]) * MPS_PER_UNIT[each.get("GPSSpeedRef", "K")]
            fix = Fix(speed_mps, float(each["GPSLatitude"]), float(each["GPSLongitude"]))
            if each.get("GPSMeasureMode") != 0:  # or the receiver had no fix
                points.append(Point(_time_of(name, each), fix))
    return points


def _time_of(name: str, sample: dict[str, Any]) -> datetime | float:
    if "SampleTime" in sample:
        return float(sample["SampleTime"])
    if "GPSDateTime" in sample:
        return datetime.fromisoformat(str(sample["GPSDateTime"]).replace(":", "-", 2))
    return int(name.removeprefix("Doc")) - 1.0  # a dashcam takes one a second
