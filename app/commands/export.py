"""`roadsight export`."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from app.commands.analyze import write_and_report
from app.options import PipelineOptions
from app.outputs import KINDS, Outputs
from recordings import OutputError, SourceError, open_source
from recordings.recording import Recording


def export(recording: Path, /, *, output: Annotated[Path, Parameter(alias="-o")]) -> None:
    """Export a recording with its stored results, without running the network.

    Parameters
    ----------
    recording
        A folder that the window recorded.
    output
        By its suffix: annotated video (.mp4), results (.jsonl), objects (.csv) or a Foxglove log
        (.mcap).
    """
    if output.suffix.lower() not in KINDS:
        raise OutputError(output, f"its name must end in one of {', '.join(KINDS)}")
    opened = open_source(recording)
    if not isinstance(opened, Recording):
        raise SourceError(recording, "it is not a recording; `roadsight analyze` takes any source")
    write_and_report(Outputs((output,)), opened, PipelineOptions(), afresh=False)
