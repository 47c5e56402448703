"""The user's saved cameras, and which source each belongs to."""

import hashlib
import json
import os
import shutil
from pathlib import Path
from urllib.parse import quote, unquote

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
        _write_link(source_identity, camera.name)
    return path_of(camera.name)


def saved_names() -> list[str]:
    return sorted((unquote(path.stem) for path in folder().glob("*.yaml")), key=str.casefold)


def pick_camera(name: str | None, source_identity: str) -> None:
    """For a file, it holds for the others in that folder too. None is for no saved camera."""
    _link(source_identity).unlink(missing_ok=True)
    scope = _scope(source_identity)
    if name:
        _write_link(scope, name)
    else:
        _link(scope).unlink(missing_ok=True)


def remembered_camera(source_identity: str) -> Path | None:
    return _linked(source_identity) or _linked(_scope(source_identity))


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


def path_for(subfolder: str, identity: str) -> Path:
    """Named by a digest, since an identity may be long, and says where a camera is."""
    digest = hashlib.sha256(identity.encode(errors="replace")).hexdigest()[:24]
    return folder() / subfolder / f"{digest}.json"


def _scope(source_identity: str) -> str:
    is_file = os.path.isfile(source_identity)
    return f"files in {os.path.dirname(source_identity)}" if is_file else source_identity


def _link(identity: str) -> Path:
    return path_for("sources", identity)


def _write_link(identity: str, name: str) -> None:
    write_text(_link(identity), json.dumps({"version": VERSION, "camera": name}))


def _linked(identity: str) -> Path | None:
    try:
        path = path_of(json.loads(_link(identity).read_bytes())["camera"])
    except KeyError, OSError, TypeError, ValueError:
        return None
    return path if path.is_file() else None
