"""Writes frames with their overlay, and their sound, as an MP4."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import cv2

from app.overlay import Style, annotate
from calibration.arrays import Size
from perception import Frame, Scene
from recordings.outputs.results import SceneWriter
from recordings.outputs.video_writer import (
    FRAGMENTED,
    INDEX_FIRST,
    QUICK_AND_CLEAN,
    VideoEncoder,
    even_size,
)
from recordings.sources.base import Sound, Source
from recordings.sources.video.decoder import ASSUMED_RATE

MAX_VIDEO_SIDE = 4096  # beyond this, browsers refuse H.264
STAGE_SIZES = ((1280, 720), (1920, 1080))


@contextmanager
def annotated_video(
    path: Path, source: Source, style: Style, start_s: float, comment: str
) -> Iterator[SceneWriter]:
    """It begins at `start_s`. The first frame sets the size; one of another shape gets bars."""
    rate = (
        source.frame_count / source.duration_s
        if source.frame_count and source.duration_s
        else ASSUMED_RATE
    )
    size: Size | None = None
    layout = FRAGMENTED if source.is_live else INDEX_FIRST
    sound = (Sound(time_s - start_s, samples) for time_s, samples in source.sound(start_s))
    track = sound if source.has_sound else None
    encoder = VideoEncoder(path, rate, QUICK_AND_CLEAN, layout, comment, track)
    with closing(encoder), closing(sound):

        def write(frame: Frame, scene: Scene) -> None:
            nonlocal size
            size = size or even_size(style.size_within(scene, _limit(scene.size, style)))
            image = annotate(frame, scene, style.size_within(scene, size), style)
            across, down = size[0] - image.shape[1], size[1] - image.shape[0]
            if across or down:
                bars = (down // 2, down - down // 2, across // 2, across - across // 2)
                image = cv2.copyMakeBorder(image, *bars, cv2.BORDER_CONSTANT)
            encoder.write(image, max(frame.due_s - start_s, 0.0))

        yield write


def _limit(size: Size, style: Style) -> Size:
    if style.has_panels:
        return STAGE_SIZES[max(size) >= STAGE_SIZES[0][0]]
    return min(size[0], MAX_VIDEO_SIDE), min(size[1], MAX_VIDEO_SIDE)
