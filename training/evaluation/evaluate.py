"""Prints every figure of some labelled sets, with our detector and with any peers'."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from perception.weights import Weights
from training.data.labelled_set import LabelledSet
from training.evaluation.drive_metrics import warning_figures
from training.evaluation.figures import figures
from training.evaluation.perceiving import CAMERA_FILE, Trial

OF_OUR_OTHER_HEADS = ("weather", "timeofday", "lane", "ego_lane", "depth")
NEED_NO_LENS = ("ap50", "precision", "recall", "tall")  # so they are not printed twice

Columns = list[dict[str, float]]  # ours, then each peer's


def print_evaluation(
    folders: list[Path], weights: Weights, peers: Sequence[Path], plots: Path | None
) -> None:
    table = Table("Set", "Figure", box=None)
    for name in (weights.name, *(peer.name for peer in peers)):
        table.add_column(Text(name), justify="right", overflow="fold")
    for folder in track(folders, "Running", transient=True):
        for title, (ours, *theirs) in _evaluated(LabelledSet(folder), weights, peers, plots):
            for name, value in ours.items():
                others = [] if name.startswith(OF_OUR_OTHER_HEADS) else theirs
                cells = (f"{each[name]:.3f}" if name in each else "-" for each in others)
                table.add_row(Text(title), name, f"{value:.3f}", *cells)
    Console().print(table)


def _evaluated(
    labelled: LabelledSet, weights: Weights, peers: Sequence[Path], plots: Path | None
) -> Iterator[tuple[str, Columns]]:
    folder, first = labelled.folder, labelled.labels[0]
    has_objects = bool({"boxes", "lead_distance_m", "video"} & first.keys())
    trials = [Trial(weights, peer) for peer in (None, *(peers if has_objects else ()))]
    if "video" in first:
        yield folder.name, [warning_figures(labelled.labels, t.on_clips(labelled)) for t in trials]
        return
    runs = [trial.on_frames(labelled) for trial in trials]
    has_camera = (folder / CAMERA_FILE).exists()
    yield folder.name + ", known" * has_camera, [figures(frames, folder) for frames in runs]
    if has_camera:
        bare = figures(Trial(weights, is_bare=True).on_frames(labelled), folder)
        yield f"{folder.name}, bare", [{k: bare[k] for k in bare if not k.startswith(NEED_NO_LENS)}]
    if plots:
        from training.evaluation.plots import write_plots

        names = [weights.name, *(peer.name for peer in peers)]
        write_plots(dict(zip(names, runs, strict=False)), folder.name, plots)
