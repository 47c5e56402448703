"""Frames in, and results, depth maps and video out."""

from recordings.errors import OutputError, SourceError
from recordings.opening import open_source
from recordings.sources.base import Damage, Source

__all__ = ["Damage", "OutputError", "Source", "SourceError", "open_source"]
