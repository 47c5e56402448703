"""A recipe: the sources, teachers and runs that make a set of weights. Each step resumes."""

from collections.abc import Callable
from pathlib import Path
from typing import Self, get_args

import msgspec
from rich.progress import track

from perception import Perceiver
from simulation.training_set import write_training_set
from training.data.importing import Source, Subject, import_source
from training.data.labelled_set import LabelledSet
from training.data.labels import LABELS, DataError, Label, write_labels

Teacher = Callable[[Path, Label], None]  # adds to a frame's label, unless it has that already
RENDERED = "rendered"


class Run(msgspec.Struct, forbid_unknown_fields=True):
    minutes: float
    rate: float | None = None
    mine: list[str] = []  # sources in which first to find the false boxes of the run before
    favour: dict[str, float] = {}  # by source: a factor on its share, in this run alone
    kept: float = 1.0  # the share of its change to the weights; a blend often beats both ends


class Recipe(msgspec.Struct, forbid_unknown_fields=True):
    sources: dict[str, Source]
    start_from: str | None = None
    rendered_drives: int = 0
    paint_teacher: str = ""
    runs: list[Run] = []

    @classmethod
    def read(cls, file: Path) -> Self:
        try:
            return msgspec.toml.decode(file.read_text("utf-8-sig"), type=cls)
        except (OSError, UnicodeDecodeError, msgspec.DecodeError) as error:
            raise DataError(f"Cannot read the recipe {file}: {error}.") from error

    def prepare(self, root: Path, folder: Path) -> list[LabelledSet]:
        """Writes a labelled set in `folder` for each source under `root`."""
        for name, source in self.sources.items():
            if not (folder / name / LABELS).exists():
                import_source(source, root, folder / name)
        if self.rendered_drives and not (folder / RENDERED / LABELS).exists():
            write_training_set(folder / RENDERED, self.rendered_drives)
        names = [*self.sources, *([RENDERED] if self.rendered_drives else [])]
        sets = {name: LabelledSet(folder / name) for name in names}
        for subject in get_args(Subject):
            if pupils := self._taught(subject, sets):
                _teach(self._teacher(subject, root, [*sets.values()]), pupils)
        return list(sets.values())

    def _taught(self, subject: str, sets: dict[str, LabelledSet]) -> list[LabelledSet]:
        return [sets[name] for name, source in self.sources.items() if subject in source.teachers]

    def _teacher(self, subject: str, root: Path, sets: list[LabelledSet]) -> Teacher:
        """Imported here, since each needs libraries of its own."""
        if subject == "boxes":
            from training.teachers.boxes import BoxTeacher

            return BoxTeacher()
        if subject in ("lanes", "lane_kinds"):
            from training.teachers.lane_kinds import LaneKindTeacher
            from training.teachers.lanes import LaneTeacher
            from training.teachers.paint import PaintNetwork

            paint = PaintNetwork(root / self.paint_teacher)
            return LaneTeacher(paint, Perceiver()) if subject == "lanes" else LaneKindTeacher(paint)
        if subject == "viewing_angles":
            from training.teachers.viewing_angles import AngleTeacher

            return AngleTeacher(sets)
        if subject == "depth":
            from training.teachers.depth import DepthTeacher

            return DepthTeacher(sets)
        from training.teachers.signals import label_signals

        return label_signals


def _teach(teacher: Teacher, pupils: list[LabelledSet]) -> None:
    for each in pupils:
        for label in track(each.labels, each.folder.name):
            teacher(each.folder, label)
        write_labels(each.folder, each.labels)
