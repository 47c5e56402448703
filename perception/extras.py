"""The optional dependencies."""

import shlex
import sys


def install_command(extra: str) -> str:
    """To be run in the checkout."""
    return f'{_quoted(sys.executable)} -m pip install ".[{extra}]"'


def _quoted(program: str) -> str:
    if sys.platform != "win32":
        return shlex.quote(program)
    # PowerShell takes a wholly quoted path for text. Quotes inside it suit cmd as well.
    return "\\".join(f'"{part}"' if " " in part else part for part in program.split("\\"))
