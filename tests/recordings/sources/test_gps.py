"""GPS logs, their place on a video's timeline, and what they do for speed and the lens."""

import functools
import json
import operator
from datetime import datetime, timedelta

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import roadsight
from app.cli import main
from perception.frame import Fix
from perception.motion.gps import GpsCheck
from perception.scene import Motion
from recordings import SourceError, open_source
from recordings.sources.gps.embedded import points_in
from recordings.sources.gps.logs import read_log
from recordings.sources.gps.track import GpsTrack, Point
from tests.recordings.sources.videos import write_numbered

START = datetime(2024, 5, 7, 6, 5, 10)


def nmea(knots, stamp=""):
    lines = []
    for second, speed in enumerate(knots):
        time = START + timedelta(seconds=second)
        body = f"GPRMC,{time:%H%M%S}.00,A,5130.6000,N,00007.2000,W,{speed},90,{time:%d%m%y},,,A"
        lines.append(f"{stamp}${body}*{functools.reduce(operator.xor, body.encode()):02X}\r\n")
    return "".join(lines)


def gpx(speed_mps, seconds):
    """Due north, with no stated speeds."""
    points = "".join(
        f'<trkpt lat="{48 + speed_mps * second / 111_195:.8f}" lon="11.5">'
        f"<time>{START + timedelta(seconds=second):%Y-%m-%dT%H:%M:%SZ}</time></trkpt>"
        for second in range(seconds)
    )
    return f'<?xml version="1.0"?><gpx version="1.1"><trk><trkseg>{points}</trkseg></trk></gpx>'


@pytest.mark.parametrize("stamp", ["", "[1715061910000]"])
def test_a_log_beside_a_video_gives_each_frame_its_fix(tmp_path, stamp):
    video = write_numbered(tmp_path / "a.mp4")
    (tmp_path / "a.NMEA").write_text(nmea([10, 20, 30], stamp) + "$GPRMC,garbled*00\n")
    fix = next(open_source(video, rotate=0).frames(1.2)).fix
    assert fix == pytest.approx((22 * 1852 / 3600, 51.51, -0.12))


def test_gpx_with_no_speeds_gets_them_from_its_positions(tmp_path):
    (tmp_path / "a.gpx").write_text("\n" + gpx(25, 4), "utf-8-sig")
    assert [e.fix.speed_mps for e in read_log(tmp_path / "a.gpx")] == pytest.approx([25] * 4, 0.01)


def test_a_bad_log_is_refused_if_it_was_named_and_only_noted_if_it_was_found(tmp_path):
    video = write_numbered(tmp_path / "a.mp4")
    (tmp_path / "a.gpx").write_text("<gpx><trk>")
    with pytest.raises(SourceError, match="GPX is damaged"):
        open_source(video, gps=tmp_path / "a.gpx")
    assert "from the picture" in open_source(video, rotate=0).notices[0]


@given(st.integers(-48, 56), st.integers(0, 400))
def test_a_longer_log_is_lined_up_in_any_time_zone(quarter_hours, early_s):
    points = [Point(START + timedelta(seconds=s), Fix(s / 10, 0, 0)) for s in range(500)]
    filmed_at = START + timedelta(minutes=15 * quarter_hours, seconds=early_s)
    assert GpsTrack.of(points, filmed_at, 60).at(30).speed_mps == pytest.approx(3 + early_s / 10)


def test_speed_is_unknown_in_a_tunnel():
    track = GpsTrack([0, 1, 20, 21], [Fix(10, 0, 0)] * 4)
    assert [bool(track.at(time_s)) for time_s in (0.5, 1.5, 10, 21.9, 23)] == [1, 1, 0, 1, 0]


def test_exiftool_s_samples_are_read_in_their_units():
    place = {"GPSLatitude": 50, "GPSLongitude": 30}
    samples = {
        "Doc1": place | {"GPSSpeed": 36, "GPSDateTime": "2024:05:07 06:05:10.00Z"},
        "Doc2": place | {"GPSSpeed": 10, "GPSSpeedRef": "M", "SampleTime": 1},
        "Doc3": place | {"GPSSpeed": 99, "GPSMeasureMode": 0, "SampleTime": 2},
        "Doc4": {"SampleTime": 3},
        "Doc5": place | {"GPSSpeed": 72},
        "Doc5-1": place | {"GPSSpeed": 72},
    }
    tags = {f"{name}:{tag}": v for name, sample in samples.items() for tag, v in sample.items()}
    assert [each.fix.speed_mps for each in points_in(tags)] == pytest.approx([10, 4.4704, 20])


@pytest.mark.parametrize(("seen_mps", "taken"), [(23.0, (20.0, "gps")), (0.0, (0.0, "picture"))])
def test_gps_gives_the_speed_unless_the_picture_keeps_contradicting_it(seen_mps, taken):
    check = GpsCheck()
    for _ in range(30):
        motion = check.update(Motion(seen_mps, 0.0), Fix(20.0, 0, 0), 0.1, 0.1)
    assert (motion.speed_mps, motion.from_) == taken


def test_positions_are_written_only_when_asked_for(clip, tmp_path):
    (tmp_path / "log.nmea").write_text(nmea([44, 44]))
    for name, extra in (("a.jsonl", []), ("a.html", []), ("b.jsonl", ["--location"])):
        main(
            [
                "export",
                str(clip),
                "--gps",
                str(tmp_path / "log.nmea"),
                "-o",
                str(tmp_path / name),
                *extra,
            ]
        )
    hidden, shown = (roadsight.read_results(tmp_path / name) for name in ("a.jsonl", "b.jsonl"))
    assert (hidden[0]["motion"]["from"], "location" in hidden[0]) == ("gps", False)
    assert shown[0]["location"] == {"latitude_deg": 51.51, "longitude_deg": -0.12}
    assert "Route" not in (tmp_path / "a.html").read_text()


def test_gps_teaches_a_lens_that_a_straight_road_does_not(data, tmp_path):
    folder = data / "val" / "drive_highway"
    label = json.loads((folder / "labels.jsonl").read_text().splitlines()[0])
    (tmp_path / "a.gpx").write_text(gpx(label["speed_mps"], 7))
    _, scene = next(roadsight.analyze(folder / "video.mp4", gps=tmp_path / "a.gpx"))
    lens = scene.lens_summary
    assert np.abs(lens.focal_px / label["focal_px"] - 1) < 0.1 < lens.focal_error < 0.3
