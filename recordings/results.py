"""The results file: JSON Lines, a header and then a line a frame. See docs/formats.md."""

import math
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

import msgspec

from perception import Frame, Perceiver, Scene
from recordings.source import Source
from recordings.staging import staged, writing

FORMAT, VERSION = "roadsight-results", 1

SceneWriter = Callable[[Frame, Scene], None]


@contextmanager
def results_writer(path: Path, source: Source, perceiver: Perceiver) -> Iterator[SceneWriter]:

    with staged(path) as partial, partial.open("wb") as file:
        models = None

        def write(frame: Frame, scene: Scene) -> None:
            nonlocal models
            records = [frame_record(frame, scene)]
            if models is None:
                records.insert(0, header(source, perceiver, scene))
            elif models != perceiver.models:  # an engine failed midway and another took over
                records[0] |= _models(perceiver)
            models = perceiver.models
            with writing(path):
                file.write(_ENCODER.encode_lines(records))
                file.flush()

        yield write


def header(source: Source, perceiver: Perceiver, first: Scene) -> dict[str, Any]:
    camera, lens = perceiver.camera, first.lens
    return {
        "format": FORMAT,
        "version": VERSION,
        "source": _text(source.name),
        "camera": {
            "calibrated": camera.lens is not None,
            "approximate": first.approximate,
            "fov_deg": round(lens.horizontal_fov_deg, 2),
            "height_m": camera.mount.height_m,
            "lens": camera.lens and asdict(camera.lens),
        },
        **_models(perceiver),
        "min_score": perceiver.min_score,
    }


def frame_record(frame: Frame, scene: Scene) -> dict[str, Any]:
    ego, pose = scene.ego_lane, scene.pose
    return {
        "frame": frame.index,
        "name": frame.name and _text(frame.name),
        "time_s": _rounded(scene.time_s, 6),
        "width": scene.size[0],
        "height": scene.size[1],
        "objects": [
            {
                "id": None,
                "class": found.label,
                "score": round(found.score, 3),
                "box": [round(edge, 1) for edge in found.box],
                "distance_m": _rounded(found.distance_m, 2),
                "lateral_m": _rounded(found.lateral_m, 2),
                "closing_mps": None,
                "ttc_s": None,
                "lead": False,
            }
            for found in scene.objects
        ],
        "lanes": [
            {
                "position": lane.position,
                "points": lane.points.round(1).tolist(),
                "confidence": round(lane.confidence, 2),
                "inferred": lane.inferred,
            }
            for lane in scene.lanes
        ],
        "ego_lane": ego
        and {
            "offset_m": _rounded(ego.offset_m, 3),
            "width_m": _rounded(ego.width_m, 3),
            "curvature_per_m": _rounded(ego.curvature_per_m, 6),
        },
        "horizon": scene.horizon and [[x, round(y, 1)] for x, y in scene.horizon],
        "pose": pose
        and {
            "height_m": _rounded(pose.height_m, 3),
            "pitch_deg": round(math.degrees(pose.pitch_rad), 3),
            "roll_deg": round(math.degrees(pose.roll_rad), 3),
        },
        "weather": scene.weather,
        "timeofday": scene.timeofday,
        "warnings": [],
        "latency_ms": {stage: round(ms, 2) for stage, ms in scene.latency_ms.items()},
    }


def _models(perceiver: Perceiver) -> dict[str, Any]:
    described = {
        role: {"model": _text(name), "engine": asdict(engine)}
        for role, (name, engine) in perceiver.models.items()
    }
    return {**described.pop("network"), "detector": None, "depth_model": None} | described


def _rounded(value: float | None, digits: int) -> float | None:
    return None if value is None else round(float(value), digits)


def _text(file_name: str) -> str:
    """A file name may hold bytes that are not text, which JSON cannot."""
    return os.fsencode(file_name).decode(errors="replace")


_ENCODER = msgspec.json.Encoder()
