"""H.264 in MP4, as browsers play it, with each frame at its true time."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path

import av
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc, VideoReformatter

from calibration.arrays import Image, Size
from recordings.staging import staged, writing

TIME_BASE = Fraction(1, 90_000)
QUICK_AND_CLEAN = {"preset": "superfast", "crf": "21"}
_BT709_MATRIX = 1  # FFmpeg's AVCOL_SPC_BT709, which PyAV does not name

ImageWriter = Callable[[Image, float], None]


def even_size(size: Size) -> Size:
    """The nearest size that H.264 can hold."""
    return size[0] + size[0] % 2, size[1] + size[1] % 2


@contextmanager
def video_writer(
    path: Path, rate: float, settings: Mapping[str, str] = QUICK_AND_CLEAN
) -> Iterator[ImageWriter]:
    """Gives a function of a BGR image and its time. Every image has the same even size.

    `rate` is nominal: it tells the encoder what to expect, and how long the last frame lasts.
    """
    with staged(path) as partial:
        container = av.open(f"file:{partial}", "w", "mp4", options={"movflags": "faststart"})
        stream = container.add_stream(
            "libx264", Fraction(rate).limit_denominator(1001), dict(settings)
        )
        codec = stream.codec_context
        stream.time_base = codec.time_base = TIME_BASE
        codec.pix_fmt, codec.colorspace, codec.color_range = (
            "yuv420p",
            _BT709_MATRIX,
            ColorRange.MPEG,
        )
        codec.color_primaries, codec.color_trc = ColorPrimaries.BT709, ColorTrc.BT709
        reformatter = VideoReformatter()

        def write(image: Image, time_s: float) -> None:
            if not codec.is_open:
                codec.height, codec.width = image.shape[:2]
            frame = reformatter.reformat(
                av.VideoFrame.from_numpy_buffer(image, "bgr24"),
                format="yuv420p",
                dst_colorspace=Colorspace.ITU709,
                dst_color_range=ColorRange.MPEG,
                threads=1,
            )
            frame.pts, frame.time_base = round(time_s / TIME_BASE), TIME_BASE
            with writing(path):
                container.mux(stream.encode(frame))

        try:
            yield write
            with writing(path):
                container.mux(stream.encode())
        finally:
            with writing(path):
                container.close()
