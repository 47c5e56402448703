"""A decoded video frame as a player would show it: upright, in its true shape and colours."""

import threading
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import cast

import av
import cv2
import numpy as np
from av.filter import Graph
from av.video.plane import VideoPlane
from av.video.reformatter import ColorPrimaries, ColorTrc, VideoReformatter

from calibration.arrays import Image, Size
from perception.frame import Channels, needs_smoothing

PLANAR = ("yuv420p", "yuvj420p")
HDR_TRANSFERS = (ColorTrc.ARIB_STD_B67, ColorTrc.SMPTE2084)


@dataclass(frozen=True)
class Orientation:
    """How to show a stream's stored pixels: transpose first, then flip."""

    pixel_aspect: float = 1.0
    transpose: bool = False
    flip_x: bool = False
    flip_y: bool = False

    @classmethod
    def of(cls, frame: av.VideoFrame, pixel_aspect: float) -> Orientation:
        # `frame.rotation` would miss a mirror, so read the display matrix itself.
        side_data = frame.side_data.get("DISPLAYMATRIX")
        if side_data is None:
            return cls(pixel_aspect)
        (x_from_x, y_from_x), (x_from_y, y_from_y) = (
            np.frombuffer(bytes(side_data), np.int32).reshape(3, 3)[:2, :2].tolist()
        )
        transpose = abs(x_from_y) > abs(x_from_x)
        x, y = (x_from_y, y_from_x) if transpose else (x_from_x, y_from_y)
        return cls(pixel_aspect, transpose, x < 0, y < 0)


class DecodedPicture:
    """A large frame is scaled and converted in one step; for a smaller one, two are faster."""

    def __init__(self, frame: av.VideoFrame, orientation: Orientation, stretch: int = 1) -> None:
        """`stretch` is 2 for one field of an interlaced frame."""
        self._frame, self._orientation = frame, orientation
        self._lock = threading.Lock()  # PyAV retags the source frame while it converts it
        self.maps_hdr = True  # which takes seconds to set up for each thread and size
        width, height = round(frame.width * orientation.pixel_aspect), frame.height * stretch
        self.size = (height, width) if orientation.transpose else (width, height)

    def to_array(self, size: Size, channels: Channels) -> Image:
        frame, orientation = self._frame, self._orientation
        width, height = size[::-1] if orientation.transpose else size
        if needs_smoothing((frame.width, frame.height), (width, height)):
            # FFmpeg is several times slower for an odd width, or for three bytes a pixel.
            image = self._converted((width + width % 2, height), f"{channels}a")
            image = cv2.cvtColor(image, cv2.COLOR_BGRA2BGR)
        elif frame.format.name in PLANAR and width < frame.width and not (width | height) % 2:
            image = self._converted((width, height), f"{channels}24", shrinks_first=True)
        else:
            image = self._converted((frame.width, frame.height), f"{channels}24")
        if image.shape[:2] != (height, width) or not image.flags.c_contiguous:
            image = cv2.resize(image, (width, height))
        if orientation.transpose:
            image = cv2.transpose(image)
        if orientation.flip_x:
            image = cv2.flip(image, 1)
        if orientation.flip_y:
            image = cv2.flip(image, 0)
        return image

    def _converted(self, size: Size, pixel_format: str, shrinks_first: bool = False) -> Image:
        with self._lock:
            is_hdr = self.maps_hdr and self._frame.color_trc in HDR_TRANSFERS
            converted = _reformatter(threading.get_ident(), size, pixel_format).reformat(
                _shrunk(self._frame, size) if shrinks_first else self._frame,
                *size,
                pixel_format,
                dst_color_trc=ColorTrc.BT709 if is_hdr else None,
                dst_color_primaries=ColorPrimaries.BT709 if is_hdr else None,
                threads=1,
            )
            return converted.to_ndarray()


class Presenter:
    """Makes pictures of one stream's frames."""

    def __init__(self, pixel_aspect: float) -> None:
        self._pixel_aspect = pixel_aspect
        self._orientation: Orientation | None = None
        self._deinterlacer = lru_cache(maxsize=1)(_deinterlacer)  # the size may change midway

    def picture(self, frame: av.VideoFrame) -> DecodedPicture:
        self._orientation = self._orientation or Orientation.of(frame, self._pixel_aspect)
        if not frame.interlaced_frame:
            return DecodedPicture(frame, self._orientation)
        deinterlacer = self._deinterlacer((frame.width, frame.height), frame.format.name)
        deinterlacer.vpush(frame)
        return DecodedPicture(deinterlacer.vpull(), self._orientation, stretch=2)


def _shrunk(frame: av.VideoFrame, size: Size) -> av.VideoFrame:
    """Its planes hold half the bytes of its colours, so scaling them is quicker."""
    small = av.VideoFrame(*size, frame.format.name)
    small.colorspace, small.color_range = frame.colorspace, frame.color_range
    small.color_trc, small.color_primaries = frame.color_trc, frame.color_primaries
    for plane, into in zip(frame.planes, small.planes, strict=True):
        cv2.resize(_pixels(plane), (into.width, into.height), _pixels(into))
    return small


def _pixels(plane: VideoPlane) -> Image:
    return np.frombuffer(cast(bytes, plane), np.uint8).reshape(plane.height, -1)[:, : plane.width]


def _deinterlacer(size: Size, pixel_format: str) -> Graph:
    """Keeps one field. The two were filmed at different moments, and together they comb."""
    graph = Graph()
    source = graph.add_buffer(
        width=size[0], height=size[1], format=av.VideoFormat(pixel_format), time_base=Fraction(1)
    )
    graph.link_nodes(source, graph.add("field"), graph.add("buffersink")).configure()
    return graph


@lru_cache(maxsize=8)
def _reformatter(thread: int, size: Size, pixel_format: str) -> VideoReformatter:
    """One for each thread and target: setting a scaler up costs more than running it."""
    return VideoReformatter()
