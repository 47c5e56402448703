"""The optional dependencies."""

import sys


def install_command(extra: str) -> str:
    """To be run in the checkout."""
    return f'{sys.executable} -m pip install ".[{extra}]"'
