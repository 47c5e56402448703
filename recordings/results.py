"""The results file: JSON Lines, a header and then a line a frame. See docs/formats.md."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import BinaryIO

import msgspec

from perception import Frame, Perceiver, Scene
from recordings.records import Record, as_text, frame_record
from recordings.staging import staged, writing

FORMAT, VERSION = "roadsight-results", 1

SceneWriter = Callable[[Frame, Scene], None]
# Makes the header. It is asked at every frame, since an engine may fail and another take over.
Describer = Callable[[Scene], Record]

_MODEL_KEYS = ("model", "engine", "detector", "depth_model")
_ENCODER = msgspec.json.Encoder()


class ResultLines:
    """Appends whole lines, so a file that is cut short loses only its last."""

    def __init__(self, file: BinaryIO, describe: Describer, *, with_maps: bool = False) -> None:
        self._file, self._describe, self._with_maps = file, describe, with_maps
        self._header: Record | None = None

    def write(self, frame: Frame, scene: Scene) -> None:
        header = self._describe(scene)
        records = [frame_record(frame, scene, with_maps=self._with_maps)]
        if self._header is None:
            records.insert(0, header)
        else:
            records[0] |= {
                key: header[key] for key in _MODEL_KEYS if header[key] != self._header[key]
            }
        self._header = header
        self._file.write(_ENCODER.encode_lines(records))
        self._file.flush()


@contextmanager
def results_writer(path: Path, describe: Describer) -> Iterator[SceneWriter]:
    with staged(path) as partial, writing(path), partial.open("wb") as file:
        yield ResultLines(file, describe).write


def describer(source_name: str, perceiver: Perceiver) -> Describer:
    def describe(scene: Scene) -> Record:
        camera = perceiver.camera
        models = {
            role: {"model": as_text(name), "engine": vars(engine)}
            for role, (name, engine) in perceiver.models.items()
        }
        return {
            "format": FORMAT,
            "version": VERSION,
            "source": as_text(source_name),
            "camera": {
                "name": camera.name or None,
                "calibrated": camera.lens is not None,
                "approximate": scene.approximate,
                "fov_deg": round(scene.lens.horizontal_fov_deg, 2),
                "lens": camera.lens and asdict(camera.lens),
                **vars(camera.mount),
            },
            **models["network"],
            "detector": models.get("detector"),
            "depth_model": models.get("depth_model"),
            "min_score": perceiver.min_score,
            "sensitivity": perceiver.sensitivity,
        }

    return describe
