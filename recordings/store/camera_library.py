"""The user's saved cameras, and which source each belongs to."""

import hashlib
import json
import shutil
from pathlib import Path
from urllib.parse import quote

import platformdirs

from calibration import Camera, CameraError, read_camera
from calibration.arrays import Size
from calibration.files import camera_yaml
from recordings.outputs.staging import write_text

MAX_NAME_LENGTH = 60
VERSION = 1


def folder() -> Path:
    return platformdirs.user_config_path("roadsight", appauthor=False) / "cameras"


def path_of(name: str) -> Path:
    """Any name is safe: what a file name cannot hold is escaped."""
    escaped = "".join(each if each.isalnum() else quote(each, safe=" ") for each in name)
    return folder() / f"{escaped}.yaml"


def save_camera(camera: Camera, size: Size, source_identity: str | None) -> Path:
    """Save under the camera's name, and apply it whenever that source is opened."""
    if not 0 < len(camera.name) <= MAX_NAME_LENGTH:
        raise CameraError(f"Give the camera a name of 1 to {MAX_NAME_LENGTH} characters.")
    write_text(path_of(camera.name), camera_yaml(camera, size))
    if source_identity:
        write_text(_link(source_identity), json.dumps({"version": VERSION, "camera": camera.name}))
    return path_of(camera.name)


def remembered_camera(source_identity: str) -> Path | None:
    try:
        path = path_of(json.loads(_link(source_identity).read_bytes())["camera"])
    except (KeyError, OSError, TypeError, ValueError):
        return None
    return path if path.is_file() else None


def inherit_camera(identity: str, former_identity: str) -> str:
    """A source with no camera of its own takes its former one. Returns the identity to go by."""
    if remembered_camera(former_identity) and not remembered_camera(identity):
        try:
            shutil.copyfile(_link(former_identity), _link(identity))
        except OSError:
            return former_identity
    return identity


def open_camera(file_or_name: Path) -> Camera:
    saved = path_of(str(file_or_name)[:MAX_NAME_LENGTH])
    return read_camera(saved if saved.is_file() and not file_or_name.exists() else file_or_name)


def _link(source_identity: str) -> Path:
    digest = hashlib.sha256(source_identity.encode(errors="replace")).hexdigest()[:24]
    return folder() / "sources" / f"{digest}.json"
