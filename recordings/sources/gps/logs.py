"""Reads GPX and NMEA files."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from perception.frame import Fix
from recordings.errors import SourceError, cause_of
from recordings.sources.gps.track import Point

SUFFIXES = (".gpx", ".nmea", ".gps")
MOST_BYTES = 64 * 2**20  # days of driving
MPS_PER_KNOT = 1852 / 3600
_RMC = re.compile(r"\$G[A-Z]RMC,\S+")  # some cameras put a stamp before each sentence


def logs_beside(video: Path) -> list[Path]:
    names = (video.with_suffix(case) for each in SUFFIXES for case in (each, each.upper()))
    return [path for path in names if path.is_file()][:1]


def read_log(path: Path) -> list[Point]:
    from gpxpy.gpx import GPXException  # the parsers would add 30 ms to every start

    try:
        if path.stat().st_size > MOST_BYTES:
            raise SourceError(path, f"it is over {MOST_BYTES // 2**20} MB")
        text = path.read_text("utf-8-sig", "replace")
        points = list(_gpx_points(text.strip()) if "<gpx" in text else _nmea_points(text))
    except OSError as error:
        raise SourceError(path, cause_of(error)) from error
    except (GPXException, ValueError) as error:
        raise SourceError(path, "its GPX is damaged") from error
    if not points:
        raise SourceError(path, "it has no GPX or NMEA points with times")
    return points


def _gpx_points(text: str) -> Iterator[Point]:
    import gpxpy

    for segment in (each for track in gpxpy.parse(text).tracks for each in track.segments):
        for index, point in enumerate(segment.points):
            speed_mps = (segment.get_speed(index) or 0.0) if point.speed is None else point.speed
            if point.time:
                yield Point(point.time, Fix(speed_mps, point.latitude, point.longitude))


def _nmea_points(text: str) -> Iterator[Point]:
    import pynmea2

    for sentence in _RMC.findall(text):
        with suppress(ValueError, TypeError, AttributeError):  # it is garbled, or has no fix yet
            rmc = pynmea2.parse(sentence)
            if rmc.status == "A":
                speed_mps = float(rmc.spd_over_grnd) * MPS_PER_KNOT
                yield Point(rmc.datetime, Fix(speed_mps, rmc.latitude, rmc.longitude))
