"""Dispatches the command line."""

import sys
from collections.abc import Sequence

import cv2
from cyclopts import App

from app.commands.analyze import analyze
from app.commands.bench import bench
from app.commands.calibrate import calibrate
from app.commands.doctor import doctor
from app.commands.export import export
from app.commands.watch import watch
from app.errors import USER_ERRORS

INTERRUPTED = 130  # the shell's status for Ctrl+C

cli = App(
    name="roadsight",
    help="Road users, lanes and depth from any forward-facing camera or video.",
    result_action="return_none",
    suppress_keyboard_interrupt=False,
)
cli.default(watch)
cli.command(analyze)
cli.command(calibrate)
cli.command(export)
cli.command(bench)
cli.command(doctor)


def main(arguments: Sequence[str] | None = None) -> None:
    cv2.setNumThreads(1)  # the pipeline's stages already fill the cores
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    try:
        cli(arguments)
    except USER_ERRORS as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
