"""`python -m training train|export|evaluate`."""

import sys
from pathlib import Path

from cyclopts import App

from perception.weights import Weights

DATA = Path("../shared/data")
RUN = Path("runs/latest")

cli = App(name="python -m training", version_flags=[])


@cli.command
def train(
    *folders: Path,
    run: Path = RUN,
    minutes: float = 60,
    start_from: Path | None = None,
    in_memory: bool = False,
) -> None:
    """Train, or carry on with an interrupted run.

    Parameters
    ----------
    folders
        Labelled sets, or folders of them. Default: ../shared/data/train.
    run
        Where the checkpoint and the weights go.
    minutes
        The length of the whole run, which sets the learning-rate schedule.
    start_from
        Weights to fine-tune, instead of the ImageNet backbone.
    in_memory
        Decode each picture only once. It takes about 1 GB for each 1,000 frames of 640x360.
    """
    from training.dataset import LabelledSet
    from training.train import train

    sets = [LabelledSet(folder, in_memory) for folder in _sets(folders or (DATA / "train",))]
    train(sets, run, minutes, start_from)


@cli.command
def export(*folders: Path, run: Path = RUN, output: Path = Weights().folder) -> None:
    """Write a run's weights in every form that the engines need.

    Parameters
    ----------
    folders
        Labelled sets on which to measure INT8 ranges. Default: ../shared/data/train.
    run
        The folder that `train` wrote.
    output
        Default: the package's own weights.
    """
    from training.export import export

    trained = run / "weights.safetensors"
    if not trained.is_file():
        sys.exit(f"There is no {trained}; train first.")
    export(trained, _sets(folders or (DATA / "train",)), Weights(output))


@cli.command
def evaluate(
    *folders: Path,
    weights: Path = Weights().folder,
    peer: tuple[Path, ...] = (),
    plots: Path | None = None,
) -> None:
    """Print every figure that the labels of each set allow.

    Parameters
    ----------
    folders
        Labelled sets, or folders of them. Default: ../shared/data/val.
    weights
        A folder that `export` wrote. Default: the package's own weights.
    peer
        A YOLO exported to ONNX, to run in place of our detector. Give it once for each.
    plots
        A folder for plots of precision against recall, and of the error of distance.
    """
    from training.evaluate import print_evaluation

    print_evaluation(_sets(folders or (DATA / "val",)), Weights(weights), peer, plots)


def _sets(folders: tuple[Path, ...]) -> list[Path]:
    sets = []
    for folder in folders:
        found = sorted(folder.glob("labels.jsonl")) or sorted(folder.glob("*/labels.jsonl"))
        if not found:
            sys.exit(f"{folder} holds no labels.jsonl, and nor do the folders in it.")
        sets += [labels.parent for labels in found]
    return sets


if __name__ == "__main__":
    cli()
