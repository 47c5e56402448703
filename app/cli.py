"""Dispatches the command line."""

import io
import signal
import sys
from collections.abc import Sequence

import cv2
from cyclopts import App, CycloptsPanel

from app.commands.analyze import analyze
from app.commands.bench import bench
from app.commands.calibrate import calibrate
from app.commands.doctor import doctor
from app.commands.export import export, report
from app.commands.watch import watch
from app.errors import USER_ERRORS, message_of
from app.signals import Stopped
from app.terminal import Terminal
from app.typed import censored, with_home
from app.version import version

BY_SIGNAL = 128  # a shell adds the signal's number to this
READER_LEFT = BY_SIGNAL + 13  # SIGPIPE, as when `head` has had enough


cli = App(
    name="roadsight",
    help="Road users, lanes and depth from any forward-facing camera or video.",
    version=version,
    result_action="return_none",
    suppress_keyboard_interrupt=False,
)
cli.default(watch)
cli.command(analyze)
cli.command(calibrate)
cli.command(export)
cli.command(report)
cli.command(bench)
cli.command(doctor)


def main(arguments: Sequence[str] | None = None) -> None:
    cv2.setNumThreads(1)  # the pipeline's stages already fill the cores
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # on Windows, a pipe's own cannot hold every name
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    typed = [with_home(each) for each in (sys.argv[1:] if arguments is None else arguments)]
    try:
        cli(typed, error_formatter=lambda error: CycloptsPanel(censored(str(error), typed)))
    except USER_ERRORS as error:
        if isinstance(error.__cause__, BrokenPipeError) and message_of(error) == str(error):
            sys.exit(READER_LEFT)
        sys.exit(censored(message_of(error), typed))
    except KeyboardInterrupt as stop:
        if kept := message_of(stop):
            Terminal().note(kept)
        sys.exit(BY_SIGNAL + (stop.number if isinstance(stop, Stopped) else signal.SIGINT))
