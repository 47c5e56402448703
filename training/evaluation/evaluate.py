"""Runs the shipped pipeline over labelled sets, with our detector and with any peers'."""

from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from calibration import Camera, read_camera
from perception import Perceiver
from perception.pipeline import Pipeline
from perception.weights import Weights
from recordings import open_source
from recordings.sources.stills import Stills
from training.data.labelled_set import LabelledSet
from training.evaluation.figures import figures
from training.evaluation.metrics import Judged

AP_MIN_SCORE = 0.05
LIDAR_CAR_CAMERA_HEIGHT_M = 1.65  # KITTI's, for a camera.yaml that gives no height
OF_OUR_OTHER_HEADS = ("weather", "timeofday", "lane", "ego_lane", "depth")


def print_evaluation(
    folders: list[Path], weights: Weights, peers: Sequence[Path], plots: Path | None
) -> None:
    names = [weights.name, *(peer.name for peer in peers)]
    table = Table("Set", "Figure", box=None)
    for name in names:
        table.add_column(Text(name), justify="right", overflow="fold")
    for folder in folders:
        labelled = LabelledSet(folder)
        has_objects = bool({"boxes", "lead_distance_m"} & labelled.labels[0].keys())
        runs = [
            perceive(labelled, weights, peer) for peer in (None, *(peers if has_objects else ()))
        ]
        ours, *theirs = (figures(frames, folder) for frames in runs)
        for name, value in ours.items():
            others = [] if name.startswith(OF_OUR_OTHER_HEADS) else theirs
            cells = (f"{each[name]:.3f}" if name in each else "-" for each in others)
            table.add_row(Text(folder.name), name, f"{value:.3f}", *cells)
        if plots:
            from training.evaluation.plots import write_plots

            write_plots(dict(zip(names, runs, strict=False)), folder.name, plots)
    Console().print(table)


def perceive(labelled: LabelledSet, weights: Weights, detector: Path | None = None) -> Judged:
    folder, labels = labelled.folder, labelled.labels
    camera = Camera()
    if (folder / "camera.yaml").exists():
        camera = read_camera(folder / "camera.yaml")
        camera = camera.with_height(camera.mount.height_m or LIDAR_CAR_CAMERA_HEIGHT_M)
    if "image" in labels[0]:
        frames = Stills(folder, [folder / label["image"] for label in labels], None).frames()
    else:
        frames = open_source(folder / "video.mp4").frames()
    with (
        Perceiver(camera, AP_MIN_SCORE, detector=detector, overlap=True, weights=weights) as model,
        Pipeline(frames, model) as pipeline,
    ):
        scenes = [scene for _, scene in track(pipeline, "Running", len(labels), transient=True)]
    return list(zip(labels, scenes, strict=True))
