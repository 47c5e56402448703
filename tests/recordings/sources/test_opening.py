import av
import cv2
import numpy as np
import pillow_heif
import pytest

from recordings import Source, SourceError, open_source
from recordings.opening import DEMO_VIDEO
from recordings.outputs.video_writer import video_writer
from tests.recordings.sources.videos import write_numbered

TILES = np.kron(np.array([[0, 50, 100], [150, 200, 250]], np.uint8), np.ones((64, 64), np.uint8))


def image_of(frame):
    return frame.picture.to_array(frame.picture.size, "bgr").astype(int)


def write_video(path, images):
    with video_writer(path, 25) as write:
        for index, image in enumerate(images):
            write(np.ascontiguousarray(image), index / 25)
    return path


def test_of_two_tracks_the_first_is_read_and_the_other_can_be_chosen(tmp_path):
    path, rng = tmp_path / "two.mkv", np.random.default_rng(0)
    with av.open(path, "w") as container:
        streams = [container.add_stream("mpeg4", 25, width=w, height=64) for w in (64, 256)]
        streams[1].disposition = av.stream.Disposition.default
        for stream in streams:
            noise = rng.integers(256, size=(64, stream.codec_context.width), dtype=np.uint8)
            container.mux(
                stream.encode(av.VideoFrame.from_ndarray(noise, "gray")) + stream.encode()
            )
    first, second = open_source(path, rotate=0), open_source(path, track=2, rotate=0)
    assert [next(each.frames()).picture.size[0] for each in (first, second)] == [64, 256]
    assert "2 video tracks" in first.notices[0]
    assert second.notices == []
    assert first.identity != second.identity
    with pytest.raises(SourceError, match="no video track 3; --track must be from 1 to 2"):
        open_source(path, track=3)


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_videos_photos_and_cameras_are_turned_clockwise(tmp_path, monkeypatch, degrees):
    video = write_video(tmp_path / "v.mp4", [cv2.cvtColor(TILES, cv2.COLOR_GRAY2BGR)])
    cv2.imwrite(str(tmp_path / "p.png"), TILES)

    class Camera(Source):
        name = identity = "camera"
        is_live, frames = True, staticmethod(open_source(tmp_path / "p.png").frames)

    monkeypatch.setattr("recordings.opening.CameraSource", lambda *_: Camera())
    for name in (video, tmp_path / "p.png", "0"):
        source = open_source(name, rotate=degrees)
        image = image_of(next(source.frames()))[..., 0]
        assert np.abs(image - np.rot90(TILES, -degrees // 90)).mean() < 4
        assert source.is_live == (name == "0")


def test_upside_down_video_is_turned_upright_unless_told_not_to(tmp_path, demo_images):
    path = write_video(tmp_path / "hung.mp4", [image[::-1, ::-1] for image in demo_images])
    turned, left = open_source(path), open_source(path, rotate=0)
    assert np.abs(image_of(next(turned.frames())) - demo_images[0]).mean() < 5
    assert "upside down" in turned.notices[0]
    assert np.abs(image_of(next(left.frames())) - demo_images[0][::-1, ::-1]).mean() < 5
    assert left.notices == []


def test_upright_video_under_a_dark_sky_and_video_of_no_road_are_left(tmp_path, demo_images):
    dusk = demo_images[0].copy()
    dusk[:140] //= 8
    board = np.kron(np.indices((9, 16)).sum(0) % 2 * 255, np.ones((40, 40)))
    for image in (dusk, np.uint8(np.dstack([board] * 3)), np.zeros_like(dusk)):
        assert open_source(write_video(tmp_path / "v.mp4", [image])).notices == []


def test_of_real_clips_only_the_upside_down_one_is_turned(data):
    clips = [*(data / "clips").glob("*.mp4"), data / "cases" / "upside_down.mp4"]
    assert [path.name for path in clips if open_source(path).notices] == ["upside_down.mp4"]


@pytest.mark.parametrize("name", ["phone.HEIC", "renamed.jpg"])
def test_a_tiled_heic_photo_is_read_whole_and_upright(tmp_path, monkeypatch, name):
    monkeypatch.setattr(pillow_heif.options, "GRID_TILE_SIZE", 64)
    rgb = np.dstack([TILES, TILES // 2, 255 - TILES])
    exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"  # turn right
    pillow_heif.from_bytes("RGB", (192, 128), rgb.tobytes()).save(tmp_path / name, exif=exif)
    assert pillow_heif.open_heif(tmp_path / name).info["tiling"]
    for source in (tmp_path, tmp_path / name):
        (frame,) = open_source(source).frames()
        assert np.abs(image_of(frame) - np.rot90(rgb, -1)[..., ::-1]).mean() < 4


def test_interlaced_video_may_change_its_size(tmp_path):
    sizes, path = [(192, 128), (384, 256), (96, 64)], tmp_path / "v.h264"
    with path.open("wb") as file:
        for width, height in sizes:
            with av.open(file, "w", "h264") as container:
                options = {"x264-params": "tff=1"}
                stream = container.add_stream("libx264", 25, options, width=width, height=height)
                frame = av.VideoFrame.from_ndarray(cv2.resize(TILES, (width, height)), "gray")
                container.mux(stream.encode(frame) + stream.encode())
    frames = list(open_source(path, rotate=0).frames())
    assert [frame.picture.size for frame in frames] == sizes
    for frame in frames:
        assert np.abs(image_of(frame)[..., 0] - cv2.resize(TILES, frame.picture.size)).mean() < 6


def test_a_stream_that_begins_late_and_is_not_listed_is_passed_over(tmp_path):
    path = write_numbered(tmp_path / "v.ts", ticks=range(250))
    gps = b"\x47\x43\x00\x10\0\0\x01\xbf\0\xb2".ljust(188, b"$")
    path.write_bytes(path.read_bytes() + gps)
    assert len(list(open_source(path, rotate=0).frames())) == 250


def test_a_tilde_is_the_home_folder(private_home, monkeypatch):
    monkeypatch.setenv("USERPROFILE", str(private_home))
    write_numbered(private_home / "v.mp4")
    assert open_source("~/v.mp4", rotate=0).files == (private_home / "v.mp4",)


def test_a_loop_of_links_gets_one_sentence(tmp_path):
    try:
        (tmp_path / "loop.mp4").symlink_to("loop.mp4")
    except OSError:
        pytest.skip("this user may not make links")
    with pytest.raises(SourceError, match=r"Cannot open .*loop\.mp4: "):
        open_source(tmp_path / "loop.mp4")


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        (DEMO_VIDEO, {"fps": float("nan")}, "--fps must be from"),
        (DEMO_VIDEO, {"rotate": 45}, "--rotate must be"),
        (DEMO_VIDEO, {"track": 0}, "--track must be 1"),
        ("0", {"fps": 30}, "--fps does not apply to a camera or stream"),
    ],
)
def test_an_option_that_cannot_count_is_refused(source, options, message):
    with pytest.raises(SourceError, match=message):
        open_source(source, **options)
