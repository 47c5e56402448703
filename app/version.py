"""Which release this is."""

import importlib.metadata
import tomllib
from pathlib import Path


def version() -> str:
    try:
        return importlib.metadata.version("roadsight")
    except importlib.metadata.PackageNotFoundError:  # a checkout with only its requirements
        project = Path(__file__).parents[1] / "pyproject.toml"
        return tomllib.loads(project.read_text("utf-8"))["project"]["version"]
