"""Cards and folders of videos open as drives."""

import cv2
import pytest

from perception import Frame
from recordings import SourceError, open_source
from recordings.opening import routes_in
from recordings.outputs.video_writer import video_writer
from recordings.sources.rear import with_rear_view
from recordings.sources.video.card_names import faces_ahead
from tests.recordings.sources.videos import COUNT, RATE, numbers_and_times, write_numbered
from tests.support import number_in

LENGTH_S = COUNT / RATE


def card(folder, *names):
    for number, name in enumerate(names):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_numbered(folder / name, first_number=number * COUNT % 190)
    return folder


def test_a_card_s_front_files_join_in_time_order_whichever_folder_they_are_in(tmp_path):
    names = (
        "2024_0507_080510_001F.mp4",
        "RO/2024_0507_080512_002F.mp4",
        "2024_0507_080515_003F.mp4",
    )
    card(tmp_path / "DCIM", *names, "2024_0507_080510_001R.mp4")
    before = sorted(tmp_path.rglob("*"))
    drive = open_source(tmp_path, rotate=0)
    numbers, times_s = numbers_and_times(drive)
    assert numbers == list(range(3 * COUNT))
    assert times_s == pytest.approx([number / RATE for number in numbers])
    assert drive.duration_s == pytest.approx(3 * LENGTH_S)
    frame = next(drive.frames(LENGTH_S + 1))
    assert (frame.file, frame.clock) == ("2024_0507_080512_002F.mp4", "2024-05-07T08:05:13.000")
    assert sorted(tmp_path.rglob("*")) == before


def test_several_drives_are_listed_to_choose_from(tmp_path):
    card(tmp_path, "20240507_080510_NF.mp4", "20240507_080512_NF.mp4", "20240507_173000_NF.mp4")
    with pytest.raises(SourceError, match=r"2 drives.*\n.*08:05, 1 min, 2 files\n.*17:30"):
        open_source(tmp_path)
    assert len(open_source(tmp_path, drive=2, rotate=0).files) == 1


def test_a_bad_file_leaves_a_marked_gap(tmp_path):
    card(tmp_path, *(f"20240507_0805{second}_NF.mp4" for second in (10, 12, 15)))
    (tmp_path / "20240507_080512_NF.mp4").write_bytes(bytes(500))
    drive = open_source(tmp_path, rotate=0)
    assert len(list(drive.frames())) == 2 * COUNT
    (gap,) = drive.damage
    assert (gap.name, gap.from_s, gap.to_s) == ("20240507_080512_NF.mp4", LENGTH_S, LENGTH_S + 3)


def test_files_with_no_times_join_only_if_the_view_carries_on(tmp_path, demo_images):
    others = [cv2.flip(image, 0) for image in demo_images[:6]]
    for name, images in (("a", demo_images[:5]), ("b", demo_images[5:]), ("c", others)):
        with video_writer(tmp_path / f"{name}.mp4", 25) as write:
            for index, image in enumerate(images):
                write(image, index / 25)
    assert [len(route.parts) for route in routes_in(tmp_path)] == [2, 1]
    assert len(list(open_source(tmp_path / "b.mp4", more=[tmp_path / "a.mp4"]).frames())) == 12


@pytest.mark.parametrize(
    ("front", "other"),
    [
        ("2024_0507_080512_001F.MP4", "2024_0507_080512_001R.MP4"),
        ("20240507_080512_EF.mp4", "20240507_080512_NI.mp4"),
        ("Front/NO20240507-080512-000123F.MP4", "Back/NO20240507-080512-000123B.MP4"),
        ("240507_080512_001_FH.MP4", "240507_080512_001_FL.MP4"),
        ("2024-05-07_08-05-12-front.mp4", "2024-05-07_08-05-12-left_repeater.mp4"),
        ("trip_2R.mp4", "trip-rear.mp4"),
    ],
)
def test_only_the_front_camera_faces_ahead(tmp_path, front, other):
    assert (faces_ahead(tmp_path / front), faces_ahead(tmp_path / other)) == (True, False)


def test_real_consecutive_files_are_one_drive_and_real_unrelated_ones_are_not(data):
    drive = open_source(data / "val" / "drive_night" / "video", rotate=0)
    assert (len(drive.files), drive.duration_s) == (3, pytest.approx(178, abs=0.2))
    assert len(routes_in(data / "val" / "calm" / "clips")) == 5


def test_the_rear_camera_is_paired_frame_by_frame_across_files(tmp_path):
    for folder, letter, first_number in (("Front", "F", 0), ("Back", "B", 100)):
        (tmp_path / folder).mkdir()
        for index, second in enumerate((10, 12)):
            path = tmp_path / folder / f"NO20240507-0805{second}-00012{index}{letter}.mp4"
            write_numbered(path, first_number=first_number + index * COUNT)
    drive = open_source(tmp_path, rotate=0)
    frames = list(with_rear_view(drive.frames(2.0), drive.rear))
    assert len(frames) == 2 * COUNT - 2 * RATE
    assert {number_in(Frame(each.inset)) - number_in(each) for each in frames} == {100}
