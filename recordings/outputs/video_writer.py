"""H.264 in MP4, as browsers play it, with each frame at its true time."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from fractions import Fraction
from pathlib import Path

import av
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc, VideoReformatter

from calibration.arrays import Image, Size
from recordings.outputs.sound_track import SoundTrack
from recordings.outputs.staging import staged, writing
from recordings.sources.base import Sound

TIME_BASE = Fraction(1, 90_000)
QUICK_AND_CLEAN = {"preset": "superfast", "crf": "21"}
INDEX_FIRST = {"movflags": "faststart"}  # a browser starts before it has the whole file
# A fragment five times a second: a file that is never finished still plays.
FRAGMENTED = {
    "movflags": "empty_moov+default_base_moof",
    "frag_duration": "200000",
    "flush_packets": "1",
}
_BT709_MATRIX = 1  # FFmpeg's AVCOL_SPC_BT709, which PyAV does not name


def even_size(size: Size) -> Size:
    """The nearest size that H.264 can hold."""
    return size[0] + size[0] % 2, size[1] + size[1] % 2


class VideoEncoder:
    def __init__(
        self,
        path: Path,
        rate: float,
        settings: Mapping[str, str],
        layout: Mapping[str, str],
        comment: str = "",
        sound: Iterator[Sound] | None = None,
    ) -> None:
        """`rate` is nominal: it tells the encoder what to expect, and how long the last frame
        lasts.
        """
        self._container = av.open(f"file:{path}", "w", "mp4", container_options=dict(layout))
        if comment:
            self._container.metadata["comment"] = comment
        self._stream = self._container.add_stream(
            "libx264", Fraction(rate).limit_denominator(1001), dict(settings)
        )
        codec = self._stream.codec_context
        self._stream.time_base = codec.time_base = TIME_BASE
        codec.pix_fmt = "yuv420p"
        codec.colorspace = _BT709_MATRIX
        codec.color_range = ColorRange.MPEG
        codec.color_primaries, codec.color_trc = ColorPrimaries.BT709, ColorTrc.BT709
        self._reformatter, self._gap_s = VideoReformatter(), 1 / rate
        self._sound = SoundTrack(self._container, sound) if sound else None

    def write(self, image: Image, time_s: float) -> None:
        """Every image is BGR, of the same even size."""
        codec = self._stream.codec_context
        if not codec.is_open:
            codec.height, codec.width = image.shape[:2]
        frame = self._reformatter.reformat(
            av.VideoFrame.from_numpy_buffer(image, "bgr24"),
            format="yuv420p",
            dst_colorspace=Colorspace.ITU709,
            dst_color_range=ColorRange.MPEG,
            threads=1,
        )
        frame.pts, frame.time_base = round(time_s / TIME_BASE), TIME_BASE
        self._container.mux(self._stream.encode(frame))
        if self._sound:
            self._sound.write_until(time_s + self._gap_s)

    def close(self) -> None:
        with self._container:
            if self._stream.codec_context.is_open:
                self._container.mux(self._stream.encode())
                if self._sound:
                    self._sound.close()


@contextmanager
def video_writer(
    path: Path, rate: float, settings: Mapping[str, str] = QUICK_AND_CLEAN
) -> Iterator[Callable[[Image, float], None]]:
    """Gives `VideoEncoder.write` for a file that appears only once it is complete."""
    with (
        staged(path) as partial,
        writing(path),
        closing(VideoEncoder(partial, rate, settings, INDEX_FIRST)) as encoder,
    ):
        yield encoder.write
