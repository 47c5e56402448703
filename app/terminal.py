"""Progress bars and notices on standard error."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Self

from rich.console import Console
from rich.progress import (
    BarColumn,
    Progress,
    TaskID,
    TaskProgressColumn,
    TextColumn,
    TimeRemainingColumn,
)

from perception.reporting import Reporter


class Terminal(Reporter):
    def __init__(self) -> None:
        console = Console(stderr=True)
        self._bars = Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            TaskProgressColumn(),
            TimeRemainingColumn(),
            console=console,
            transient=True,
            refresh_per_second=4,
            disable=not console.is_terminal,
        )
        self._tasks: dict[str, TaskID] = {}

    def __enter__(self) -> Self:
        self._bars.start()
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            self._bars.live.stop()

    def track[Item](self, items: Iterable[Item], name: str, total: int | None) -> Iterator[Item]:
        task = self._bars.add_task(name, total=total)
        for item in items:
            yield item
            self._bars.advance(task)

    def note(self, sentence: str) -> None:
        self.notice(sentence)

    def notice(self, sentence: str) -> None:
        with suppress(OSError):  # the terminal may have closed
            print(sentence, file=sys.stderr)

    def progress(self, task: str, share: float) -> bool:
        if task not in self._tasks:
            self._tasks[task] = self._bars.add_task(task, total=1)
            if self._bars.disable and share == 0:
                self.notice(f"{task}...")
        self._bars.update(self._tasks[task], completed=share, visible=share < 1)
        return True
