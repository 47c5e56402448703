"""RTSP and HTTP streams."""

import re
import shutil
import time
from collections.abc import Generator

import av

from perception.frame import Picture
from recordings.addresses import bare_address, stream_identity, without_secrets
from recordings.camera_library import _link, remembered_camera
from recordings.decoding import decode, video_stream
from recordings.errors import SourceError, cause_of
from recordings.live import SILENT_AFTER_S, LiveSource

__all__ = ["STREAM_URL", "Stream", "without_secrets"]

STREAM_URL = re.compile(r"(rtsps?|https?)://", re.IGNORECASE)
OPEN_WITHIN_S = 5.0
OPTIONS = {
    "protocol_whitelist": "http,https,tcp,tls,rtp,udp,crypto",  # a stream may not name a local file
    "rtsp_transport": "tcp",  # UDP loses packets, which smears the picture
    "analyzeduration": "200000",
    "fpsprobesize": "0",
}
STAMPLESS_FORMATS = ("mpjpeg", "mjpeg", "jpeg_pipe")  # FFmpeg makes their timestamps up


class Stream(LiveSource):
    def __init__(self, url: str) -> None:
        super().__init__()
        scheme, separator, rest = url.partition("://")
        self._url = scheme.lower() + separator + rest
        self.name, self.identity = without_secrets(self._url), stream_identity(self._url)
        self._inherit_saved_camera()

    def connect(self) -> Generator[tuple[float | None, Picture]]:
        try:
            with av.open(
                self._url,
                container_options=OPTIONS,
                timeout=(OPEN_WITHIN_S, SILENT_AFTER_S),
                metadata_errors="replace",
            ) as container:
                has_stamps, origin_s = container.format.name not in STAMPLESS_FORMATS, None
                for stamp_s, picture in decode(video_stream(container, self.name)):
                    if (
                        container.duration and stamp_s is not None
                    ):  # a file on a server: play it, not race it
                        origin_s = origin_s or time.perf_counter() - stamp_s
                        time.sleep(min(max(origin_s + stamp_s - time.perf_counter(), 0), 1))
                    yield stamp_s if has_stamps else None, picture
            cause = "it ended"
        except av.ExitError:
            cause = "it does not answer"
        except (av.FFmpegError, OSError) as error:
            cause = cause_of(error)
        # Raised out here, so that FFmpeg's error, which quotes the whole URL, is not attached.
        raise SourceError(self.name, cause)

    def _inherit_saved_camera(self) -> None:
        """Version 1 saved one camera for all channels of an address. Each starts from that."""
        former = bare_address(self._url)
        if remembered_camera(former) and not remembered_camera(self.identity):
            try:
                shutil.copyfile(_link(former), _link(self.identity))
            except OSError:
                self.identity = former
