"""An RTSP or HTTP address: a live stream, or a file that a server holds."""

import math
import re
import time
from collections.abc import Generator, Iterator

import av

from perception.channel import ReadAhead
from perception.frame import Frame, Picture
from recordings.errors import SourceError
from recordings.sources.addresses import bare_address, stream_identity
from recordings.sources.connection import STAMPLESS_FORMATS, Connection, has_an_end
from recordings.sources.downloads import Download
from recordings.sources.live import LiveSource, Pictures
from recordings.sources.video.decoder import decode, video_stream

STREAM_URL = re.compile(r"(rtsps?|https?)://", re.IGNORECASE)
REPLAYED_S = 40.0  # FFmpeg joins a live playlist three segments from its end
MOST_OFF_PACE_S = 1.0  # beyond this the timestamps jumped, or the download stalled

Stamped = Iterator[tuple[float | None, Picture]]


class Stream(LiveSource):
    def __init__(self, url: str) -> None:
        super().__init__()
        scheme, separator, rest = url.partition("://")
        url = scheme.lower() + separator + rest
        self._connection = Connection(url)
        self.name, self.identity = self._connection.name, stream_identity(url)
        self.former_identity = bare_address(url)  # one for all channels, in version 1
        self._may_be_a_file = url.startswith("http")
        self._download: Download | None = None
        self._reading: ReadAhead[Frame] | None = None
        self._last_stamp_s = -math.inf

    @property
    def is_live(self) -> bool:  # type: ignore[override]
        """Only a web server knows, so the first call waits for its answer."""
        if self._may_be_a_file:
            self._may_be_a_file = False
            self._download = next(iter(ReadAhead(self._as_download())), None)
        return self._download is None

    @property
    def is_connected(self) -> bool:  # type: ignore[override]
        return self._download is not None or super().is_connected

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        if self.is_live or not self._download:
            yield from super().frames()
        else:
            self._reading = ReadAhead(self._download.frames(start_s))
            yield from self._reading

    def interrupt(self) -> None:
        super().interrupt()
        if self._reading:
            self._reading.stop()

    def connect(self) -> Pictures:
        try:
            with self._connection.open() as container:
                pictures = decode(video_stream(container, self.name))
                if container.format.name in STAMPLESS_FORMATS:
                    yield from ((None, picture) for _, picture in pictures)
                elif has_an_end(container):  # a recording over RTSP, or a playlist that ended since
                    yield from _paced(self._unseen(pictures, math.inf))
                    return  # connecting again would start it again
                elif self._connection.comes_in_bulk:
                    yield from _paced(self._unseen(pictures, REPLAYED_S))
                else:
                    yield from pictures
            failure = SourceError(self.name, "it ended")
        except (av.FFmpegError, OSError) as error:
            failure = self._connection.failure(error)
        raise failure

    def _as_download(self) -> Generator[Download]:
        if (container := self._connection.peek()) and has_an_end(container):
            self.duration_s = (container.duration or 0) / av.time_base or None
            self.frame_count = next((each.frames for each in container.streams.video), 0) or None
            yield Download(self._connection, self.damage)

    def _unseen(self, pictures: Stamped, within_s: float) -> Stamped:
        """A playlist that is joined again still lists segments that were played."""
        played_s = self._last_stamp_s
        for stamp_s, picture in pictures:
            if stamp_s is not None:
                if 0 <= played_s - stamp_s < within_s:
                    continue
                self._last_stamp_s, played_s = stamp_s, -math.inf
            yield stamp_s, picture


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
