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
from recordings.outputs.datasets import Format
from recordings.sources.addresses import without_secrets

Output = Annotated[str, Parameter(alias="-o")]
Switch = Annotated[bool, Parameter(negative=())]


def export(
    source: str,
    /,
    *,
    output: Output,
    kind: Annotated[Format | None, Parameter(name="--format")] = None,
    start: Annotated[float | None, Parameter(name="--from"), read_by(parse_time_s)] = None,
    end: Annotated[float | None, Parameter(name="--to"), read_by(parse_time_s)] = None,
    clean: Switch = False,
    blur: Switch = False,
    rear: Switch = False,
    panels: Switch = False,
    location: Switch = False,
    options: PipelineOptions = PipelineOptions(),
) -> None:
    """Export a video, a drive or a recording, or an excerpt of one.

    Parameters
    ----------
    source
        A recording gives its stored results, unless an option would change them.
    output
        By its suffix: video (.mp4), results (.jsonl), objects (.csv), frames (.frames.csv), a
        Foxglove log (.mcap) or a report (.html). Or - for results on standard output.
    kind
        Write labels with their pictures, or point clouds. -o then names a new folder.
    start
        Where the excerpt begins, as 80 or 1:20.
    end
        Where it ends.
    clean
        Leave the overlay out of the video.
    blur
        Hide faces and number plates.
    rear
        Show the rear or cabin camera in a corner of the video.
    panels
        Put the bird's-eye view, the speed and the gap beside the picture.
    location
        Include GPS positions, in results and in a report.
    """
    path = output_path(output)
    if names_folder(output) and not kind:
        raise OutputError(output, "-o names a file, whose suffix says what to export")
    if is_live_name(source):
        raise SourceError(without_secrets(source), "it is live; `roadsight analyze` takes those")
    layers = frozenset() if clean else Style().layers
    outputs = Outputs(
        () if kind else (path,),
        dataset=(kind, path) if kind else None,
        style=Style(layers, hides_identities=blur, has_panels=panels),
        span_s=(start or 0.0, math.inf if end is None else end),
        shows_rear=rear,
        shows_location=location,
    )
    write_and_report(outputs, options.open(source), options, afresh=options.change_the_analysis)


def report(
    source: str,
    /,
    *,
    output: Output,
    blur: Switch = False,
    location: Switch = False,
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
    location
        Draw the route, if the drive has GPS.
    """
    if output_path(output).suffix.lower() != REPORT:
        raise OutputError(output, f"a report's name must end in {REPORT}")
    export(source, output=output, blur=blur, location=location, options=options)
