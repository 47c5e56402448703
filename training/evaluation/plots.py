"""Precision against recall, and the error of distance, for several models on one set."""

from pathlib import Path

from matplotlib.figure import Figure

from perception.thresholds import DEFAULT_MIN_SCORE
from training.evaluation import metrics
from training.evaluation.figures import GROUPS, as_shown
from training.evaluation.metrics import Judged, Matching


def write_plots(models: dict[str, Judged], set_name: str, folder: Path) -> None:
    """Whichever of them the set's labels allow."""
    if "boxes" not in next(iter(models.values()))[0][0]:
        return
    folder.mkdir(parents=True, exist_ok=True)
    for name, figure in (("precision", _precision(models)), ("distance", _distance(models))):
        handles = figure.axes[0].get_legend_handles_labels()
        if handles[0]:
            figure.axes[0].legend(*handles)
            figure.savefig(folder / f"{set_name}-{name}.png", dpi=120)


def _precision(models: dict[str, Judged]) -> Figure:
    figure = Figure((16, 3.6), layout="constrained")
    figure.suptitle("A dot marks the default threshold", fontsize="medium")
    for axes, (group, classes) in zip(figure.subplots(1, len(GROUPS)), GROUPS.items(), strict=True):
        axes.set(title=group, xlabel="Recall", ylabel="Precision", xlim=(0, 1), ylim=(0, 1.02))
        for colour, (name, frames) in enumerate(models.items()):
            precision, recall, scores = metrics.precision_and_recall(
                [Matching.of(*frame, classes) for frame in frames]
            )
            dots = [index for index in [(scores >= DEFAULT_MIN_SCORE).sum() - 1] if index >= 0]
            axes.plot(recall, precision, f"C{colour}-o", markevery=dots, label=_literal(name))
    return figure


def _distance(models: dict[str, Judged]) -> Figure:
    figure = Figure((7, 4), layout="constrained")
    axes = figure.add_subplot(xlabel="True distance, m", ylabel="Error, %", ylim=(-50, 50))
    axes.axhline(0, color="grey", linewidth=0.8)
    for name, frames in models.items():
        true_m, found_m = metrics.distances(as_shown(frames))
        if len(true_m):
            axes.scatter(true_m, 100 * (found_m / true_m - 1), 8, alpha=0.6, label=_literal(name))
    return figure


def _literal(text: str) -> str:
    """Matplotlib reads dollars as mathematics, and hides a label that starts with `_`."""
    return " " + text.replace("$", r"\$")
