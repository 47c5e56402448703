"""Small videos whose frames show their own numbers."""

import av
import numpy as np

from tests.support import number_in, numbered_image

COUNT, RATE = 60, 25
ENCODING = {
    "libx264": {"g": "10", "x264-params": "bframes=2:b-adapt=0:scenecut=0"},
    "libx265": {"g": "10", "preset": "ultrafast", "x265-params": "log-level=none:scenecut=0"},
}


def write_numbered(
    path, codec="libx264", *, first_tick=0, ticks=None, first_number=0, rate=RATE, muxing=None
):
    """Below each number is noise, so that frames take bytes as real ones do."""
    ticks = ticks or range(first_tick, first_tick + COUNT)
    muxing = muxing or ({"movflags": "faststart"} if path.suffix == ".mp4" else {})
    rng = np.random.default_rng(0)
    with av.open(path, "w", container_options=muxing) as container:
        stream = container.add_stream(codec, rate, ENCODING.get(codec), width=128, height=64)
        stream.codec_context.pix_fmt = "yuvj420p" if codec == "mjpeg" else "yuv420p"
        for number, tick in enumerate(ticks, first_number):
            image = numbered_image(number).copy()
            image[48:] = rng.integers(256, size=(16, 128, 1))
            frame = av.VideoFrame.from_ndarray(image, "bgr24")
            frame.pts = tick
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def numbers_and_times(source):
    frames = list(source.frames())
    return [number_in(frame) for frame in frames], [frame.time_s for frame in frames]
