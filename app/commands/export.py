"""`roadsight export` and `roadsight report`."""

import math
from typing import Annotated

from cyclopts import Parameter

from app.commands.analyze import write_and_report
from app.options import PipelineOptions, read_by
from app.outputs import REPORT, Outputs
from app.overlay import Style
from app.typed import names_folder, output_path
from calibration.quantities import parse_time_s
from recordings import OutputError, SourceError
from recordings.opening import is_live_name
from recordings.sources.addresses import without_secrets

Output = Annotated[str, Parameter(alias="-o")]
Switch = Annotated[bool, Parameter(negative=())]


def export(
    source: str,
    /,
    *,
    output: Output,
    start: Annotated[float | None, Parameter(name="--from"), read_by(parse_time_s)] = None,
    end: Annotated[float | None, Parameter(name="--to"), read_by(parse_time_s)] = None,
    clean: Switch = False,
    blur: Switch = False,
    options: PipelineOptions = PipelineOptions(),
) -> None:
    """Export a video, a drive or a recording, or an excerpt of one.

    Parameters
    ----------
    source
        A recording gives its stored results, unless an option would change them.
    output
        By its suffix: video (.mp4), results (.jsonl), objects (.csv), a Foxglove log (.mcap) or
        a report (.html). Or - for results on standard output.
    start
        Where the excerpt begins, as 80 or 1:20.
    end
        Where it ends.
    clean
        Leave the overlay out of the video.
    blur
        Hide faces and number plates.
    """
    path = output_path(output)
    if names_folder(output):
        raise OutputError(output, "-o names a file, whose suffix says what to export")
    if is_live_name(source):
        raise SourceError(without_secrets(source), "it is live; `roadsight analyze` takes those")
    style = Style(layers=frozenset() if clean else Style().layers, hides_identities=blur)
    outputs = Outputs((path,), style=style, span_s=(start or 0.0, math.inf if end is None else end))
    write_and_report(outputs, options.open(source), options, afresh=options.change_the_analysis)


def report(
    source: str,
    /,
    *,
    output: Output,
    blur: Switch = False,
    options: PipelineOptions = PipelineOptions(),
) -> None:
    """Write a drive's totals, plots, warnings and events as one HTML file.

    Parameters
    ----------
    source
        A video, a folder that holds a drive, or a recording.
    output
        Its name ends in .html.
    blur
        Hide faces and number plates in its pictures.
    """
    if output_path(output).suffix.lower() != REPORT:
        raise OutputError(output, f"a report's name must end in {REPORT}")
    export(source, output=output, blur=blur, options=options)
