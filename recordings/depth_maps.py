"""Depth maps as 16-bit PNG files: metres x 256."""

from pathlib import Path

import cv2
import numpy as np

from perception import Frame, Scene
from recordings.staging import staged, writing

STEPS_PER_METRE = 256


def still_depth_path(folder: Path, still_name: str) -> Path:
    return folder / f"{Path(still_name).stem}.png"


def write_depth_map(folder: Path, frame: Frame, scene: Scene) -> None:
    path = still_depth_path(folder, frame.name) if frame.name else folder / f"{frame.index:06}.png"
    _, png = cv2.imencode(".png", (scene.depth_m * STEPS_PER_METRE).round().astype(np.uint16))
    with staged(path) as partial, writing(path):
        png.tofile(partial)
