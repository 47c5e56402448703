"""`roadsight [SOURCE]`: the window, or an annotated video where there is no display."""

import itertools
import re
import sys
from dataclasses import replace
from pathlib import Path

from app.commands.analyze import write_and_report
from app.errors import DisplayError
from app.options import PipelineOptions
from app.outputs import Outputs
from app.window.system import check_qt_libraries, has_display
from perception.reporting import Reporter
from recordings import Source
from recordings.opening import DEMO, routes_in


def watch(
    source: str | None = None, /, *more: Path, options: PipelineOptions = PipelineOptions()
) -> None:
    """Open the window.

    Parameters
    ----------
    source
        A video, a card or folder of videos, an image, a folder of images, a camera number, a
        stream URL, a recording, or "demo".
    more
        Further files of the same drive.
    """
    options = replace(options, more_files=more)
    if (
        has_display()
        and source
        and options.drive is None
        and len(routes_in(Path(source), more)) > 1
    ):
        _launch(options, source, None)  # which asks
        return
    # A mistake on the command line is answered there, before any window opens.
    opened = options.open(source) if source is not None else None
    options.camera_for(opened, Reporter())
    if has_display():
        _launch(options, source, opened)
    elif source is None or opened is None:
        raise DisplayError("There is no display for the window; try `roadsight demo` for a video.")
    else:
        print("There is no display, so this writes an annotated video instead.", file=sys.stderr)
        stem = re.sub(r"[^\w-]+", "-", Path(source if source == DEMO else opened.name).stem)
        write_and_report(Outputs((_unused_name(stem),)), opened, options, afresh=True)


def _launch(options: PipelineOptions, source: str | None, opened: Source | None) -> None:
    check_qt_libraries()
    from app.window.launch import launch  # Qt may only be imported after the check

    launch(options, source, opened)


def _unused_name(stem: str) -> Path:
    suffixes = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    names = (Path(f"{stem}-annotated{suffix}.mp4") for suffix in suffixes)
    return next(name for name in names if not name.exists())
