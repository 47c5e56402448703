"""What the user typed on the command line, before it is taken for a path or shown again."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from recordings import OutputError
from recordings.sources.addresses import without_secrets

_OPTION_AND_VALUE = re.compile(r"(--[\w-]+=|-\w=?)?(.*)", re.DOTALL)
_FROM_HOME = re.compile(r"~($|[\w.-]*[/\\])")  # ~draft.mp4 is a file's name


def with_home(argument: str) -> str:
    """No shell expands the ~ in --output=~/x, and those of Windows expand none."""
    option, value = _split(argument)
    return option + os.path.expanduser(value) if _FROM_HOME.match(value) else argument


def names_folder(text: str) -> bool:
    """As `results/` does, even before it exists. A `Path` forgets the slash."""
    return os.path.basename(text) in ("", ".", "..")


def output_path(text: str) -> Path:
    if "://" in text:
        raise OutputError(without_secrets(text), "an output is a file or folder, not an address")
    return Path(text)


def censored(message: str, arguments: Iterable[str]) -> str:
    """Without the password of an address, wherever on the command line it was put."""
    for _, value in map(_split, arguments):
        if (safe := without_secrets(value)) != value:
            for form in (value, repr(value)[1:-1], str(Path(value))):
                message = message.replace(form, safe)
    return message


def _split(argument: str) -> tuple[str, str]:
    option, value = _OPTION_AND_VALUE.findall(argument)[0]
    return option, value
