import os
import wave

import cv2
import numpy as np
import pytest

from app.cli import main
from recordings import open_source
from tests.support import ROOT, read_results, run_python


def analyze(*arguments):
    main(["analyze", *map(str, arguments)])


def refusal(*arguments):
    with pytest.raises(SystemExit) as stopped:
        analyze(*arguments)
    message = stopped.value.code
    assert "\n" not in message
    return message


def test_a_video_gives_results_an_annotated_video_and_depth_maps(clip, tmp_path):
    results, video, depth = tmp_path / "new" / "r.jsonl", tmp_path / "v.mp4", tmp_path / "depth"
    analyze(
        clip,
        "-o",
        results,
        "--video",
        video,
        "--depth",
        depth,
        "--fov",
        60,
        "--camera-height",
        1.35,
    )

    header, frames = read_results(results)
    assert "frame" not in header
    assert (header["version"], header["source"], header["camera"]["fov_deg"]) == (
        1,
        "drive.mp4",
        60,
    )
    assert [(f["frame"], f["time_s"]) for f in frames] == [(i, i / 25) for i in range(12)]
    last = frames[-1]
    assert (last["name"], last["width"], last["height"], last["warnings"]) == (None, 640, 360, [])
    assert last["ego_lane"]["width_m"] == pytest.approx(3.6, abs=0.15)
    assert [lane["position"] for lane in last["lanes"]] == [-2, -1, 1, 2]
    assert last["lanes"][1]["points"][0][1] == 360

    annotated = list(open_source(video).frames())
    assert [frame.time_s for frame in annotated] == pytest.approx([f["time_s"] for f in frames])
    blue, green, red = annotated[-1].picture.to_array((640, 360), "bgr")[300, 320].tolist()
    assert green > max(blue, red) + 20  # the own lane

    # The demo's camera looks 1.5 degrees down, so its bottom row meets the road at 3.9 m.
    depth_map = cv2.imread(str(depth / "000011.png"), cv2.IMREAD_UNCHANGED)
    assert (depth_map.dtype, len(list(depth.iterdir()))) == (np.uint16, 12)
    assert np.median(depth_map[-1]) / 256 == pytest.approx(3.9, rel=0.15)


def test_a_folder_is_unrelated_stills_unless_given_a_rate(stills, tmp_path):
    (stills / "._2.png").write_bytes(b"a resource fork")
    cv2.imwrite(str(stills / "tall.png"), np.zeros((201, 101), np.uint16))
    analyze(
        stills, "-o", tmp_path / "r.jsonl", "--depth", tmp_path / "d", "--video", tmp_path / "v.mp4"
    )
    _, frames = read_results(tmp_path / "r.jsonl")
    assert [f["name"] for f in frames] == ["2.png", "10.jpg", "straße 道.webp", "tall.png"]
    assert {f["time_s"] for f in frames} == {None}
    assert (tmp_path / "d" / "straße 道.png").exists()
    assert len(list(open_source(tmp_path / "v.mp4").frames())) == 4

    analyze(stills, "-o", tmp_path / "r.jsonl", "--fps", 10)
    assert [f["time_s"] for f in read_results(tmp_path / "r.jsonl")[1]] == [0, 0.1, 0.2, 0.3]


def test_min_score_changes_which_objects_are_listed_and_nothing_else(stills, tmp_path):
    def run(score):
        analyze(stills / "2.png", "-o", tmp_path / "r.jsonl", "--min-score", score)
        return read_results(tmp_path / "r.jsonl")[1][0]

    loose = run(0.02)
    between = (loose["objects"][0]["score"] + loose["objects"][-1]["score"]) / 2
    strict = run(between)
    assert 0 < len(strict["objects"]) < len(loose["objects"])
    assert strict["objects"] == [each for each in loose["objects"] if each["score"] >= between]
    assert strict["lanes"] == loose["lanes"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("gone.mp4", None, "no such file"),
        ("empty.mp4", b"", "empty"),
        ("notes.txt", b"Buy milk.\n" * 500, "not a video"),
        ("notes.mp4", b"Buy milk.\n" * 500, "not a video"),
        ("photo.jpg", b"Buy milk.", "not an image"),
        ("cut.mp4", b"\0\0\0\x14ftypisom\0\0\0\0isom\0\0\x10\0mdat" + bytes(99), "incomplete"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_source_gets_one_sentence_and_spoils_nothing(tmp_path, name, content, cause):
    source, results = tmp_path / name, tmp_path / "out" / "r.jsonl"
    if content is not None:
        source.write_bytes(content)
    results.parent.mkdir()
    results.write_text("earlier results")
    message = refusal(source, "-o", results)
    assert name in message
    assert cause in message.replace(str(source), "")
    assert [(path, path.read_text()) for path in results.parent.iterdir()] == [
        (results, "earlier results")
    ]


def test_sound_alone_is_not_a_video(tmp_path):
    with wave.open(str(tmp_path / "talk.wav"), "w") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(8000))
    assert "not a video" in refusal(tmp_path / "talk.wav", "-o", tmp_path / "r.jsonl")


def test_an_output_never_overwrites_an_input(clip, stills, tmp_path):
    before = clip.read_bytes()
    (tmp_path / "link.mp4").symlink_to(clip)
    os.link(clip, tmp_path / "hard.jsonl")
    assert "one of the inputs" in refusal(clip, "--video", clip)
    assert "one of the inputs" in refusal(clip, "--video", tmp_path / "link.mp4")
    assert "one of the inputs" in refusal(clip, "-o", tmp_path / "hard.jsonl")
    assert "one of the inputs" in refusal(stills, "--depth", stills)
    assert clip.read_bytes() == before


def test_outputs_that_would_collide_or_mislead_are_refused(clip, stills, tmp_path):
    (stills / "2.jpg").write_bytes((stills / "10.jpg").read_bytes())
    assert "two outputs" in refusal(stills, "--depth", tmp_path / "d")
    assert "--video names a video" in refusal(clip, "-o", tmp_path / "other.mp4")
    assert "is a folder" in refusal(clip, "-o", stills)


def test_with_no_display_the_annotated_video_is_written_instead(clip, tmp_path):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    (tmp_path / "drive-annotated.mp4").write_text("an earlier one")
    done = run_python(ROOT / "main.py", clip, cwd=tmp_path, env=environment, check=True)
    assert str(tmp_path / "drive-annotated-2.mp4") in done.stderr
    assert open_source(tmp_path / "drive-annotated-2.mp4").frame_count == 12


def test_a_missing_qt_library_is_named_by_its_package(monkeypatch):
    monkeypatch.setattr("app.window.system.GUI_LIBRARIES", {"libabsent.so.0": "libabsent0"})
    with pytest.raises(SystemExit, match="apt install libabsent0"):
        main(["demo"])
