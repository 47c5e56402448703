"""YAML, XML or ost.txt as plain dictionaries. KITTI's text files are YAML too."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import yaml

from calibration.errors import CameraError
from calibration.files.ost import is_ost, ost_document

MAX_FILE_BYTES = 512 * 1024  # ROS writes 1 KB; OpenCV, with every corner of every view, about 50


class _Loader(yaml.BaseLoader):
    """Leaves every scalar as text, so that 0640 is not octal, and ignores OpenCV's tags."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            keys = [key.value for key, _ in node.value]
            raise CameraError(f"it gives {max(mapping, key=keys.count)} twice")
        return {key: value for key, value in mapping.items() if value not in ("", "~", "null")}


def read_document(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        content = file.read(MAX_FILE_BYTES + 1)
    if len(content) > MAX_FILE_BYTES:
        raise CameraError(f"it is over {MAX_FILE_BYTES // 1024} KB")
    try:
        if path.suffix.lower() == ".xml":
            document = _plain(ElementTree.fromstring(content.lstrip()))
        elif is_ost(content):
            document = ost_document(content)
        else:
            document = _merged(yaml.load_all(_as_yaml(content), _Loader))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise CameraError(f"line {line} is not valid YAML ({error.problem})") from error
    except (ElementTree.ParseError, LookupError) as error:
        raise CameraError(f"it is not valid XML ({error})") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise CameraError("it is not YAML text in UTF-8") from error
    if not (document and isinstance(document, dict)):
        raise CameraError("it holds no calibration")
    return document


def _as_yaml(content: bytes) -> bytes:
    """OpenCV's first line is not valid YAML, nor are a web page's no-break spaces in a layout."""
    return re.sub(
        rb"(?m)(?:^|:)(?: |\xc2\xa0)+",
        lambda spaces: spaces[0].replace(b"\xc2\xa0", b" "),
        content.replace(b"%YAML:", b"#YAML:"),
    )


def _merged(messages: Iterable[Any]) -> dict[str, Any]:
    """A dump of a topic repeats its message, each time with another header."""
    document: dict[str, Any] = {}
    for message in messages:
        for key, value in message.items() if isinstance(message, dict) else ():
            if key in document and key != "header" and document[key] != value:
                raise CameraError(f"its messages differ in {key}; keep only one of them")
            document[key] = value
    return document


def _plain(element: ElementTree.Element) -> Any:
    if len(element):
        return {child.tag: _plain(child) for child in element}
    return (element.text or "").strip()
