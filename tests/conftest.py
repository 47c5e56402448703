import os
import signal
import threading
import time
from itertools import islice

import cv2
import pytest
from hypothesis import settings

from recordings import open_source
from recordings.outputs.video_writer import video_writer
from recordings.sources.cameras import CameraDevice
from tests.support import SHARED

os.environ["QT_QPA_PLATFORM"] = "offscreen"
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored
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
    # Windows ignores HOME and XDG_*. The window's QSettings is a file in one of these folders.
    windows = (f"WIN_PD_OVERRIDE_{kind}" for kind in ("LOCAL_APPDATA", "MYVIDEO", "MYPICTURES"))
    for name in ("HOME", "USERPROFILE", *windows):
        monkeypatch.setenv(name, str(home))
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


@pytest.fixture(scope="session")
def braking(tmp_path_factory):
    """3.2 s of the demo at 10 frames a second, in which a collision warning begins."""
    path = tmp_path_factory.mktemp("braking") / "braking.mp4"
    demo = open_source("demo")
    step = round(demo.frame_count / demo.duration_s / 10)
    with video_writer(path, 10) as write:
        for index, frame in enumerate(islice(demo.frames(22.5), 0, 32 * step, step)):
            write(frame.picture.to_array((640, 360), "bgr"), index / 10)
    return path


@pytest.fixture
def stills(demo_images, tmp_path):
    folder = tmp_path / "stills"
    folder.mkdir()
    for name in ("2.png", "10.jpg", "straße 道.webp"):
        cv2.imencode(name[name.rindex(".") :], demo_images[0])[1].tofile(folder / name)
    return folder


@pytest.fixture
def readers_end_by_themselves(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield
    for thread in threading.enumerate():
        if thread.name == "live-reader":
            thread.join(8)
            assert not thread.is_alive()


@pytest.fixture
def webcam(monkeypatch, demo_images):
    """Stands in for OpenCV's capture, at 100 frames a second. One at a time can hold it."""

    class Webcam:
        plugged_in_as, asked_for, holder, release_takes_s = 0, [], None, 0

        def __init__(self, number, backend):
            self._number = number
            Webcam.holder = Webcam.holder or self

        def isOpened(self):  # noqa: N802
            return self._number == Webcam.plugged_in_as and Webcam.holder is self

        def set(self, setting, value):
            self.asked_for.append(value)

        def read(self):
            time.sleep(0.01)
            return self.isOpened(), demo_images[0].copy()

        def release(self):
            if Webcam.holder is self:
                time.sleep(Webcam.release_takes_s)
                Webcam.holder = None

    monkeypatch.setattr(cv2, "VideoCapture", Webcam)
    monkeypatch.setattr("recordings.sources.cameras.BACKEND", cv2.CAP_V4L2)
    monkeypatch.setattr(
        "recordings.sources.cameras.list_cameras",
        lambda: [CameraDevice(Webcam.plugged_in_as, "C920")] * (Webcam.plugged_in_as is not None),
    )
    return Webcam
