"""A file is looked through, so that its first frame has the lens that the rest reveals."""

from concurrent.futures import CancelledError
from datetime import datetime

import cv2
import numpy as np
import pytest
from PIL import ExifTags, Image

import roadsight
from app.options import PipelineOptions
from app.session.analysis import Analysis, look_through
from calibration import Camera
from perception import Perceiver
from perception.reporting import Reporter
from recordings import open_source
from recordings.outputs.video_writer import video_writer
from recordings.schema.lines import frame_record, scene_from
from recordings.sources.sampling import TASK, sample_frames
from recordings.sources.video.card_names import filmed_at
from tests.support import fisheye, numbered_image, poles_through

LENS = fisheye((640, 360), 120)


def first_of(path, **options):
    return next(roadsight.analyze(path, rotate=0, **options))


def test_the_first_frame_has_the_learned_lens_and_stored_results_keep_it(tmp_path):
    with video_writer(tmp_path / "wide.mp4", 1) as write:
        write(np.full((360, 640, 3), 90, np.uint8), 0)
        for second in (1, 2):
            write(cv2.cvtColor(poles_through(LENS, second), cv2.COLOR_GRAY2BGR), second)
    frame, scene = first_of(tmp_path / "wide.mp4")
    record = frame_record(frame, scene, with_maps=True)
    assert (record["lens"]["from"], record["lens"]["fov_deg"]) == (
        "learned",
        pytest.approx(120, abs=8),
    )
    assert scene_from(record, Camera()).lens.horizontal_fov_deg == pytest.approx(
        scene.lens.horizontal_fov_deg, abs=0.1
    )


def test_a_given_field_of_view_stands_but_a_contradiction_is_pointed_out(tmp_path, caplog):
    cv2.imwrite(str(tmp_path / "wide.png"), poles_through(LENS, 0))
    _, scene = first_of(tmp_path / "wide.png", fov=50)
    assert scene.lens_summary.fov_deg == pytest.approx(50)
    assert ["fisheye lens of 1" in each for each in caplog.messages] == [True]
    first_of(tmp_path / "wide.png", fov=92)  # a pinhole of the same focal length
    assert len(caplog.messages) == 1


@pytest.mark.parametrize(("taken", "focal_35mm"), [((4000, 3000), 26), ((4000, 2250), None)])
def test_a_photo_s_tag_counts_unless_it_was_cropped(tmp_path, taken, focal_35mm):
    exif, tag = Image.Exif(), ExifTags.Base
    exif[ExifTags.IFD.Exif] = dict(
        zip(
            (tag.FocalLengthIn35mmFilm, tag.ExifImageWidth, tag.ExifImageHeight),
            (26, *taken),
            strict=True,
        )
    )
    Image.new("RGB", (64, 48)).save(tmp_path / "a.jpg", exif=exif)
    assert next(open_source(tmp_path / "a.jpg").frames()).focal_35mm == focal_35mm


def test_a_long_file_is_sampled_in_stretches_all_through(tmp_path):
    with video_writer(tmp_path / "long.mp4", 2) as write:
        for index in range(256):
            write(numbered_image(index), index / 2)
    times_s = [
        frame.time_s for frame in sample_frames(open_source(tmp_path / "long.mp4", rotate=0))
    ]
    assert {time_s // 16 for time_s in times_s} == set(range(8))
    assert len(times_s) < 80


def test_closing_the_source_ends_the_look(clip):
    class Impatient(Reporter):
        def progress(self, task, share):
            return task != TASK

    with pytest.raises(CancelledError):
        Analysis(open_source(clip), PipelineOptions(), Impatient()).prepare()


def test_a_real_fisheye_photo_is_read_by_its_tag(data):
    _, photo = first_of(data / "boards" / "gopro_wide" / "GOPR0032.jpg")
    assert (photo.lens_summary.from_, photo.lens.fx) == ("file", pytest.approx(563.7, rel=0.05))


def film(path, image, size=LENS.size):
    with video_writer(path, 1) as write:
        for second in range(2):
            write(cv2.resize(cv2.cvtColor(image, cv2.COLOR_GRAY2BGR), size), second)
    return path


def test_a_card_s_files_share_what_one_taught_and_no_other_video_does(tmp_path):
    def origin(name, image, **options):
        return first_of(film(tmp_path / name, image, **options))[1].lens_summary.from_

    poles, plain = poles_through(LENS, 1), np.full((360, 640), 90, np.uint8)
    (tmp_path / "other").mkdir()
    assert origin("2024_0507_080512_001F.mp4", poles) == origin("1_001.mp4", poles) == "learned"
    assert origin("2024_0507_080612_002F.mp4", plain) == "learned"
    for name in ("2024_0507_080612_002R.mp4", "other/2024_0507_080612_002F.mp4", "1_002.mp4"):
        assert origin(name, plain) == "assumed", name
    assert origin("2024_0507_080712_003F.mp4", plain, size=(480, 360)) == "assumed"


@pytest.mark.parametrize(
    ("name", "is_stamped"),
    [
        ("20240507_080512_NF.mp4", True),
        ("NO20240507-080512-000123F.MP4", True),
        ("240507_080512_001_FH.MP4", True),
        ("2024-05-07_08-05-12-front.mp4", True),
        ("GRMN0001.MP4", False),
        ("123456_789012.mp4", False),
    ],
)
def test_a_dashcam_s_name_gives_the_time(name, is_stamped):
    assert filmed_at(name) == (datetime(2024, 5, 7, 8, 5, 12) if is_stamped else None)


def test_the_picture_is_offered_before_the_look_is_over(clip):
    previews = []
    with Perceiver() as perceiver:
        look_through(open_source(clip), perceiver, Reporter(), previews.append)
    assert [frame.time_s for frame in previews] == [0]
