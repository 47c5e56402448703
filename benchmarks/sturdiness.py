"""Every figure of warnings and tracks, under changes to the video that should make no difference.

python -m benchmarks.sturdiness SET ...
"""

import os
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from multiprocessing import get_context
from pathlib import Path

import cv2
import cyclopts
from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from calibration import read_camera
from calibration.files import camera_yaml
from recordings import open_source
from recordings.outputs.video_writer import video_writer
from training.data.labelled_set import LabelledSet
from training.data.labels import Label, write_labels
from training.evaluation.drive_metrics import warning_figures
from training.evaluation.figures import figures
from training.evaluation.perceiving import CAMERA_FILE, Trial

HIGHER_IS_BETTER = ("warned_in_time", "idf1_vehicle", "closing_coverage")
LOWER_IS_BETTER = ("false_warnings", "collision_warnings", "closing_mae_mps")


@dataclass(frozen=True)
class Change:
    is_mirrored: bool = False
    every: int = 1
    start_s: float = 0.0
    quality: int = 14  # x264's rate factor


CHANGES = {
    "mirrored": Change(is_mirrored=True),
    "re-encoded": Change(quality=28),
    "half rate": Change(every=2),
    "later start": Change(start_s=0.3),
}


def changed_copy(labelled: LabelledSet, change: Change, folder: Path) -> Path:
    first, labels = labelled.labels[0], list[Label]()
    if "video" in first:
        for label in labelled.labels:
            _, start_s = _copy_video(
                labelled.folder / label["video"], change, folder / label["video"]
            )
            times = {key: label[key] and label[key] - start_s for key in ("danger_s", "impact_s")}
            labels.append(label | times)
    else:
        kept, _ = _copy_video(labelled.folder / "video.mp4", change, folder / "video.mp4")
        labels = [labelled.labels[index] for index in kept]
        labels[0] = first | labels[0]  # which alone describes the camera
        labels = [
            _mirrored(each, first["width"]) if change.is_mirrored else each for each in labels
        ]
    write_labels(folder, labels)
    if (labelled.folder / CAMERA_FILE).exists():
        camera = read_camera(labelled.folder / CAMERA_FILE)
        lens = camera.lens_for((first["width"], first["height"]))
        lens = replace(lens, cx=lens.size[0] - lens.cx) if change.is_mirrored else lens
        (folder / CAMERA_FILE).write_text(camera_yaml(replace(camera, lens=lens), lens.size))
    return folder


def _copy_video(video: Path, change: Change, copy: Path) -> tuple[list[int], float]:
    """The frames that it keeps, and the time of the first."""
    copy.parent.mkdir(parents=True, exist_ok=True)
    kept, start_s = list[int](), 0.0
    with video_writer(copy, 30, {"preset": "veryfast", "crf": str(change.quality)}) as write:
        for frame in open_source(video).frames():
            if frame.due_s >= change.start_s and frame.index % change.every == 0:
                start_s = start_s if kept else frame.due_s
                kept.append(frame.index)
                image = frame.picture.to_array(frame.picture.size, "bgr")
                write(cv2.flip(image, 1) if change.is_mirrored else image, frame.due_s - start_s)
    return kept, start_s


def _mirrored(label: Label, width: int) -> Label:
    def flipped(x0: float, y0: float, x1: float, y1: float) -> list[float]:
        return [width - x1, y0, width - x0, y1]

    boxes = [each | {"box": flipped(*each["box"])} for each in label.get("boxes", [])]
    return label | {"boxes": boxes} if boxes else label


def measured(folder: Path) -> dict[str, float]:
    """Tracks are measured with the set's camera, and warnings with no option."""
    labelled = LabelledSet(folder)
    trial = Trial(is_bare="boxes" not in labelled.labels[0])
    if "video" in labelled.labels[0]:
        return warning_figures(labelled.labels, trial.on_clips(labelled))
    return figures(trial.on_frames(labelled), folder)


def _columns(folder: Path) -> Iterator[dict[str, float]]:
    yield measured(folder)
    for change in CHANGES.values():
        with tempfile.TemporaryDirectory() as scratch:
            yield measured(changed_copy(LabelledSet(folder), change, Path(scratch) / folder.name))
    held = ("ONEDNN_MAX_CPU_ISA", "AVX2")
    with ProcessPoolExecutor(1, get_context("spawn"), os.putenv, held) as process:
        yield process.submit(measured, folder).result()


def main(*sets: Path) -> None:
    """Each set has a `video.mp4`, or a label for each of its clips."""
    table = Table("Set", "Figure", "as it is", *CHANGES, "AVX2", "worst", box=None)
    for folder in track(sets, transient=True):
        columns = list(_columns(folder))
        for name in (*HIGHER_IS_BETTER, *LOWER_IS_BETTER):
            if values := [each[name] for each in columns if name in each]:
                worst = min(values) if name in HIGHER_IS_BETTER else max(values)
                table.add_row(
                    Text(folder.name), name, *(f"{each:.3g}" for each in (*values, worst))
                )
    Console().print(table)


if __name__ == "__main__":
    cyclopts.run(main)
