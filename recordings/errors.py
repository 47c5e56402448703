"""Each message is one sentence for the user."""

from pathlib import Path


class SourceError(Exception):
    def __init__(self, source: Path | str, cause: str) -> None:
        super().__init__(f"Cannot open {source}: {cause}.")
        self.cause = cause


class OutputError(Exception):
    def __init__(self, path: Path | str, cause: str) -> None:
        super().__init__(f"Cannot write {path}: {cause}.")
        self.cause = cause


def cause_of(error: Exception) -> str:
    """The system's or FFmpeg's own words, ready to follow a colon."""
    return str(getattr(error, "strerror", None) or error).lower()
