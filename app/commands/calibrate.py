"""`roadsight calibrate`."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from app.board_capture import capture_views
from app.options import Rate
from app.terminal import Terminal
from calibration import Camera, Mount
from calibration.board import parse_board
from calibration.collector import ViewCollector
from calibration.files import camera_yaml
from calibration.lens_fit import fit_lens
from calibration.quantities import parse_length_m
from recordings import OutputError, open_source
from recordings.outputs.staging import check_outputs, write_text


def calibrate(
    source: str,
    /,
    *,
    output: Annotated[Path, Parameter(alias="-o")],
    board: str = "9x6",
    camera_height: str | None = None,
    fps: Rate = None,
) -> None:
    """Calibrate a lens from pictures of a board.

    Parameters
    ----------
    source
        A folder of photos, a video, or a camera number.
    output
        The camera file to write: ROS camera_info YAML.
    board
        Inner corners, such as 9x6; or a ChArUco board's squares, such as charuco:8x8:4X4_1000:0.75.
    camera_height
        Above the road, to store in the file: 1.35, 135cm or "4ft 5in".
    fps
        The rate of a video that states none, such as raw H.264.
    """
    collector = ViewCollector(parse_board(board))
    mount = Mount(height_m=parse_length_m(camera_height) if camera_height is not None else None)
    opened = open_source(source, fps)
    check_outputs([output], opened.files)
    if output.suffix.lower() not in (".yaml", ".yml"):
        raise OutputError(output, "a camera file's name must end in .yaml")
    with Terminal() as terminal:
        advice = None
        for frame, _, _ in capture_views(opened, collector):
            if not opened.is_live:
                terminal.progress(
                    "Looking for the board", frame.index / (opened.frame_count or 1e9)
                )
            elif advice != (advice := collector.advice) and advice:
                terminal.notice(advice)
        for sentence in (*opened.notices, *opened.damage):
            terminal.notice(str(sentence))
        fit = fit_lens(collector)
    write_text(output, camera_yaml(Camera(fit.lens, mount, name=output.stem), fit.lens.size))
    print(fit)
    if fit.dropped:
        print(fit.dropped)
    print(f"Wrote {output}")
