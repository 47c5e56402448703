import hashlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.options import PipelineOptions
from calibration import Camera
from perception.reporting import Reporter
from recordings import open_source
from recordings.sources.addresses import without_secrets
from recordings.store.camera_library import folder, save_camera


@settings(max_examples=300)
@given(
    st.text("ab@:/?#&=%", max_size=6),
    st.sampled_from(["rtsp://", "http://", "", "rtsp:/", "rtsp//", "//", " ", "/home/me/"]),
    st.sampled_from(
        [
            "me:{}@cam/live",
            "me:{}@cam/live?next=http://other",
            "cam/feed?user=me&pwd={}",
            "cam/feed?channel=1&p={}",
            "cam/user=me_password={}_channel=1",
        ]
    ),
)
def test_no_password_survives(awkward, start, address):
    assert "XYZ" not in without_secrets(start + address.format(f"XYZ{awkward}XYZ"))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("admin:s3cret@cam:554/live", "cam:554/live"),
        ("cam/video?token=s3cret", "cam/video"),
        ("rtsp://me:pw@cam/a?channel=2&pwd=1&subtype=0", "rtsp://cam/a?channel=2&subtype=0"),
        *(
            (name, name)
            for name in (
                "a@2.mp4",
                r"C:\clips\a@2.mp4",
                "take #2?.mp4",
                "monkey=1.mp4",
                "0:64x48@5",
            )
        ),
    ],
)
def test_what_is_no_secret_stays(typed, shown):
    assert without_secrets(typed) == shown


def test_a_file_keeps_a_name_that_looks_like_a_login(tmp_path):
    (path := tmp_path / "user=me.mp4").touch()
    assert without_secrets(str(path)) == str(path)


def save_for(url, name):
    save_camera(Camera(name=name, fov_deg=90), (640, 360), url and open_source(url).identity)


def camera_of(url):
    return PipelineOptions().camera_for(open_source(url), Reporter()).name


@pytest.mark.parametrize(
    "url",
    [
        "rtsp://me:{password}@cam/live?channel={number}",
        "http://cam/feed?src=door{number}&access_token={password}",
        "rtsp://cam/user=me_password={password}_channel={number}_stream=0.sdp",
        "rtsp://me:a={password}@cam{number}/live",
    ],
)
def test_each_channel_has_its_own_camera_whatever_the_password(url):
    for number in (1, 2):
        save_for(url.format(password="old", number=number), f"lens {number}")
    found = [camera_of(url.format(password="new", number=number)) for number in (1, 2, 3)]
    assert found == ["lens 1", "lens 2", Camera().name]


def test_a_camera_that_version_1_saved_serves_each_channel_until_that_gets_its_own():
    save_for(None, "before")
    link = folder() / "sources" / f"{hashlib.sha256(b'rtsp://cam/live').hexdigest()[:24]}.json"
    link.parent.mkdir()
    link.write_text(json.dumps({"version": 1, "camera": "before"}))
    url = "RTSP://me:s3cret@cam/live?channel={}"
    save_for(url.format(2), "rear")
    assert [camera_of(url.format(number)) for number in (1, 2)] == ["before", "rear"]
