"""A frame and its Scene as one line of results, and back."""

from dataclasses import replace

from calibration import Camera
from calibration.lens_learning import barrel_lens
from perception import Frame, Scene
from perception.active_area import ActiveArea
from recordings.schema.codecs import Record
from recordings.schema.declaration import EXTENT, FRAME, SCENE, Extent
from recordings.schema.maps import maps_from, maps_record


def frame_record(frame: Frame, scene: Scene, *, with_maps: bool = False) -> Record:
    """With the maps, `scene_from` can rebuild the Scene."""
    record = FRAME.write(frame)
    record |= EXTENT.write(Extent(scene.time_s, *scene.size))
    record |= SCENE.write(scene)
    if with_maps:
        record["maps"] = maps_record(scene)
    return record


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
        **maps_from(record["maps"], has_bars=bool(box)),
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
