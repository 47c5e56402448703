"""Frames in, and results, depth maps and video out."""

from recordings.errors import OutputError, SourceError
from recordings.opening import open_source
from recordings.source import Source

__all__ = ["OutputError", "Source", "SourceError", "open_source"]
