"""A camera's topic in a ROS 1 or ROS 2 bag, with its camera info."""

import importlib.util
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from calibration import Camera, CameraError
from calibration.arrays import Image
from calibration.files.dialects import camera_from
from perception import Frame
from perception.extras import install_command
from perception.frame import ArrayPicture, Picture
from recordings.errors import SourceError
from recordings.sources.base import MAX_VIDEO_PIXELS, Damage, Source, check_picture_size
from recordings.sources.turning import turned
from recordings.sources.video.timeline import showing_from

BAG_SUFFIXES = frozenset({".bag", ".db3", ".mcap"})
RAW, COMPRESSED, INFO = (f"sensor_msgs/msg/{n}" for n in ("Image", "CompressedImage", "CameraInfo"))
SEEK_EARLY_S = 2.0  # a message is logged some time after its picture was taken
# By encoding: bytes a pixel, and the conversion to what `ArrayPicture` takes.
ENCODINGS = {
    "bgr8": (3, None),
    "bgra8": (4, None),
    "mono8": (1, None),
    "rgb8": (3, cv2.COLOR_RGB2BGR),
    "rgba8": (4, cv2.COLOR_RGBA2BGR),
    "yuv422": (2, cv2.COLOR_YUV2BGR_UYVY),
    "yuv422_yuy2": (2, cv2.COLOR_YUV2BGR_YUY2),
    "bayer_rggb8": (1, cv2.COLOR_BayerRGGB2BGR),
    "bayer_bggr8": (1, cv2.COLOR_BayerBGGR2BGR),
    "bayer_gbrg8": (1, cv2.COLOR_BayerGBRG2BGR),
    "bayer_grbg8": (1, cv2.COLOR_BayerGRBG2BGR),
}


def is_bag(path: Path) -> bool:
    return os.path.isfile(path / "metadata.yaml") or path.suffix.lower() in BAG_SUFFIXES


class Bag(Source):
    def __init__(self, path: Path, topic: str | None, turn_deg: int = 0) -> None:
        if importlib.util.find_spec("rosbags") is None:
            remedy = f"in the checkout, run {install_command('ros')}"
            raise SourceError(path, f"a ROS bag needs an extra; {remedy}")
        self._path, self._turn_deg = path, turn_deg
        self.name = Path(os.path.abspath(path)).name
        self.files = tuple(sorted(path.iterdir())) if path.is_dir() else (path,)
        with self._reader() as reader:
            self._topic = self._choose(reader.topics, topic)
            self.frame_count = reader.topics[self._topic].msgcount
            self._first_logged_ns, first = next(_messages(reader, self._topic))
            self._origin_ns = _stamp_ns(first) or self._first_logged_ns
            self.duration_s = (reader.end_time - self._first_logged_ns) / 1e9
            self.camera = Camera() if turn_deg else self._camera_in(reader)
        self.identity = f"{os.path.realpath(path)}#{self._topic}"

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        _, timed = showing_from(self._timed(start_s), start_s)
        for index, (time_s, picture) in enumerate(timed):
            yield Frame(turned(picture, self._turn_deg), index, time_s)

    def _timed(self, start_s: float) -> Iterator[tuple[float, Picture]]:
        from_ns = self._first_logged_ns + round(max(start_s - SEEK_EARLY_S, 0) * 1e9)
        with self._reader() as reader:
            for logged_ns, message in _messages(reader, self._topic, from_ns):
                time_s = ((_stamp_ns(message) or logged_ns) - self._origin_ns) / 1e9
                if (image := self._image_in(message)) is not None:
                    yield time_s, ArrayPicture(image)
                elif (lost := Damage("its picture is damaged", time_s, time_s)) not in self.damage:
                    self.damage.append(lost)

    @contextmanager
    def _reader(self) -> Iterator[Any]:
        from rosbags.highlevel import AnyReader, AnyReaderError
        from rosbags.rosbag1 import ReaderError as Reader1Error
        from rosbags.rosbag2 import ReaderError as Reader2Error
        from rosbags.typesys import Stores, get_typestore

        try:
            with AnyReader([self._path], default_typestore=get_typestore(Stores.LATEST)) as reader:
                yield reader
        except (AnyReaderError, Reader1Error, Reader2Error, OSError, UnicodeError) as error:
            raise SourceError(self._path, "it is not a ROS bag, or it is damaged") from error

    def _choose(self, topics: dict[str, Any], wanted: str | None) -> str:
        cameras = [n for n, t in topics.items() if t.msgtype in (RAW, COMPRESSED) and t.msgcount]
        if not cameras:
            raise SourceError(self._path, "it has no topic with pictures")
        chosen = [
            name for name in cameras if wanted is None or name.strip("/") == wanted.strip("/")
        ]
        if len(chosen) != 1:
            raise SourceError(self._path, f"choose with --topic one of {', '.join(cameras)}")
        return chosen[0]

    def _camera_in(self, reader: Any) -> Camera:
        """By ROS's convention, the info's topic lies beside the picture's."""
        space, _, name = self._topic.removesuffix("/compressed").rpartition("/")
        topic = f"{space}/camera_info"
        if topic not in reader.topics or reader.topics[topic].msgtype != INFO:
            return Camera()
        for _, info in _messages(reader, topic):
            fields = {key.lower(): value for key, value in vars(info).items()}
            is_rectified = "rect" in name
            matrix = np.reshape(fields["p"], (3, 4))[:, :3] if is_rectified else fields["k"]
            document: dict[str, Any] = {
                "k": np.ravel(matrix).tolist(),
                "resolution": [info.width, info.height],
                "roi": {key: [value] for key, value in vars(info.roi).items()},
            }
            document["d"] = [] if is_rectified else fields["d"].tolist()
            document["distortion_model"] = "none" if is_rectified else info.distortion_model or None
            try:
                return camera_from(document)
            except CameraError as error:
                self.notices.append(f"{topic} is not used: {str(error).rstrip('.')}.")
                break
        return Camera()

    def _image_in(self, message: Any) -> Image | None:
        if message.__msgtype__ == COMPRESSED:
            image = cv2.imdecode(message.data, cv2.IMREAD_COLOR) if len(message.data) else None
            return None if image is None else np.asarray(image, np.uint8)
        if message.encoding not in ENCODINGS:
            raise SourceError(
                self._path, f"its pictures' encoding, {message.encoding}, is not read"
            )
        (depth, conversion), width, height = (
            ENCODINGS[message.encoding],
            message.width,
            message.height,
        )
        check_picture_size(self._path, (width, height), MAX_VIDEO_PIXELS)
        if len(message.data) != height * message.step or message.step < width * depth:
            return None
        image = message.data.reshape(height, -1)[:, : width * depth].reshape(height, width, depth)
        return (
            image if conversion is None else np.asarray(cv2.cvtColor(image, conversion), np.uint8)
        )


def _messages(reader: Any, topic: str, from_ns: int | None = None) -> Iterator[tuple[int, Any]]:
    for connection, logged_ns, raw in reader.messages(reader.topics[topic].connections, from_ns):
        yield logged_ns, reader.deserialize(raw, connection.msgtype)


def _stamp_ns(message: Any) -> int:
    return int(message.header.stamp.sec * 10**9 + message.header.stamp.nanosec)
