"""Which engines could run here, found without importing torch or TensorRT: that takes seconds."""

import ctypes
import importlib.util
import platform
import sys
from typing import Literal

from perception import extras

EngineName = Literal["tensorrt", "torch", "openvino"]

_NEEDS: dict[EngineName, tuple[str, ...]] = {
    "tensorrt": ("tensorrt", "torch"),
    "torch": ("torch", "safetensors"),
    "openvino": ("openvino",),
}

# PyPI's torch has CUDA 13 on Linux and no CUDA on Windows. Naming a build also replaces a wrong
# one that is already installed.
_TORCH_INDEX = "https://download.pytorch.org/whl"
# By the driver's CUDA version. No torch after 2.14 is built for 12.
_TORCH_BUILDS = {12: ("2.14.1", "cu126"), 13: ("2.16.0", "cu132")}


def missing_modules(engine: EngineName) -> list[str]:
    return [name for name in _NEEDS[engine] if importlib.util.find_spec(name) is None]


def cuda_driver_version() -> int | None:
    """The newest CUDA major version that the NVIDIA driver serves; None with no driver."""
    try:
        driver = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return None
    version = ctypes.c_int()
    driver.cuDriverGetVersion(ctypes.byref(version))
    return version.value // 1000


def has_apple_gpu() -> bool:
    return platform.system() == "Darwin" and platform.machine() == "arm64"


def is_arm() -> bool:
    return platform.machine().lower().startswith(("arm", "aarch"))


def remedy(engine: EngineName) -> str:
    """How to get an engine working on this computer's GPU, ready to follow a semicolon."""
    driver = cuda_driver_version()
    if engine == "tensorrt" and not driver:
        return "it needs an NVIDIA GPU and its driver"
    if driver and driver < min(_TORCH_BUILDS):
        return f"it needs an NVIDIA driver for CUDA {min(_TORCH_BUILDS)} or later"
    extra = "tensorrt-cu12" if engine == "tensorrt" and driver == 12 else engine
    command = extras.install_command(extra)
    if driver and not is_arm():  # a Jetson takes NVIDIA's own build
        version, build = _TORCH_BUILDS[min(driver, max(_TORCH_BUILDS))]
        command += f" torch=={version}+{build} --extra-index-url {_TORCH_INDEX}/{build}"
    return f"in the checkout, run {command}"
