"""MCAP for Foxglove: the picture, its camera, annotations, 3D boxes and results, on one clock."""

import json
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import cv2
import foxglove
import msgspec
from foxglove import channels, messages

from calibration import Lens
from perception import Frame, Scene
from perception.solids import base_in_camera, solid_of
from recordings.outputs.results import SceneWriter, reading_record
from recordings.outputs.staging import open_output
from recordings.schema.lines import frame_record, json_schema
from recordings.sources.base import Source

OBJECT, LANE = messages.Color(r=1, g=0.8, b=0.2, a=1), messages.Color(r=0.2, g=0.9, b=0.9, a=1)
PLATE, CUBE = messages.Color(r=0, g=0, b=0, a=0.6), messages.Color(r=1, g=0.8, b=0.2, a=0.5)
# Foxglove offers for plotting what the schema names.
RESULTS_SCHEMA = {"title": "roadsight.Results", **json_schema()}


class _Sink:
    """Holds a file's first error for `check`. The SDK would only log it, at every message."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._error: BaseException | None = None

    def write(self, data: bytes | bytearray) -> int:
        self._attempt(self._file.write, data)
        return len(data)

    def seek(self, offset: int, whence: int = 0) -> int:
        return self._attempt(self._file.seek, offset, whence) or 0

    def flush(self) -> None:
        self._attempt(self._file.flush)

    def check(self) -> None:
        if self._error:
            raise self._error

    def _attempt(self, call: Callable[..., Any], *arguments: object) -> Any:
        try:
            return None if self._error else call(*arguments)
        except BaseException as error:
            self._error = error
            return None


@contextmanager
def mcap_writer(path: Path, source: Source) -> Iterator[SceneWriter]:
    context = foxglove.Context()
    with open_output(path) as file, foxglove.open_mcap(sink := _Sink(file), context=context) as log:
        pictures = channels.CompressedImageChannel("/camera/image", context=context)
        annotations = channels.ImageAnnotationsChannel("/camera/annotations", context=context)
        cameras = channels.CameraCalibrationChannel("/camera/calibration", context=context)
        boxes = channels.SceneUpdateChannel("/objects", context=context)
        results = foxglove.Channel("/results", schema=RESULTS_SCHEMA, context=context)

        def write(frame: Frame, scene: Scene) -> None:
            time_ns = round(1e9 * frame.due_s)
            stamp = messages.Timestamp(*divmod(time_ns, 10**9))
            jpeg = cv2.imencode(
                ".jpg", frame.picture.to_array(scene.size, "bgr"), [cv2.IMWRITE_JPEG_QUALITY, 85]
            )[1]
            picture = messages.CompressedImage(
                timestamp=stamp, frame_id="camera", data=jpeg.tobytes(), format="jpeg"
            )
            pictures.log(picture, log_time=time_ns)
            annotations.log(_annotations(scene, stamp), log_time=time_ns)
            cameras.log(_calibration(scene.lens, stamp), log_time=time_ns)
            boxes.log(_boxes(scene, stamp), log_time=time_ns)
            results.log(msgspec.json.encode(frame_record(frame, scene)), log_time=time_ns)
            sink.check()

        yield write
        reading = {key: json.dumps(value) for key, value in reading_record(source).items()}
        log.write_metadata("roadsight", reading)
    sink.check()


def _calibration(lens: Lens, stamp: messages.Timestamp) -> messages.CameraCalibration:
    model, distortion = lens.ros_distortion
    return messages.CameraCalibration(
        timestamp=stamp,
        frame_id="camera",
        width=lens.size[0],
        height=lens.size[1],
        distortion_model="kannala_brandt" if lens.model == "fisheye" else model,
        D=distortion,
        K=lens.projection[:, :3].ravel().tolist(),
        R=[1, 0, 0, 0, 1, 0, 0, 0, 1],
        P=lens.projection.ravel().tolist(),
    )


def _boxes(scene: Scene, stamp: messages.Timestamp) -> messages.SceneUpdate:
    """One entity, so that each frame's replaces the last's."""
    cubes = []
    for found in scene.objects:
        if solid := solid_of(found):
            x, y, z = base_in_camera(solid, found, scene).tolist()
            (length, width, height), half = solid.size_m, math.radians(solid.heading_deg) / 2
            pose = messages.Pose(
                position=messages.Vector3(x=x, y=y - height / 2, z=z),
                orientation=messages.Quaternion(x=0, y=math.sin(half), z=0, w=math.cos(half)),
            )
            size = messages.Vector3(x=width, y=height, z=length)
            cubes.append(messages.CubePrimitive(pose=pose, size=size, color=CUBE))
    entity = messages.SceneEntity(timestamp=stamp, frame_id="camera", id="objects", cubes=cubes)
    return messages.SceneUpdate(entities=[entity])


def _annotations(scene: Scene, stamp: messages.Timestamp) -> messages.ImageAnnotations:
    def line(
        kind: messages.PointsAnnotationType,
        points: list[tuple[float, float]],
        colour: messages.Color,
    ) -> messages.PointsAnnotation:
        corners = [messages.Point2(x=x, y=y) for x, y in points]
        return messages.PointsAnnotation(
            timestamp=stamp, type=kind, points=corners, outline_color=colour, thickness=2
        )

    kinds = messages.PointsAnnotationType
    lines = [line(kinds.LineStrip, lane.points.tolist(), LANE) for lane in scene.lanes]
    texts = []
    for found in scene.objects:
        x0, y0, x1, y1 = found.box
        lines.append(line(kinds.LineLoop, [(x0, y0), (x1, y0), (x1, y1), (x0, y1)], OBJECT))
        if found.distance_m:
            text, place = f"{found.label} {found.distance_m:.0f} m", messages.Point2(x=x0, y=y0)
            texts.append(
                messages.TextAnnotation(
                    timestamp=stamp,
                    position=place,
                    text=text,
                    font_size=14,
                    text_color=OBJECT,
                    background_color=PLATE,
                )
            )
    return messages.ImageAnnotations(timestamp=stamp, points=lines, texts=texts)
