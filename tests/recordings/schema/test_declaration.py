"""Fields that are added to a Scene reach every format, with no change in `recordings`."""

import csv
import json
import sys
from dataclasses import dataclass, field, fields
from importlib import import_module
from types import SimpleNamespace
from typing import Annotated, Literal

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from mcap.reader import make_reader

import perception
from calibration import Camera
from perception.frame import ArrayPicture
from perception.records.codecs import record_codec, rounder
from recordings import open_source
from recordings.schema.lines import frame_record, scene_from
from tests.support import ROOT, read_results

VERSION_1 = ROOT / "tests" / "fixtures" / "version-1"
VERSION_1_COLUMNS = (
    "frame,name,time_s,id,class,score,x0,y0,x1,y1,"
    "distance_m,lateral_m,closing_mps,lateral_mps,ttc_s,lead"
)


@dataclass(frozen=True)
class Sway:
    rate_dps: float
    from_: Literal["picture", "gps"]


@dataclass(frozen=True)
class Object(perception.SceneObject):
    tilt_deg: Annotated[float | None, "another reader's note"] = None
    plate: str | None = None
    is_parked: bool | None = None
    load_m: tuple[float, float] | None = None
    gap_m: tuple[float, float] | None = field(default=None, metadata={"columns": ("near", "far")})
    sway: Sway | None = None


@dataclass(frozen=True, eq=False)
class Lane(perception.Lane):
    colour: Literal["white", "yellow"] | None = None


@dataclass(frozen=True, eq=False)
class Scene(perception.Scene):
    objects: tuple[Object, ...]
    lanes: tuple[Lane, ...]
    is_tunnel: bool | None = None
    own_sway: Sway | None = field(default=None, metadata={"key": "sway"})


@dataclass(frozen=True)
class Frame(perception.Frame):
    card: str | None = None
    home: str | None = field(default=None, metadata={"is_stored": False})


@pytest.fixture
def later(monkeypatch):
    """`recordings`, imported afresh into a release whose classes have those fields."""
    for name, kind in {"SceneObject": Object, "Lane": Lane, "Scene": Scene, "Frame": Frame}.items():
        for module in (perception, perception.frame if name == "Frame" else perception.scene):
            monkeypatch.setattr(module, name, kind)

    def loaded():
        return [
            name
            for name in sys.modules
            if name.startswith(("recordings", "perception.records.declaration"))
        ]

    for name in loaded():
        monkeypatch.delitem(sys.modules, name)
    yield SimpleNamespace(
        open_source=import_module("recordings").open_source,
        csv_writer=import_module("recordings.outputs.tables").csv_writer,
        mcap_writer=import_module("recordings.outputs.foxglove_log").mcap_writer,
        Recorder=import_module("recordings.store.recording_writer").Recorder,
    )
    for name in loaded():
        del sys.modules[name]


@pytest.fixture(scope="module")
def stored():
    """The last line of the released recording, with its Scene."""
    *_, (_, scene) = open_source(VERSION_1 / "demo.roadsight").replay()
    return read_results(VERSION_1 / "demo.roadsight" / "results.jsonl")[1][-1], scene


@pytest.fixture
def pair(stored):
    def values(of):
        return {each.name: getattr(of, each.name) for each in fields(of)}

    scene = stored[1]
    known = Object(  # as a network gives them
        **values(scene.objects[0]),
        tilt_deg=np.float32(12.3456),
        plate=np.str_("=AB 1"),
        is_parked=np.True_,
        load_m=tuple(np.float32([1.234, 5.678])),
        gap_m=(3.0, 4.0),
        sway=Sway(0.126, "gps"),
    )
    changed = {
        "objects": (known, Object(**values(scene.objects[0]))),
        "lanes": (Lane(**values(scene.lanes[0]), colour="yellow"),),
    }
    picture = ArrayPicture(np.zeros((*scene.size[::-1], 3), np.uint8))
    return (
        Frame(picture, 0, scene.time_s, card="A", home="1 High Street"),
        Scene(**values(scene) | changed, is_tunnel=False, own_sway=Sway(-1.234, "picture")),
    )


def test_new_fields_are_recorded_and_replayed(pair, later, tmp_path):
    header = read_results(VERSION_1 / "results.jsonl")[0]
    recorder = later.Recorder(tmp_path, Camera(), lambda _: header, 0.0, pytest.fail)
    recorder.add(*pair)
    recorder.stop()
    [line] = read_results(recorder.folder / "results.jsonl")[1]
    assert line["sway"] == {"rate_dps": -1.23, "from": "picture"}
    assert (line["card"], "home" in line) == ("A", False)
    assert line["objects"][1]["tilt_deg"] is None

    [(frame, scene)] = later.open_source(recorder.folder).replay()
    known, unknown = scene.objects
    assert (known.tilt_deg, known.plate, known.is_parked) == (12.35, "=AB 1", True)
    assert (known.load_m, known.sway) == ((1.23, 5.68), Sway(0.13, "gps"))
    assert unknown == pair[1].objects[1]
    assert (frame.card, scene.lanes[0].colour, scene.is_tunnel) == ("A", "yellow", False)
    assert scene.own_sway == Sway(-1.23, "picture")


def test_new_fields_are_columns_after_those_of_version_1(pair, later, tmp_path):
    with later.csv_writer(tmp_path / "out.csv") as write:
        write(*pair)
    lines = (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()
    assert lines[0].startswith(f"{VERSION_1_COLUMNS},")
    assert [row[-9:] for row in csv.reader(lines)] == [
        [
            *("tilt_deg", "plate", "is_parked", "load_m_0", "load_m_1"),
            *("near", "far", "sway_rate_dps", "sway_from"),
        ],
        ["12.35", "'=AB 1", "True", "1.23", "5.68", "3.0", "4.0", "0.13", "gps"],
        [""] * 9,
    ]


def test_new_fields_are_in_the_mcap_and_its_schema(pair, later, tmp_path):
    with later.mcap_writer(tmp_path / "out.mcap", SimpleNamespace(damage=[], notices=[])) as write:
        write(*pair)
    with (tmp_path / "out.mcap").open("rb") as file:
        [(schema, channel, message)] = make_reader(file).iter_messages(["/results"])
    assert channel.message_encoding == "json"
    assert json.loads(message.data)["objects"][0]["load_m"] == [1.23, 5.68]
    keys = json.loads(schema.data)["properties"]
    assert keys["sway"]["properties"]["rate_dps"] == {"type": "number"}
    assert keys["objects"]["items"]["properties"]["is_parked"] == {"type": "boolean"}
    # Foxglove refuses a whole schema for a list of lists, or for an object with no properties.
    assert not {"horizon", "latency_ms", "points"} & {*keys, *keys["lanes"]["items"]["properties"]}


def test_in_version_1_new_fields_are_unknown(stored, later):
    recording = later.open_source(VERSION_1 / "demo.roadsight")
    *earlier, (frame, scene) = recording.replay()
    assert (len(earlier), recording.damage) == (5, [])
    assert scene.objects[0].box == tuple(stored[0]["objects"][0]["box"])
    assert {frame.card, scene.is_tunnel, scene.objects[0].load_m, scene.lanes[0].colour} == {None}


def test_keys_keep_the_order_of_version_1(stored):
    then, now = stored[0], frame_record(perception.Frame(None), stored[1], with_maps=True)
    for old, new in [(then, now), *((then[key][0], now[key][0]) for key in ("objects", "lanes"))]:
        assert [key for key in new if key in old] == list(old)


def test_keys_of_a_later_release_are_ignored(stored):
    line = stored[0] | {"smell": 1, "lanes": [stored[0]["lanes"][0] | {"smell": 1}]}
    assert scene_from(line, Camera()).objects == stored[1].objects


@pytest.mark.parametrize("spoilt", [{"objects": None}, {"objects": [7]}, {"active_area": [1]}])
def test_a_spoilt_line_is_no_scene(stored, spoilt):
    with pytest.raises((KeyError, TypeError)):
        scene_from(stored[0] | spoilt, Camera())


def test_a_field_that_cannot_be_stored_is_refused_before_anything_is_written():
    @dataclass
    class Odd:
        seen: set[str]

    with pytest.raises(TypeError, match="cannot be stored"):
        record_codec(Odd, {})


@given(st.floats(-1e9, 1e9) | st.integers(-(10**7), 10**7).map(lambda n: n / 10**4))
@example(2.675)
@example(-0.001)
def test_rounding_is_pythons(value):
    for digits in (1, 2, 3, 6):
        assert repr(rounder(digits)(value)) == repr(round(value, digits))
