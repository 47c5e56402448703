"""What holds on real clips, which have no labels: steadiness, and agreement between framings.

python -m benchmarks.clips steadiness|framing VIDEO ...
"""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import cv2
import cyclopts
import numpy as np
from rich.console import Console
from rich.table import Table
from rich.text import Text

from benchmarks.scenes import first_warnings, scenes_of
from calibration.arrays import Array, Size
from perception import Frame, Scene
from perception.frame import ArrayPicture
from perception.labels import VEHICLES
from perception.networks.detections import pairwise_iou

HD, FULL_HD = (1280, 720), (1920, 1080)
CROP = (160, 60, 1120, 640)  # of HD: off centre, and of another shape
SAME_OBJECT_IOU, COMPARED_WITHIN_M = 0.7, 60.0

cli = cyclopts.App(name="python -m benchmarks.clips", version_flags=[])


@cli.command
def steadiness(*videos: Path) -> None:
    """Shares of the frames, and the time of each warning's first."""
    table = Table("Clip", "Own lane", "Lead", "Changes of lead", "Warnings", box=None)
    for video in videos:
        scenes = scenes_of(video)
        leads = [scene.lead.id for scene in scenes if scene.lead]
        warnings = first_warnings(scenes)
        table.add_row(
            Text(video.stem),
            f"{np.mean([scene.ego_lane is not None for scene in scenes]):.0%}",
            f"{len(leads) / len(scenes):.0%}",
            str(sum(a != b for a, b in pairwise(leads))),
            ", ".join(f"{name} {time_s:.1f} s" for name, time_s in warnings.items()),
        )
    Console().print(table)


@cli.command
def framing(*videos: Path) -> None:
    """How far vehicles' distances move, on average, from those at 720p, with no options."""
    for video in videos:
        whole = _framed(video, HD, (0, 0, *HD))
        larger, part = _framed(video, FULL_HD, (0, 0, *FULL_HD)), _framed(video, HD, CROP)
        print(f"{video.stem}: 1080p {_change(whole, larger):.1%}, crop {_change(whole, part):.1%}")


def _framed(video: Path, size: Size, crop: tuple[int, int, int, int]) -> list[Array]:
    """For each frame, (N, 5): each vehicle's box, in shares of the whole picture, and distance."""
    x0, y0, x1, y1 = crop

    def reframe(frame: Frame) -> Frame:
        image = frame.picture.to_array(size, "bgr")
        return replace(frame, picture=ArrayPicture(image[y0:y1, x0:x1]))

    def vehicles(scene: Scene) -> Array:
        rows = [(*each.box, each.distance_m) for each in scene.objects if each.label in VEHICLES]
        in_whole = np.array(rows, float).reshape(-1, 5) + np.array([x0, y0, x0, y0, 0])
        return in_whole / (*size, *size, 1)

    return [vehicles(scene) for scene in scenes_of(video, reframe=reframe)]


def _change(frames: list[Array], others: list[Array]) -> float:
    changes: list[float] = []
    for ours, theirs in zip(frames, others, strict=True):
        is_same = pairwise_iou(ours[:, :4], theirs[:, :4]) > SAME_OBJECT_IOU
        a, b = np.nonzero(is_same & (ours[:, 4:] < COMPARED_WITHIN_M))
        changes += np.abs(theirs[b, 4] / ours[a, 4] - 1).tolist()
    return float(np.mean(changes))


if __name__ == "__main__":
    cv2.setNumThreads(1)
    cli()
