"""Finds out, without Qt, what would make Qt abort the process on Linux."""

import ctypes
import os
import sys

from app.errors import DisplayError

# Each library that Qt loads from the system, with its Debian and Ubuntu package.
GUI_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}


def has_display() -> bool:
    if sys.platform != "linux" or _platform() != "xcb":
        return True
    return bool(os.environ.get("DISPLAY")) and _x_server_answers()


def missing_packages() -> list[str]:
    if sys.platform != "linux":
        return []
    needed = GUI_LIBRARIES | (X11_LIBRARIES if _platform() == "xcb" else {})
    return [package for library, package in needed.items() if _load(library) is None]


def check_qt_libraries() -> None:
    if missing := missing_packages():
        raise DisplayError(
            "The window needs system libraries that are missing; on Debian or Ubuntu, run: "
            f"sudo apt install {' '.join(missing)}"
        )


def _platform() -> str:
    return os.environ.get("QT_QPA_PLATFORM") or (
        "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    )


def _load(library: str) -> ctypes.CDLL | None:
    try:
        return ctypes.CDLL(library)
    except OSError:
        return None


def _x_server_answers() -> bool:
    """DISPLAY often outlives its server, as in a reattached SSH shell."""
    xcb = _load("libxcb.so.1")
    if xcb is None:
        return True  # the library check then names what to install
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    failed = xcb.xcb_connection_has_error(connection)
    xcb.xcb_disconnect(connection)
    return not failed
