import itertools
import json
import struct
from dataclasses import replace

import cv2
import numpy as np
import pytest

from app.board_capture import capture_views
from app.cli import main
from calibration import CameraError, Lens, read_camera
from calibration.board import CharucoBoard, Chessboard, parse_board
from calibration.collector import ViewCollector
from calibration.lens_fit import fit_lens
from recordings import open_source
from recordings.outputs.video_writer import video_writer
from tests.boards import good_photos, photograph

BOARD = Chessboard(9, 6)
BARREL = Lens((640, 360), 500, 500, 326, 176, "pinhole", (-0.2, 0.05, 0, 0, 0))
FISHEYE = Lens((640, 480), 230, 230, 320, 240, "fisheye", (-0.02, 0, 0, 0))


@pytest.fixture(scope="module")
def photos():
    return list(good_photos(BOARD, BARREL))


def collect(photos, board=BOARD):
    collector = ViewCollector(board)
    for photo in photos:
        collector.add(photo)
    return collector


@pytest.mark.parametrize(
    ("board", "lens"),
    [(BOARD, BARREL), (BOARD, FISHEYE), (CharucoBoard((9, 6)), BARREL.scaled_to((1280, 720)))],
)
def test_a_known_lens_is_recovered(board, lens):
    found = fit_lens(collect(good_photos(board, lens), board)).lens
    assert found.fx == pytest.approx(lens.fx, rel=0.015)
    assert (found.cx, found.cy) == pytest.approx((lens.cx, lens.cy), abs=6)
    ray = lens.rays_from_pixels(np.multiply(lens.size, (0.8, 0.6)))
    assert found.pixels_from_rays(ray) - (found.cx, found.cy) == pytest.approx(
        lens.pixels_from_rays(ray) - (lens.cx, lens.cy), abs=4
    )


def test_a_spoilt_view_is_dropped(photos):
    collector = collect(photos)
    bent = collector.views[2]
    collector.views[2] = replace(bent, pixels=bent.pixels + 2 * np.sin(bent.grid))
    assert np.flatnonzero(~fit_lens(collector).is_kept).tolist() == [2]


@pytest.mark.parametrize(
    ("views", "advice"),
    [
        ([((0.3, 0.2, 0), (0.02 * step, 0, 22)) for step in range(10)], "too alike"),
        ([((0, 0, 0.1 * step), (step * 2 - 7, step % 2, 24)) for step in range(8)], "too alike"),
        ([((0.4, 0, 0), (0, 0, 22)), ((0, 0.4, 0), (5, 0, 22))], "too few"),
    ],
    ids=["one pose", "never tilted", "two views"],
)
def test_views_that_cannot_fix_the_lens_are_refused_with_advice(views, advice):
    with pytest.raises(CameraError, match=f"{advice}.*tilt the board"):
        fit_lens(collect(photograph(BOARD, BARREL, *view) for view in views))


def test_swapped_sides_work_and_a_wrong_size_is_named(photos):
    assert len(collect(photos[:2], Chessboard(6, 9)).views) == 2
    with pytest.raises(CameraError, match="show a 9x6 chessboard"):
        fit_lens(collect(photos[:5], Chessboard(10, 7)))


def test_a_dark_frame_has_no_board():
    with pytest.raises(CameraError, match="No 9x6 chessboard"):
        fit_lens(collect([np.random.default_rng(0).integers(0, 6, (720, 1280), np.uint8)]))


def test_advice_points_to_where_the_board_has_not_been(photos):
    assert "right" in collect(photos[::3]).advice


def test_photos_from_two_camera_modes_are_refused(photos):
    with pytest.raises(CameraError, match="one camera mode"):
        collect([photos[0], cv2.resize(photos[1], (960, 540))])


@pytest.mark.parametrize("text", ["9", "1x6", "9x600", "charuco:8x8:NONE"])
def test_a_board_that_makes_no_sense_is_refused(text):
    with pytest.raises(CameraError, match=text):
        parse_board(text)


def test_the_command_calibrates_from_a_video(photos, tmp_path):
    with video_writer(tmp_path / "board.mp4", 5) as write:
        for index, photo in enumerate(np.repeat(photos, 2, axis=0)):  # held still for two looks
            write(cv2.cvtColor(photo, cv2.COLOR_GRAY2BGR), index / 5)
    main(
        [
            "calibrate",
            str(tmp_path / "board.mp4"),
            "-o",
            str(tmp_path / "c.yaml"),
            "--camera-height",
            "130cm",
        ]
    )
    camera = read_camera(tmp_path / "c.yaml")
    assert (camera.lens.fx, camera.mount.height_m) == pytest.approx((500, 1.3), rel=0.015)


@pytest.mark.parametrize(
    ("orientations", "size", "centre"),
    [(range(1, 9), (640, 360), (326, 176)), ([6], (360, 640), (360 - 176, 326))],
    ids=["mixed, so as on the sensor", "all portrait, so upright"],
)
def test_photos_with_exif_orientations(photos, tmp_path, orientations, size, centre):
    for index, (photo, orientation) in enumerate(zip(photos, itertools.cycle(orientations))):
        exif = b"II*\0" + struct.pack("<IHHHIII", 8, 1, 0x112, 3, 1, orientation, 0)
        tags = [cv2.IMAGE_METADATA_EXIF], [np.frombuffer(exif, np.uint8)]
        cv2.imwriteWithMetadata(str(tmp_path / f"{index}.jpg"), photo, *tags)
    (tmp_path / "damaged.jpg").write_text("not a photo")
    collector = ViewCollector(BOARD)
    list(capture_views(open_source(tmp_path), collector))
    fit = fit_lens(collector)
    assert (fit.lens.size, fit.is_kept.all()) == (size, True)
    assert (fit.lens.cx, fit.lens.cy) == pytest.approx(centre, abs=6)


@pytest.mark.parametrize(
    ("name", "board", "most_px"),
    [
        ("opencv_left", "9x6", 0.3),
        ("charuco_lifecam", "charuco:8x8", 0.3),
        ("gopro_wide", "8x6", 0.6),
        ("udacity", "9x6", 1.1),
    ],
)
def test_real_boards_give_their_reference_lens(data, name, board, most_px):
    folder = data / "boards" / name
    reference = json.loads((folder / "SOURCE.json").read_text())[
        "reference_fit_on_all_source_photos"
    ]
    fit = fit_lens(
        collect(
            (cv2.imread(str(path), 0) for path in sorted(folder.glob("*.jpg"))), parse_board(board)
        )
    )
    assert fit.lens.fx == pytest.approx(reference["pinhole5"]["fx"], rel=0.015)
    assert fit.rms_px <= most_px
