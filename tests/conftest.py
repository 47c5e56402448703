import os
import threading
from itertools import islice

import cv2
import pytest
from hypothesis import settings

from recordings import open_source
from recordings.video_writer import video_writer
from tests.support import SHARED

os.environ["QT_QPA_PLATFORM"] = "offscreen"
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def no_leaked_threads():
    yield
    assert [t.name for t in threading.enumerate() if t.name.startswith("roadsight")] == []


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the developer's own settings, cameras or caches."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOME", str(home))
    for kind in ("VIDEOS", "PICTURES"):
        monkeypatch.delenv(f"XDG_{kind}_DIR", raising=False)
    for kind in ("CONFIG", "CACHE", "DATA"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(home / kind.lower()))
    return home


@pytest.fixture(scope="session")
def data():
    if not (SHARED / "data").is_dir():
        pytest.skip("needs the real footage in ../shared/data")
    return SHARED / "data"


@pytest.fixture(scope="session")
def demo_images():
    frames = islice(open_source("demo").frames(), 12)
    return [frame.picture.to_array((640, 360), "bgr") for frame in frames]


@pytest.fixture(scope="session")
def clip(demo_images, tmp_path_factory):
    """The demo's first 12 frames, at 640x360 and 25 a second."""
    path = tmp_path_factory.mktemp("clip") / "drive.mp4"
    with video_writer(path, 25) as write:
        for index, image in enumerate(demo_images):
            write(image, index / 25)
    return path


@pytest.fixture
def stills(demo_images, tmp_path):
    folder = tmp_path / "stills"
    folder.mkdir()
    for name in ("2.png", "10.jpg", "straße 道.webp"):
        cv2.imencode(name[name.rindex(".") :], demo_images[0])[1].tofile(folder / name)
    return folder
