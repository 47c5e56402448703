"""RTSP, HLS and HTTP streams, and files on web servers."""

import math
import re
import time
from collections.abc import Iterator

import av
from av.container import InputContainer

from perception.frame import Picture
from recordings.errors import SourceError, cause_of
from recordings.sources.addresses import bare_address, stream_identity, without_secrets
from recordings.sources.base import Damage
from recordings.sources.live import SILENT_AFTER_S, FinalError, LiveSource, Pictures
from recordings.sources.video.decoder import decode, video_stream

STREAM_URL = re.compile(r"(rtsps?|https?)://", re.IGNORECASE)
OPEN_WITHIN_S = 5.0
BULK_WITHIN_S = 30.0  # HLS is silent between segments, which last up to about 10 s
REPLAYED_S = 40.0  # FFmpeg joins a live playlist three segments from its end
MOST_OFF_PACE_S = 1.0  # beyond this the timestamps jumped, or the download stalled
END_SLACK_S = 0.25  # with two frames, by which a whole file may fall short of its stated length
OPTIONS = {
    "protocol_whitelist": "http,https,tcp,tls,rtp,udp,crypto",  # a stream may not name a local file
    "rtsp_flags": "prefer_tcp",  # UDP loses packets, which smears the picture
    "buffer_size": "4194304",  # where there is only UDP: room for a whole key frame
    "analyzeduration": "200000",
    "fpsprobesize": "0",
    "reconnect": "1",  # resumes a download where it broke; FFmpeg leaves live streams to us
    "reconnect_delay_max": "4",
}
# FFmpeg makes their timestamps up. A camera's snapshot is among them, and is asked for again.
STAMPLESS_FORMATS = ("mpjpeg", "mjpeg", "jpeg_pipe", "png_pipe", "image2")

Stamped = Iterator[tuple[float | None, Picture]]


class Stream(LiveSource):
    def __init__(self, url: str) -> None:
        super().__init__()
        scheme, separator, rest = url.partition("://")
        self._url = scheme.lower() + separator + rest
        self.name, self.identity = without_secrets(self._url), stream_identity(self._url)
        self.former_identity = bare_address(self._url)  # one for all channels, in version 1
        self._comes_in_bulk = ".m3u8" in url.lower()  # a playlist or a file; a guess until opened
        self._last_stamp_s = -math.inf

    def connect(self) -> Pictures:
        is_final = False
        try:
            with self._open() as container:
                stream = video_stream(container, self.name)
                pictures = decode(stream)
                if container.format.name in STAMPLESS_FORMATS:
                    yield from ((None, picture) for _, picture in pictures)
                elif _has_an_end(container):
                    yield from _paced(self._unseen(self._to_the_end(stream, pictures), math.inf))
                    return  # connecting again would start it again
                elif self._comes_in_bulk:
                    yield from _paced(self._unseen(pictures, REPLAYED_S))
                else:
                    yield from pictures
            cause = "it ended"
        except av.ExitError:
            cause = "it does not answer"
        except (av.HTTPUnauthorizedError, av.HTTPForbiddenError):
            # Cameras lock an account that keeps trying.
            is_final, cause = True, "the server refuses the user name, password or token"
        except (av.FFmpegError, OSError) as error:
            cause = cause_of(error)
        # Raised out here, so that FFmpeg's error, which quotes the whole URL, is not attached.
        raise (FinalError if is_final else SourceError)(self.name, cause)

    def _open(self) -> InputContainer:
        container = av.open(
            self._url,
            container_options=OPTIONS,
            timeout=BULK_WITHIN_S if self._comes_in_bulk else (OPEN_WITHIN_S, SILENT_AFTER_S),
            metadata_errors="replace",
        )
        has_a_length = container.size and container.format.name not in STAMPLESS_FORMATS
        if (has_a_length or container.format.name == "hls") and not self._comes_in_bulk:
            container.close()  # its timeout cannot be changed
            self._comes_in_bulk = True
            return self._open()
        return container

    def _to_the_end(self, stream: av.VideoStream, pictures: Stamped) -> Stamped:
        """Notes any end that is missing, of which FFmpeg often says nothing."""
        first_s, last_s, count, has_failed = None, 0.0, 0, False
        try:
            for stamp_s, picture in pictures:
                count += 1
                if stamp_s is not None:
                    first_s, last_s = stamp_s if first_s is None else first_s, stamp_s
                yield stamp_s, picture
        except (av.FFmpegError, OSError):
            has_failed = True
        if not count:  # such as an MP4 with its index last, from a server that cannot seek
            raise FinalError(self.name, "it cannot be played from this server, so download it")
        played_s = last_s - (first_s or 0.0)
        # The length that an index gives is exact; any other may be a guess from the bit rate.
        length_s = float((stream.duration or 0) * (stream.time_base or 0)) if stream.frames else 0.0
        slack_s = END_SLACK_S + 2 * played_s / count
        if has_failed or length_s - played_s > slack_s:
            self.damage[:] = [Damage("the download broke off", played_s, length_s or None)]

    def _unseen(self, pictures: Stamped, within_s: float) -> Stamped:
        """A playlist that is joined again still lists segments that were played."""
        played_s = self._last_stamp_s
        for stamp_s, picture in pictures:
            if stamp_s is not None:
                if 0 <= played_s - stamp_s < within_s:
                    continue
                self._last_stamp_s, played_s = stamp_s, -math.inf
            yield stamp_s, picture


def _has_an_end(container: InputContainer) -> bool:
    """Whether it is a file or a recording, and not live."""
    if container.format.name in ("hls", "rtsp"):
        return bool(container.duration)
    # A duration says nothing here: live MP4 gives that of its first fragment.
    return bool(container.size) or any(stream.frames for stream in container.streams.video)


def _paced(pictures: Stamped) -> Stamped:
    """Plays what arrives in bulk at its own speed. Raced through, most of it would be dropped."""
    origin_s = -math.inf
    for stamp_s, picture in pictures:
        if stamp_s is not None:
            early_s = origin_s + stamp_s - time.perf_counter()
            time.sleep(min(max(early_s, 0), MOST_OFF_PACE_S))
            if abs(early_s) > MOST_OFF_PACE_S:
                origin_s = time.perf_counter() - stamp_s
        yield stamp_s, picture
