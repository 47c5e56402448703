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


def install_command(engine: EngineName) -> str:
    extra = "tensorrt-cu12" if engine == "tensorrt" and cuda_driver_version() == 12 else engine
    return extras.install_command(extra)
