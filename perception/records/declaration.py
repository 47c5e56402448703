"""The stored records. Results, recordings, CSV and MCAP all follow from this.

Every field of these classes is stored, so a new one needs no entry: it comes after those listed,
under its own name, rounded by its unit. The list pins the order and the exceptions of version 1.
docs/formats.md is the reference.
"""

import math
from dataclasses import dataclass

from calibration import Mount, Pose
from perception.frame import Frame
from perception.records.codecs import Declaration, Record, Storage, record_codec
from perception.scene import EgoLane, Lane, Scene, SceneObject

_USUAL, _FINE, _LEFT_OUT = Storage(), Storage(digits=3), Storage(is_stored=False)
_PIXELS, _MICROSECONDS = Storage(digits=1), Storage(digits=6)


@dataclass(frozen=True)
class Extent:
    """The keys between a Frame's and its Scene's."""

    time_s: float | None
    width: int
    height: int


def _in_degrees(key: str) -> Storage:
    return Storage(key, digits=3, convert=(math.degrees, math.radians))


DECLARATION: Declaration = {
    Frame: {
        "index": Storage("frame"),
        "name": _USUAL,
        **dict.fromkeys(("picture", "time_s", "captured_s"), _LEFT_OUT),
    },
    Extent: {"time_s": _MICROSECONDS, "width": _USUAL, "height": _USUAL},
    Scene: {
        **dict.fromkeys(("active_area", "objects", "lanes", "ego_lane", "lane_change"), _USUAL),
        "horizon": _PIXELS,
        **dict.fromkeys(("pose", "mount", "calibration", "weather", "timeofday"), _USUAL),
        **dict.fromkeys(("warnings", "latency_ms"), _USUAL),
        # They come from the extent, the camera and the maps.
        **dict.fromkeys(("time_s", "lens", "approximate"), _LEFT_OUT),
        **dict.fromkeys(("depth_m", "drivable", "outline"), _LEFT_OUT),
    },
    SceneObject: {
        "id": _USUAL,
        "label": Storage("class"),
        "score": _USUAL,
        "box": Storage(digits=1, columns=("x0", "y0", "x1", "y1")),
        **dict.fromkeys(("distance_m", "lateral_m", "closing_mps", "lateral_mps"), _USUAL),
        **dict.fromkeys(("ttc_s", "lead"), _USUAL),
    },
    Lane: {
        "position": _USUAL,
        "points": _PIXELS,
        "confidence": Storage(digits=2),
        "inferred": _USUAL,
    },
    EgoLane: {
        **dict.fromkeys(("offset_m", "width_m"), _FINE),
        "curvature_per_m": _USUAL,
        **dict.fromkeys(("heading_rad", "sideways_mps"), _FINE),
    },
    Pose: {
        "height_m": _FINE,
        **{f"{axis}_rad": _in_degrees(f"{axis}_deg") for axis in ("pitch", "roll", "yaw")},
    },
    Mount: dict.fromkeys(
        ("height_m", "pitch_deg", "roll_deg", "yaw_deg", "bonnet", "lateral_m"), _FINE
    ),
}

# A line holds only part of a Frame and of a Scene, so those two read back as dictionaries.
FRAME = record_codec(Frame, DECLARATION, dict)
EXTENT = record_codec(Extent, DECLARATION)
SCENE = record_codec(Scene, DECLARATION, dict)
OBJECT = record_codec(SceneObject, DECLARATION)


def scene_record(scene: Scene) -> Record:
    return EXTENT.write(Extent(scene.time_s, *scene.size)) | SCENE.write(scene)
