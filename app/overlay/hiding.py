"""Makes faces and number plates illegible. It hides whole vehicles, so as to miss none."""

import cv2
import numpy as np

from calibration.arrays import Image
from perception import Scene
from perception.labels import PEOPLE, ROAD_USERS

HIDDEN_FROM_SCORE = 0.08
MARGIN = 0.08  # of a box, on each side
# Down its box. A plate is a fifteenth of the height of a car, and a face an eighth of a person.
CELLS = 9
LEAST_CELL_PX = 4


def hide_identities(image: Image, scene: Scene) -> None:
    """Changes `image`, which covers the Scene's picture."""
    size = np.array(image.shape[1::-1] * 2)
    for found in scene.objects:
        if found.label not in ROAD_USERS - {"animal"}:
            continue
        box = size * found.box / (scene.size * 2)
        margins = MARGIN * np.tile(box[2:] - box[:2], 2) * (-1, -1, 1, 1)
        x0, y0, x1, y1 = np.round(box + margins).clip(0, size).astype(int).tolist()
        if (region := image[y0:y1, x0:x1]).size:
            # Someone who is cut off may be all face, which their width then tells.
            extent_px = max(y1 - y0, 2 * (x1 - x0)) if found.label in PEOPLE else y1 - y0
            cell_px = max(extent_px / CELLS, LEAST_CELL_PX)
            cells = (max(round((x1 - x0) / cell_px), 1), max(round((y1 - y0) / cell_px), 1))
            coarse = cv2.resize(region, cells, interpolation=cv2.INTER_AREA)
            cv2.resize(coarse, region.shape[1::-1], region)
