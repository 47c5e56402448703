"""A frame and its Scene as one line of results, and back."""

from dataclasses import replace

from calibration import Camera
from calibration.lens_learning import barrel_lens
from perception import Frame, Scene
from perception.active_area import ActiveArea
from perception.records.codecs import Record
from perception.records.declaration import EXTENT, FRAME, SCENE, scene_record
from perception.scene import Alert
from recordings.schema.maps import UNKNOWN_MAPS, maps_from, maps_record


def frame_record(frame: Frame, scene: Scene, *, with_maps: bool = False) -> Record:
    """With the maps, `scene_from` can rebuild the whole Scene."""
    record = FRAME.write(frame) | scene_record(scene)
    if with_maps:
        record["maps"] = maps_record(scene)
    return record


def alerts_in(record: Record) -> tuple[Alert, ...]:
    return (*record["warnings"], *record.get("events", ()))


def scene_from(record: Record, camera: Camera) -> Scene:
    """A key that the record is too old to have is unknown, and one that is too new is ignored."""
    extent, stored = EXTENT.read(record), SCENE.read(record)
    size, box = (extent.width, extent.height), stored["active_area"]
    area = ActiveArea(size, box) if box else ActiveArea.whole(size)
    lens, summary = area.lens(camera), stored["lens_summary"]
    if summary and summary.barrel is not None:
        lens = area.uncropped(barrel_lens(area.size, summary.focal_px, summary.barrel))
    return Scene(
        time_s=extent.time_s,
        lens=lens,
        approximate=not camera.knows_focal_length,
        **maps_from(record["maps"], has_bars=bool(box)) if "maps" in record else UNKNOWN_MAPS,
        **stored,
    )


def frame_from(record: Record, decoded: Frame) -> Frame:
    """The picture, number and time of `decoded`, with whatever else came with the frame."""
    return replace(decoded, **FRAME.read(record) | {"index": decoded.index})


def json_schema() -> Record:
    properties: Record = {}
    for codec in (FRAME, EXTENT, SCENE):
        properties |= (codec.json_schema or {})["properties"]
    return {"type": "object", "properties": properties}
