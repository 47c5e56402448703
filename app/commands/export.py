"""`roadsight export`."""

from typing import Annotated

from cyclopts import Parameter

from app.commands.analyze import write_and_report
from app.options import PipelineOptions
from app.outputs import Outputs
from app.typed import names_folder, output_path
from recordings import OutputError, SourceError, open_source
from recordings.opening import is_live_name
from recordings.sources.addresses import without_secrets
from recordings.store.recording import Recording


def export(recording: str, /, *, output: Annotated[str, Parameter(alias="-o")]) -> None:
    """Export a recording with its stored results, without running the network.

    Parameters
    ----------
    recording
        A folder that the window recorded.
    output
        By its suffix: annotated video (.mp4), results (.jsonl), objects (.csv) or a Foxglove log
        (.mcap). Or - for results on standard output.
    """
    path = output_path(output)
    if names_folder(output):
        raise OutputError(output, "-o names a file, whose suffix says what to export")
    opened = None if is_live_name(recording) else open_source(recording)
    if not isinstance(opened, Recording):
        raise SourceError(
            without_secrets(recording),
            "it is not a recording; `roadsight analyze` takes any source",
        )
    write_and_report(Outputs((path,)), opened, PipelineOptions(), afresh=False)
