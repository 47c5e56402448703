"""Objects as CSV: a row for each object in each frame."""

import csv
import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from perception import Frame, Scene
from recordings.outputs.results import SceneWriter
from recordings.outputs.staging import open_output
from recordings.schema.declaration import OBJECT
from recordings.schema.lines import frame_record

FRAME_COLUMNS = ("frame", "name", "time_s")
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


@contextmanager
def csv_writer(path: Path) -> Iterator[SceneWriter]:
    names, paths = zip(*OBJECT.cells(), strict=True)
    # The byte-order mark is how Excel knows UTF-8.
    with io.TextIOWrapper(open_output(path), "utf-8-sig", newline="") as file:
        table = csv.writer(file)
        table.writerow([*FRAME_COLUMNS, *names])

        def write(frame: Frame, scene: Scene) -> None:
            record = frame_record(frame, scene)
            start = [_cell(record, (key,)) for key in FRAME_COLUMNS]
            table.writerows(
                start + [_cell(found, keys) for keys in paths] for found in record["objects"]
            )

        yield write


def _cell(value: Any, keys: tuple[Any, ...]) -> Any:
    for key in keys:
        value = None if value is None else value[key]
    if isinstance(value, str) and value.startswith(FORMULA_STARTS):
        return f"'{value}"  # a spreadsheet would run it
    return value
