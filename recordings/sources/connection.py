"""Opens a network address with FFmpeg, and words its failures without the password."""

import av
from av.container import InputContainer

from recordings.errors import SourceError, cause_of
from recordings.sources.addresses import without_secrets
from recordings.sources.live import SILENT_AFTER_S, FinalError

OPEN_WITHIN_S = 5.0
BULK_WITHIN_S = 30.0  # HLS is silent between segments, which last up to about 10 s
OPTIONS = {
    "protocol_whitelist": "http,https,tcp,tls,rtp,udp,crypto",  # a stream may not name a local file
    "analyzeduration": "200000",
    "fpsprobesize": "0",
}
_RTSP_OPTIONS = {
    "rtsp_flags": "prefer_tcp",  # UDP loses packets, which smears the picture
    "buffer_size": "4194304",  # where there is only UDP: room for a whole key frame
}
_HTTP_OPTIONS = {
    "reconnect": "1",  # resumes a download where it broke; FFmpeg leaves live streams to us
    "reconnect_delay_max": "4",
}
# FFmpeg makes their timestamps up. A camera's snapshot is among them, and is asked for again.
STAMPLESS_FORMATS = ("mpjpeg", "mjpeg", "jpeg_pipe", "png_pipe", "image2")


class Connection:
    def __init__(self, url: str) -> None:
        self._url, self.name = url, without_secrets(url)
        self.comes_in_bulk = ".m3u8" in url.lower()  # a playlist or a file; a guess until opened
        self._peeked: list[InputContainer | SourceError] = []

    def peek(self) -> InputContainer | None:
        """Opens it in advance. The next `open` gets the outcome: a server may allow only one."""
        try:
            self._peeked = [container := self.open()]
        except SourceError as error:
            self._peeked = [error]
            return None
        return container

    def open(self) -> InputContainer:
        try:
            outcome = self._peeked.pop() if self._peeked else self._connect()
        except (av.FFmpegError, OSError) as error:
            outcome = self.failure(error)
        if isinstance(outcome, SourceError):
            raise outcome
        return outcome

    def failure(self, error: Exception) -> SourceError:
        """Raise it outside the `except`, or FFmpeg's error, which quotes the URL, is attached."""
        if isinstance(error, av.HTTPUnauthorizedError | av.HTTPForbiddenError):
            # Cameras lock an account that keeps trying.
            return FinalError(self.name, "the server refuses the user name, password or token")
        is_silent = isinstance(error, av.ExitError)
        return SourceError(self.name, "it does not answer" if is_silent else cause_of(error))

    def _connect(self) -> InputContainer:
        is_rtsp = self._url.lower().startswith("rtsp")
        container = av.open(
            self._url,
            container_options=OPTIONS | (_RTSP_OPTIONS if is_rtsp else _HTTP_OPTIONS),
            timeout=BULK_WITHIN_S if self.comes_in_bulk else (OPEN_WITHIN_S, SILENT_AFTER_S),
        )
        has_a_length = container.size and container.format.name not in STAMPLESS_FORMATS
        if (has_a_length or container.format.name == "hls") and not self.comes_in_bulk:
            container.close()  # its timeout cannot be changed
            self.comes_in_bulk = True
            return self._connect()
        return container


def has_an_end(container: InputContainer) -> bool:
    """Whether it is a file or a recording, and not live."""
    if container.format.name in STAMPLESS_FORMATS:
        return False
    if container.format.name in ("hls", "rtsp"):
        return bool(container.duration)
    # A duration says nothing here: live MP4 gives that of its first fragment.
    return bool(container.size) or any(stream.frames for stream in container.streams.video)
