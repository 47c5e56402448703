"""YAML or XML as plain dictionaries. KITTI's text files are YAML too."""

from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import yaml

from calibration.errors import CameraError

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
        else:  # OpenCV's first line is not valid YAML
            document = yaml.load(content.replace(b"%YAML:", b"#YAML:"), _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise CameraError(f"line {line} is not valid YAML ({error.problem})") from error
    except (ElementTree.ParseError, LookupError) as error:
        raise CameraError(f"it is not valid XML ({error})") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise CameraError("it is not YAML text in UTF-8") from error
    if not isinstance(document, dict):
        raise CameraError("it holds no calibration")
    return document


def _plain(element: ElementTree.Element) -> Any:
    if len(element):
        return {child.tag: _plain(child) for child in element}
    return (element.text or "").strip()
