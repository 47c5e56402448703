"""Opens a video file with FFmpeg, and nothing that only poses as one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import av
from av.container import InputContainer

from recordings.errors import SourceError, cause_of

# FFmpeg would also open text as a picture of itself, and follow a playlist onto the network.
CONTAINERS = (
    "mov,matroska,avi,mpegts,mpeg,flv,asf,ogg,mxf,nut,dv,gif,ivf,yuv4mpegpipe,"
    "h264,hevc,obu,m4v,mpegvideo,mjpeg,jpeg_pipe"
)


@contextmanager
def open_container(path: Path, is_glance: bool = False) -> Iterator[InputContainer]:
    """A glance at an MP4 reads only its index, which is several times quicker."""
    is_indexed = is_glance and path.suffix.lower() in (".mp4", ".mov")
    with _opened(path, {"probesize": "32", "skip_frame": "all"} if is_indexed else {}) as container:
        try:
            yield container
        except (av.FFmpegError, OSError) as error:
            raise SourceError(path, f"it is damaged or unreadable ({cause_of(error)})") from error


def _opened(path: Path, options: dict[str, str]) -> InputContainer:
    allowed = {"protocol_whitelist": "file", "format_whitelist": CONTAINERS}
    try:
        return av.open(f"file:{path}", options=options, container_options=allowed)
    except OSError as error:
        raise SourceError(path, cause_of(error)) from error
    except av.FFmpegError as error:
        with path.open("rb") as file:
            is_mp4 = file.read(8)[4:] == b"ftyp"
        cause = "the file is incomplete: its index is missing" if is_mp4 else "it is not a video"
        raise SourceError(path, cause) from error
