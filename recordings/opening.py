"""From what the user typed to a source."""

import os
from collections.abc import Sequence
from pathlib import Path

from recordings.errors import SourceError, cause_of
from recordings.sources.addresses import without_secrets
from recordings.sources.bag import Bag, is_bag
from recordings.sources.base import Source
from recordings.sources.cameras import CAMERA_SOURCE, DEFAULT_MODE, CameraSource
from recordings.sources.drives.drive import Drive
from recordings.sources.drives.joining import Route, routes_of
from recordings.sources.drives.parts import front_parts, videos_in
from recordings.sources.gps.finding import find_gps
from recordings.sources.gps.logs import read_log
from recordings.sources.gps.track import GpsTrack
from recordings.sources.stills import IMAGE_SUFFIXES, Stills, images_in
from recordings.sources.streams import STREAM_URL, Stream
from recordings.sources.turning import CLOCKWISE, TurnedSource
from recordings.sources.upright import is_upside_down
from recordings.sources.video.card_names import filmed_at
from recordings.sources.video.file import VideoFile
from recordings.store.camera_library import inherit_camera
from recordings.store.recording import Recording, recording_folder

DEMO = "demo"
DEMO_VIDEO = Path(__file__).with_name("demo.mp4")
DEMO_NAME = "Demo drive (simulated)"
DEMO_FOCAL_35MM = 32.66  # 60 degrees across
MOST_LISTED = 40
FPS_RANGE = (0.01, 1000.0)  # from a time-lapse to slow motion


def open_source(
    source: str | Path,
    fps: float | None = None,
    track: int | None = None,
    rotate: int | None = None,
    drive: int | None = None,
    more: Sequence[Path] = (),
    gps: Path | None = None,
    topic: str | None = None,
) -> Source:
    """A `Path` is only ever a file or folder. Text may also be "demo", a camera number or a URL.

    `fps` is a video's true rate, or makes a folder of images a sequence. `track` counts a file's
    video tracks from 1. `rotate` turns the picture clockwise, in degrees; left out, an
    upside-down video file is turned upright. A folder of videos, or a video with `more`, opens as
    a drive; `drive` says which, from 1, if they make several. `gps` is a GPX or NMEA log of it.
    `topic` chooses a camera of a ROS bag.
    """
    opened = _open(source, fps, track, rotate, drive, more, topic)
    if topic and not isinstance(opened, Bag):
        raise SourceError(opened.name, "--topic applies only to a ROS bag")
    if gps:
        if not isinstance(opened, VideoFile | Drive):
            raise SourceError(opened.name, "--gps applies only to video files")
        start = filmed_at(opened.files[0].name)
        opened.gps, opened.side_files = GpsTrack.of(read_log(gps), start, opened.duration_s), (gps,)
    elif isinstance(opened, VideoFile) and fps is None and source != DEMO:
        find_gps(opened)
    return opened


def _open(
    source: str | Path,
    fps: float | None,
    track: int | None,
    rotate: int | None,
    drive: int | None,
    more: Sequence[Path],
    topic: str | None,
) -> Source:
    if fps is not None and not FPS_RANGE[0] <= fps <= FPS_RANGE[1]:
        cause = f"--fps must be from {FPS_RANGE[0]:g} to {FPS_RANGE[1]:g}"
        raise SourceError(without_secrets(str(source)), cause)
    if rotate not in (None, 0, *CLOCKWISE):
        raise SourceError(without_secrets(str(source)), "--rotate must be 0, 90, 180 or 270")
    if source == DEMO:
        demo = _open_video(DEMO_VIDEO, DEMO_NAME, fps, track, rotate or 0)
        demo.focal_35mm = DEMO_FOCAL_35MM
        return demo
    if isinstance(source, str) and is_live_name(source):
        live = _open_live(source)
        _refuse(live.name, "a camera or stream", fps=fps, track=track)
        return TurnedSource(live, rotate) if rotate else live
    path = Path(_expanded(source))
    if os.path.exists(path) and is_bag(path):
        _refuse(path, "a ROS bag", fps=fps, track=track, drive=drive)
        return Bag(path, topic, rotate or 0)
    if routes := routes_in(path, more, track):
        _refuse(path, "a drive of several files", fps=fps)
        return _open_drive(path, routes, drive, track, rotate)
    if drive not in (None, 1):
        raise SourceError(path, "--drive applies only to a folder of videos")
    return _open_path(path, fps, track, rotate)


def routes_in(path: Path, more: Sequence[Path] = (), track: int | None = None) -> list[Route]:
    """The drives that a folder or several videos make. Images and recordings make none."""
    if more:
        return routes_of(front_parts([path, *more], track), track)
    try:
        if not path.is_dir() or recording_folder(path):
            return []
        videos = videos_in(path)
        has_images = any(each.suffix.lower() in IMAGE_SUFFIXES for each in path.iterdir())
    except OSError as error:
        raise SourceError(path, cause_of(error)) from error
    is_card = any(filmed_at(each.name) for each in videos)  # which may hold photos too
    return routes_of(front_parts(videos, track), track) if is_card or not has_images else []


def _open_drive(
    path: Path, routes: list[Route], number: int | None, track: int | None, rotate: int | None
) -> Drive:
    if not 1 <= (number or 1) <= len(routes) or (number is None and len(routes) > 1):
        listed = "".join(f"\n  {n}: {each}" for n, each in enumerate(routes[:MOST_LISTED], 1))
        count = f"{len(routes)} drive{'s' * (len(routes) > 1)}"
        raise SourceError(path, f"it holds {count}; choose with --drive N{listed}")
    route = routes[(number or 1) - 1]
    first = next((part for part in route.parts if part.length_s), route.parts[0]).path
    name = Path(os.path.abspath(path)).name if len(routes) == 1 else first.name
    return Drive(route, name, _open_video(first, first.name, None, track, rotate), track)


def is_live_name(text: str) -> bool:
    """Whether this names a camera or a stream. Nothing is opened."""
    is_on_disk = os.path.isfile(text) or os.path.isdir(text)
    return not is_on_disk and bool("://" in text or CAMERA_SOURCE.fullmatch(text))


def _open_live(text: str) -> Source:
    if match := CAMERA_SOURCE.fullmatch(text):
        number, *mode = match.groups()
        return CameraSource(
            int(number),
            *(int(given or usual) for given, usual in zip(mode, DEFAULT_MODE, strict=True)),
        )
    if not STREAM_URL.match(text.strip()):
        raise SourceError(
            without_secrets(text), "a stream's address starts with rtsp://, http:// or https://"
        )
    stream = Stream(text.strip())
    stream.identity = inherit_camera(stream.identity, stream.former_identity)
    return stream


def _expanded(path: str | Path) -> str | Path:
    """A shell leaves a quoted ~ as it is. A name that exists is taken as it stands."""
    return path if os.path.lexists(path) else os.path.expanduser(path)


def _open_path(path: Path, fps: float | None, track: int | None, rotate: int | None) -> Source:
    try:
        size = path.stat().st_size
        if folder := recording_folder(path):
            _refuse(folder, "a recording", fps=fps, track=track, rotate=rotate or None)
            return Recording(folder)
        if size == 0 and not path.is_dir():
            raise SourceError(path, "the file is empty")
        if path.is_dir() or path.suffix.lower() in IMAGE_SUFFIXES:
            _refuse(path, "images", track=track)
            return Stills(path, images_in(path) if path.is_dir() else [path], fps, rotate or 0)
    except OSError as error:
        raise SourceError(path, cause_of(error)) from error
    return _open_video(path, path.name, fps, track, rotate)


def _open_video(
    path: Path, name: str, fps: float | None, track: int | None, rotate: int | None
) -> VideoFile:
    video = VideoFile(path, name, fps, track)
    if rotate is None and is_upside_down(video):
        rotate = 180
        video.notices.append(f"{name} is upside down, so it is turned; --rotate 0 leaves it.")
    video.damage.clear()  # a look in passing finds it less exactly than reading does
    video.turn_deg = rotate or 0
    return video


def _refuse(source: Path | str, kind: str, **options: float | None) -> None:
    for name, value in options.items():
        if value is not None and (name, value) != ("track", 1):
            raise SourceError(source, f"--{name} does not apply to {kind}")
