"""Excerpts, their sound, hidden identities, and reports."""

import os
import shutil
import subprocess
from dataclasses import replace
from html.parser import HTMLParser

import av
import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.cli import main
from app.overlay import Style, annotate
from app.report import report_writer
from calibration import CameraError
from calibration.quantities import parse_time_s
from perception import Frame, Motion, Perceiver, SceneObject
from perception.frame import ArrayPicture
from recordings import open_source
from recordings.outputs.video_writer import INDEX_FIRST, QUICK_AND_CLEAN, VideoEncoder
from recordings.sources.base import SOUND_RATE, Sound
from tests.support import number_in, numbered_image


def test_an_excerpt_has_its_own_frames_and_its_sound_in_step(tmp_path):
    times_s = np.arange(6 * SOUND_RATE) / SOUND_RATE
    beep = np.float32(np.sin(4000 * times_s) * (abs(times_s - 4.6) < 0.1) / 2)
    sound = (Sound(n / 10, np.array([piece] * 2)) for n, piece in enumerate(np.split(beep, 60)))
    encoder = VideoEncoder(tmp_path / "in.mp4", 5, QUICK_AND_CLEAN, INDEX_FIRST, sound=sound)
    for number in range(30):
        encoder.write(numbered_image(number), number / 5)
    encoder.close()

    out = tmp_path / "out.mp4"
    span = ["--from", "0:04", "--to", "5,0"]
    main(["export", str(tmp_path / "in.mp4"), "-o", str(out), *span, "--clean", "--rotate", "0"])
    assert [number_in(each) for each in open_source(out, rotate=0).frames()] == [*range(20, 26)]
    with av.open(out) as container:
        loud_s = [f.time for f in container.decode(audio=0) if abs(f.to_ndarray()).mean() > 0.1]
    assert (loud_s[0], loud_s[-1]) == pytest.approx((0.5, 0.7), abs=0.05)


def test_times_past_the_end_are_refused_and_write_nothing(clip, tmp_path):
    with pytest.raises(SystemExit, match="no frames between those times"):
        main(["export", str(clip), "-o", str(tmp_path / "a.mp4"), "--from", "9"])
    assert not list(tmp_path.iterdir())


@given(st.integers(0, 30), st.integers(0, 59), st.integers(0, 599))
def test_times_are_read_as_a_clock_shows_them(hours, minutes, tenths):
    typed = f"{hours}:{minutes:02}:{tenths / 10:04.1f}"
    assert parse_time_s(typed) == pytest.approx(3600 * hours + 60 * minutes + tenths / 10)
    with pytest.raises(CameraError):
        parse_time_s(f"-{typed}")


def test_writing_on_a_car_is_hidden_however_weak_its_box_and_the_rest_is_untouched(demo_images):
    image = cv2.putText(
        np.full((360, 640, 3), 255, np.uint8), "AB12 CDE", (250, 240), 0, 0.5, (0, 0, 0), 2
    )
    cv2.putText(image, "AB12 CDE", (20, 40), 0, 0.5, (0, 0, 0), 2)
    car = SceneObject("car", 0.1, (200, 130, 380, 280), 8.0, 0.0)
    scene = replace(Perceiver().update(demo_images[0]), objects=(car,))
    style = Style(frozenset(), min_score=0.35, hides_identities=True)
    hidden = annotate(Frame(ArrayPicture(image)), scene, (640, 360), style)
    assert abs(np.diff(hidden[225:245, 245:330].astype(int), axis=1)).max() < 12
    assert (hidden[:100] == image[:100]).all()


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.texts = [], [], []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.texts.append(data.strip())

    def after(self, title):
        return self.texts[self.texts.index(title) + 1]


def test_a_report_totals_the_drive_and_keeps_a_name_as_text(clip, demo_images, tmp_path):
    source, base = open_source(clip), Perceiver().update(demo_images[0])
    source.name = '<script src="x">.mp4'
    with report_writer(tmp_path / "report.html", source, Style()) as write:
        for step in range(241):
            is_close = 40 <= step < 60
            scene = replace(
                base,
                motion=Motion(25.0, 0.0) if step < 200 else None,
                headway_s=0.7 if is_close else 2.0,
                events=("tailgating",) * is_close,
            )
            write(Frame(ArrayPicture(demo_images[0]), time_s=step / 2), scene)
    page = Page(tmp_path / "report.html")
    totals = [page.after(title) for title in ("Time", "Distance", "Top speed", "Too close")]
    assert totals == ["2:00", "2.5 km", "90 km/h", "0:10"]
    assert (source.name in page.texts, "script" in page.tags) == (True, False)
    assert [link[:10] for link in page.links] == ["data:image"]


def test_the_report_command_takes_a_folder_that_holds_a_drive(clip, tmp_path):
    shutil.copy(clip, tmp_path / "20240507_080512_NF.mp4")
    main(["report", str(tmp_path), "-o", str(tmp_path / "report.html")])
    assert any("2024-05-07 08:05:12" in text for text in Page(tmp_path / "report.html").texts)


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium on the PATH")
def test_a_browser_shows_markup_in_a_name_as_text(clip, tmp_path):
    video = shutil.copy(clip, tmp_path / "<img src=x onerror=document.title=1>.mp4")
    main(["report", str(video), "-o", str(tmp_path / "report.html")])
    flags = ["--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking"]
    flags += ["--disable-component-update", "--disable-sync", f"--user-data-dir={tmp_path / 'p'}"]
    flags += ["--no-sandbox"] * (os.geteuid() == 0)
    command = ["chromium", *flags, "--dump-dom", (tmp_path / "report.html").as_uri()]
    page = subprocess.run(command, capture_output=True, text=True, timeout=60).stdout
    assert ("<h1>&lt;img src=x" in page, "<title>1" in page) == (True, False)
