"""`roadsight doctor`."""

import importlib.metadata
import platform
from typing import get_args

from app.terminal import Terminal
from app.window.system import has_display, missing_packages
from perception import ModelError, Perceiver
from perception.networks.engines import availability
from perception.networks.engines.availability import EngineName
from perception.networks.engines.openvino_engine import cpu_name
from perception.networks.engines.selection import demo_picture
from recordings.sources.cameras import list_cameras
from recordings.sources.gps.embedded import find_exiftool

PACKAGES = (
    "roadsight",
    "openvino",
    "torch",
    "tensorrt",
    "tensorrt-cu12",
    "av",
    "opencv-python-headless",
    "PySide6-Essentials",
)


def doctor() -> None:
    """Try each engine, list the cameras, and say how to get whatever is missing."""
    driver = availability.cuda_driver_version()
    _section(
        "Devices", {"CPU": cpu_name(), "NVIDIA driver": f"CUDA {driver}" if driver else "not found"}
    )
    with Terminal() as terminal:
        engines: dict[str, str] = {
            name: _try_engine(name, terminal) for name in get_args(EngineName)
        }
    _section("Engines", engines)
    _section(
        "Cameras", {str(each.number): each.name for each in list_cameras()} or {"none": "found"}
    )
    exiftool = find_exiftool() or "not found; it reads the GPS inside videos: see exiftool.org"
    _section("GPS", {"ExifTool": exiftool})
    missing = missing_packages()
    libraries = f"missing; run sudo apt install {' '.join(missing)}" if missing else "all found"
    _section(
        "Window", {"display": "found" if has_display() else "not found", "libraries": libraries}
    )
    versions = {"Python": f"{platform.python_version()} on {platform.platform()}"}
    for package in PACKAGES:
        for distribution in importlib.metadata.distributions(name=package):
            versions[package] = distribution.version
    _section("Versions", versions)


def _try_engine(name: EngineName, terminal: Terminal) -> str:
    if availability.missing_modules(name):
        return f"not installed; {availability.remedy(name)}"
    try:
        with Perceiver(engine=name, reporter=terminal) as perceiver:
            perceiver.update(demo_picture((640, 360)))
            verdict = f"works: {perceiver.network.engine.info}"
    except ModelError as error:
        verdict = str(error)
    if name != "openvino" and availability.cuda_driver_version() and not _torch_sees_cuda():
        return f"{verdict.rstrip('.')}; this torch cannot use the GPU; {availability.remedy(name)}"
    return verdict


def _torch_sees_cuda() -> bool:
    try:
        import torch
    except ImportError, OSError:
        return False
    return torch.cuda.is_available()


def _section(title: str, rows: dict[str, str]) -> None:
    print(title)
    for name, value in rows.items():
        print(f"  {name:<24}{value}")
