"""Objects as CSV: a row for each object in each frame."""

import csv
import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from perception import Frame, Scene
from recordings.outputs.results import SceneWriter
from recordings.outputs.staging import open_output
from recordings.schema.lines import frame_record

CORNERS = ("x0", "y0", "x1", "y1")
COLUMNS = (
    "frame",
    "name",
    "time_s",
    "id",
    "class",
    "score",
    *CORNERS,
    "distance_m",
    "lateral_m",
    "closing_mps",
    "lateral_mps",
    "ttc_s",
    "lead",
)
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


@contextmanager
def csv_writer(path: Path) -> Iterator[SceneWriter]:
    # The byte-order mark is how Excel knows UTF-8.
    with io.TextIOWrapper(open_output(path), "utf-8-sig", newline="") as file:
        table = csv.DictWriter(file, COLUMNS, extrasaction="ignore")
        table.writeheader()

        def write(frame: Frame, scene: Scene) -> None:
            record = frame_record(frame, scene)
            if (record["name"] or "").startswith(FORMULA_STARTS):
                record["name"] = f"'{record['name']}"  # a spreadsheet would run it
            table.writerows(
                record | found | dict(zip(CORNERS, found["box"], strict=True))
                for found in record["objects"]
            )

        yield write
