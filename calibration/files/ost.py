"""The `ost.txt` of ROS's calibrator: [sections] of names, each with rows of numbers under it."""

import re

from calibration.errors import CameraError


def is_ost(content: bytes) -> bool:
    return re.search(rb"(?im)^\W*\[image\]\s*$", content) is not None


def ost_document(content: bytes) -> dict[str, str]:
    """Under the keys that the calibrator's YAML has."""
    document, key = dict[str, str](), None
    for line in content.decode("utf-8-sig", "replace").splitlines():
        entry = line.partition("#")[0].strip()
        if entry[:1].isalpha():
            key = entry.lower().replace(" ", "_")
            if key in document:
                raise CameraError("it describes two cameras; keep only the one that filmed")
            if ":" in key:
                raise CameraError(f"an ost.txt cannot hold {entry}; add that to the ost.yaml")
            document[key] = ""
        elif key and not entry.startswith("["):
            document[key] += f" {entry}"
    return document
