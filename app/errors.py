"""The errors that are the user's to put right, and so are shown without a traceback."""

from calibration import CameraError
from perception import ModelError
from recordings import OutputError, SourceError


class DisplayError(Exception):
    """The window cannot open here. The message is one sentence for the user."""


class ClusterError(Exception):
    """A Dask cluster cannot be used. The message is one sentence for the user."""


USER_ERRORS = (CameraError, ClusterError, DisplayError, ModelError, OutputError, SourceError)
