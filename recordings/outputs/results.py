"""The results file: JSON Lines, a header and then a line a frame. See docs/formats.md."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import BinaryIO

import msgspec

from perception import Frame, Perceiver, Scene
from perception.frame import Fix
from perception.records.codecs import Record, Storage, as_text, record_codec
from recordings.outputs.staging import is_stream, open_output
from recordings.schema.lines import frame_record
from recordings.sources.base import Damage, Source

FORMAT, VERSION = "roadsight-results", 1

SceneWriter = Callable[[Frame, Scene], None]
# Makes the header. It is asked at every frame, since an engine may fail and another take over.
Describer = Callable[[Scene], Record]

MODEL_KEYS = ("model", "engine", "detector", "depth_model")
_ENCODER = msgspec.json.Encoder()
_DAMAGE = record_codec(
    Damage, {Damage: {"cause": Storage(), "from_s": Storage(digits=6), "to_s": Storage(digits=6)}}
)


class ResultLines:
    """Appends whole lines, so a file that is cut short loses only its last."""

    def __init__(
        self,
        file: BinaryIO,
        describe: Describer,
        *,
        with_maps: bool = False,
        with_location: bool = False,
    ) -> None:
        self._file, self._describe = file, describe
        self._with_maps, self._with_location = with_maps, with_location
        self._header: Record | None = None

    def write(self, frame: Frame, scene: Scene) -> None:
        self.append(self.records_of(frame, scene))

    def records_of(self, frame: Frame, scene: Scene) -> list[Record]:
        """The frame's, after the header if it is the first."""
        header = self._describe(scene)
        records = [frame_record(frame, scene, with_maps=self._with_maps)]
        if self._with_location:
            records[0]["location"] = frame.fix and _location(frame.fix)
        if self._header is None:
            records.insert(0, header)
        else:
            records[0] |= {
                key: header[key] for key in MODEL_KEYS if header[key] != self._header[key]
            }
        self._header = header
        return records

    def append(self, records: list[Record]) -> None:
        self._file.write(_ENCODER.encode_lines(records))
        self._file.flush()


@contextmanager
def results_writer(
    path: Path, describe: Describer, source: Source | None = None, with_location: bool = False
) -> Iterator[SceneWriter]:
    """Each line waits for the next, so that the last can say how the source ended: a line of its
    own would be taken for a frame. But whoever reads a live source from a pipe should not wait.
    """
    with open_output(path) as file:
        lines = ResultLines(file, describe, with_location=with_location)
        if source is None or (source.is_live and is_stream(path)):
            yield lines.write
            return
        held: list[Record] = []
        count = 0

        def write(frame: Frame, scene: Scene) -> None:
            nonlocal held, count
            ready, held, count = held, lines.records_of(frame, scene), count + 1
            lines.append(ready)

        try:
            yield write
            if held:
                held[-1] |= {"frame_count": count, **reading_record(source)}
        finally:
            lines.append(held)


def _location(fix: Fix) -> Record:
    return {
        "latitude_deg": round(fix.latitude_deg, 6),
        "longitude_deg": round(fix.longitude_deg, 6),
    }


def reading_record(source: Source) -> Record:
    """What could not be read of a source, and the choices made in reading it."""
    damage = [_DAMAGE.write(each) for each in source.damage]
    return {"damage": damage, "notices": [as_text(sentence) for sentence in source.notices]}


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
