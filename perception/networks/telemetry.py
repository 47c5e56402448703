"""Keeps OpenVINO and NNCF from reporting usage."""

import sys


def block_telemetry() -> None:
    """Call before importing either: each sends an event, and stores an id, as it is imported.

    Both use a silent stub when the telemetry package cannot be imported.
    """
    sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
