"""`python -m training make|prepare|train|export|evaluate`."""

import os
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cyclopts import App

from app.errors import USER_ERRORS
from perception import Perceiver
from perception.weights import Weights
from training.data.labelled_set import LabelledSet
from training.data.labels import LABELS, DataError
from training.recipe import Recipe

DATA = Path("../shared/data")
RUN = Path("runs/latest")
RECIPE = Path(__file__).with_name("recipe.toml")

cli = App(name="python -m training", version_flags=[], result_action="return_none")


@cli.command
def make(
    sources: Path,
    *,
    recipe: Path = RECIPE,
    work: Path = Path("runs/recipe"),
    output: Path = Weights().folder,
    in_memory: bool = False,
) -> None:
    """Follow a recipe from its sources to exported weights. Run it again to resume.

    Parameters
    ----------
    sources
        The folder that the recipe's paths are relative to.
    recipe
        Default: that of the shipped weights.
    work
        Where the labelled sets and the runs go.
    output
        Default: the package's own weights.
    in_memory
        As for `train`.
    """
    from training.export import export
    from training.inheriting import blend
    from training.mining import mine
    from training.train import train

    steps = Recipe.read(recipe)
    if not steps.runs:
        raise DataError(f"{recipe} has no runs.")
    sets = _loaded(steps.prepare(sources, work / "sets"), in_memory)
    trained = sources / steps.start_from if steps.start_from else None
    for number, run in enumerate(steps.runs, 1):
        folder = work / f"run-{number}"
        if run.mine and trained and not (folder / "checkpoint.pt").exists():
            export(trained, sets, Weights(folder))
            with Perceiver(weights=Weights(folder)) as perceiver:
                for each in sets:
                    if each.folder.name in run.mine:
                        mine(perceiver, each)
        train(sets, folder, run.minutes, trained, run.rate, run.favour)
        before, trained = trained, folder / "weights.safetensors"
        if before and run.kept < 1:
            trained = blend(before, trained, run.kept, folder / "blended.safetensors")
    assert trained
    export(trained, sets, Weights(output))


@cli.command
def prepare(recipe: Path, output: Path) -> None:
    """Write a labelled set for each source of a recipe, from COCO, VOC, YOLO, KITTI or BDD100K.

    Parameters
    ----------
    recipe
        Its paths are relative to its own folder.
    output
        A folder for the sets.
    """
    Recipe.read(recipe).prepare(recipe.parent, output)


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
    from training.train import train

    sets = _loaded([*map(LabelledSet, _sets(folders or (DATA / "train",)))], in_memory)
    train(sets, run, minutes, start_from)


@cli.command
def export(*folders: Path, run: Path = RUN, output: Path = Weights().folder) -> None:
    """Write a run's weights in every form that the engines need.

    Parameters
    ----------
    folders
        Labelled sets on which to fit INT8 ranges and thresholds. Default: ../shared/data/train.
    run
        The folder that `train` wrote.
    output
        Default: the package's own weights.
    """
    from training.export import export

    trained = run / "weights.safetensors"
    if not trained.is_file():
        sys.exit(f"There is no {trained}; train first.")
    export(trained, [*map(LabelledSet, _sets(folders or (DATA / "train",)))], Weights(output))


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
    from training.evaluation.evaluate import print_evaluation

    print_evaluation(_sets(folders or (DATA / "val",)), Weights(weights), peer, plots)


def _sets(folders: tuple[Path, ...]) -> list[Path]:
    sets = []
    for folder in folders:
        found = sorted(folder.glob(LABELS)) or sorted(folder.glob(f"*/{LABELS}"))
        if not found:
            sys.exit(f"{folder} holds no labels.jsonl, and nor do the folders in it.")
        sets += [labels.parent for labels in found]
    return sets


def _loaded(sets: list[LabelledSet], in_memory: bool) -> list[LabelledSet]:
    with ThreadPoolExecutor() as workers:
        for each in sets if in_memory else ():
            each.keep_in_memory(workers)
    return sets


def main(arguments: Sequence[str] | None = None) -> None:
    # Otherwise torch's allocator hands memory back after each step, and faults it in again.
    os.environ.setdefault("MIMALLOC_PURGE_DELAY", "-1")
    try:
        cli(arguments)
    except (DataError, *USER_ERRORS) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
