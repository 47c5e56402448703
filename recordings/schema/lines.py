"""A Scene as one line of a results file, and back. docs/formats.md is the reference."""

import base64
import math
import os
from types import MappingProxyType
from typing import Any

import cv2
import numpy as np

from calibration import Camera, Mount, Pose
from calibration.arrays import Array
from perception import EgoLane, Frame, Lane, Scene, SceneObject
from perception.active_area import ActiveArea

Record = dict[str, Any]

DEPTH_STEPS_PER_LOG = 40  # with depth in half-metres, 8 bits reach from 0.5 to 290 m in 2.5% steps
MAX_MAP_SIDE = 256


def frame_record(frame: Frame, scene: Scene, *, with_maps: bool = False) -> Record:
    """With the maps, `scene_from` can rebuild the Scene."""
    ego, pose = scene.ego_lane, scene.pose
    record: Record = {
        "frame": frame.index,
        "name": frame.name and as_text(frame.name),
        "time_s": rounded(scene.time_s, 6),
        "width": scene.size[0],
        "height": scene.size[1],
        "active_area": scene.active_area and list(scene.active_area),
        "objects": [_object_record(found) for found in scene.objects],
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
            name: rounded(value, 6 if name == "curvature_per_m" else 3)
            for name, value in vars(ego).items()
        },
        "lane_change": scene.lane_change,
        "horizon": scene.horizon and [[x, round(y, 1)] for x, y in scene.horizon],
        "pose": pose
        and {
            "height_m": rounded(pose.height_m, 3),
            "pitch_deg": round(math.degrees(pose.pitch_rad), 3),
            "roll_deg": round(math.degrees(pose.roll_rad), 3),
            "yaw_deg": round(math.degrees(pose.yaw_rad), 3),
        },
        "mount": {name: rounded(value, 3) for name, value in vars(scene.mount).items()},
        "calibration": scene.calibration,
        "weather": scene.weather,
        "timeofday": scene.timeofday,
        "warnings": list(scene.warnings),
        "latency_ms": {stage: round(ms, 2) for stage, ms in scene.latency_ms.items()},
    }
    if with_maps:
        depth = cv2.convertScaleAbs(
            np.log(np.maximum(2 * scene.depth_m, 1)), alpha=DEPTH_STEPS_PER_LOG
        )
        record["maps"] = {"depth": _png(depth), "drivable": _png(scene.drivable)}
    return record


def scene_from(record: Record, camera: Camera) -> Scene:
    pose, horizon = record["pose"], record["horizon"]
    size, box = (record["width"], record["height"]), record.get("active_area")
    area = ActiveArea(size, tuple(box)) if box else ActiveArea.whole(size)
    steps = _pixels(record["maps"]["depth"])
    depth_m = np.exp(steps / np.float32(DEPTH_STEPS_PER_LOG)) / 2
    if box:
        depth_m[steps == 0] = 0
    return Scene(
        time_s=record["time_s"],
        lens=area.lens(camera),
        active_area=area.box if box else None,
        pose=pose
        and Pose(
            pose["height_m"],
            *(math.radians(pose[f"{axis}_deg"]) for axis in ("pitch", "roll", "yaw")),
        ),
        mount=Mount(**record["mount"]),
        calibration=record["calibration"],
        approximate=not camera.knows_focal_length,
        objects=tuple(_object_from(each) for each in record["objects"]),
        lanes=tuple(
            Lane(**(each | {"points": np.array(each["points"], float)})) for each in record["lanes"]
        ),
        ego_lane=record["ego_lane"] and EgoLane(**record["ego_lane"]),
        horizon=horizon and tuple((x, y) for x, y in horizon),
        depth_m=depth_m,
        drivable=_pixels(record["maps"]["drivable"]),
        weather=record["weather"],
        timeofday=record["timeofday"],
        latency_ms=MappingProxyType(record["latency_ms"]),
        warnings=tuple(record["warnings"]),
        lane_change=record["lane_change"],
    )


def as_text(file_name: str) -> str:
    """A file name may hold bytes that are not text, which JSON cannot."""
    return os.fsencode(file_name).decode(errors="replace")


_MEASURES = ("distance_m", "lateral_m", "closing_mps", "lateral_mps", "ttc_s")


def _object_record(found: SceneObject) -> Record:
    return {
        "id": found.id,
        "class": found.label,
        "score": round(found.score, 3),
        "box": [round(edge, 1) for edge in found.box],
        **{name: rounded(getattr(found, name), 2) for name in _MEASURES},
        "lead": found.lead,
    }


def _object_from(record: Record) -> SceneObject:
    fields = {name: record[name] for name in ("id", "score", "lead", *_MEASURES)}
    return SceneObject(label=record["class"], box=tuple(record["box"]), **fields)


def rounded(value: float | None, digits: int) -> float | None:
    return None if value is None else round(float(value), digits)


def _png(pixels: Array) -> str:
    if (shrink := MAX_MAP_SIDE / max(pixels.shape)) < 1:
        pixels = cv2.resize(pixels, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    return base64.b64encode(cv2.imencode(".png", pixels)[1].tobytes()).decode()


def _pixels(png: str) -> Array:
    pixels = cv2.imdecode(np.frombuffer(base64.b64decode(png), np.uint8), cv2.IMREAD_GRAYSCALE)
    if pixels is None:
        raise ValueError("a map is not a picture")
    return pixels
