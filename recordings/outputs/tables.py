"""CSV: a row for each object in each frame, or a row for each frame."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from perception import Frame, Scene
from perception.records.codecs import Record
from perception.records.declaration import OBJECT, SCENE
from recordings.outputs.results import SceneWriter
from recordings.outputs.staging import open_output
from recordings.schema.lines import frame_record

FRAME_COLUMNS = ("frame", "name", "time_s")
BY_FRAME = {"motion", "headway_s", "ego_lane", "lane_change", "pose", "lens", "road_in_view"}
BY_FRAME |= {"weather", "timeofday"}
LISTS = ("objects", "warnings", "events")
OF_THE_LEAD = ("id", "class", "distance_m", "distance_error_m", "closing_mps", "ttc_s")
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")

Rows = Iterable[list[Any]]


@contextmanager
def csv_writer(path: Path) -> Iterator[SceneWriter]:
    names, paths = zip(*OBJECT.cells(), strict=True)
    with _table(path, names) as add:

        def write(frame: Frame, scene: Scene) -> None:
            record = frame_record(frame, scene)
            add(record, ([_cell(found, keys) for keys in paths] for found in record["objects"]))

        yield write


@contextmanager
def frames_writer(path: Path) -> Iterator[SceneWriter]:
    """A list becomes its length, or its words."""
    names, paths = zip(*(each for each in SCENE.cells() if each[1][0] in BY_FRAME), strict=True)
    with _table(path, [*names, *LISTS, *(f"lead_{key}" for key in OF_THE_LEAD)]) as add:

        def write(frame: Frame, scene: Scene) -> None:
            record = frame_record(frame, scene)
            lead = next((found for found in record["objects"] if found["lead"]), None)
            lists = len(scene.objects), " ".join(scene.warnings), " ".join(scene.events)
            cells = [*(_cell(record, keys) for keys in paths), *lists]
            add(record, [cells + [_cell(lead, (key,)) for key in OF_THE_LEAD]])

        yield write


@contextmanager
def _table(path: Path, names: Iterable[str]) -> Iterator[Callable[[Record, Rows], None]]:
    """Gives a function that adds one frame's rows."""
    # The byte-order mark is how Excel knows UTF-8.
    with io.TextIOWrapper(open_output(path), "utf-8-sig", newline="") as file:
        table = csv.writer(file)
        table.writerow([*FRAME_COLUMNS, *names])

        def add(record: Record, rows: Rows) -> None:
            start = [_cell(record, (key,)) for key in FRAME_COLUMNS]
            table.writerows(start + cells for cells in rows)

        yield add


def _cell(value: Any, keys: tuple[Any, ...]) -> Any:
    for key in keys:
        value = None if value is None else value[key]
    if isinstance(value, str) and value.startswith(FORMULA_STARTS):
        return f"'{value}"  # a spreadsheet would run it
    return value
