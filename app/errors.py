"""The errors that are the user's to put right, and so are shown without a traceback."""

from calibration import CameraError
from perception import ModelError
from recordings import OutputError, SourceError


class DisplayError(Exception):
    """The window cannot open here. The message is one sentence for the user."""


class ClusterError(Exception):
    """A Dask cluster cannot be used. The message is one sentence for the user."""


USER_ERRORS = (CameraError, ClusterError, DisplayError, ModelError, OutputError, SourceError)
DAMAGED = 3  # the exit status when outputs were written, but part of an input could not be read


def message_of(error: BaseException) -> str:
    """With its notes, which say where the work so far was kept."""
    return " ".join([str(error), *getattr(error, "__notes__", ())]).strip()
