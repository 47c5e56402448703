"""The share of legible number plates that --blur hides, on frames with plates boxed as in VOC.

python -m benchmarks.plates FOLDER
"""

from pathlib import Path
from xml.etree import ElementTree

import cv2
import cyclopts
import numpy as np
from rich.progress import track

from app.overlay.hiding import HIDDEN_FROM_SCORE, hide_identities
from calibration.arrays import Image
from perception import Perceiver
from recordings.sources.stills import read_image

LEGIBLE_FROM_PX = 10  # a plate's height
HIDDEN_UNDER = 0.15  # of its fine detail is left


def main(folder: Path) -> None:
    """Each `annots/NAME.xml` under `folder` has `images/NAME.jpg` beside it."""
    shares_left = []
    with Perceiver(min_score=HIDDEN_FROM_SCORE) as perceiver:
        for file in track(sorted(folder.rglob("annots/*.xml")), transient=True):
            image = read_image(file.parents[1] / "images" / f"{file.stem}.jpg")
            hidden = image.copy()
            hide_identities(hidden, perceiver.update(image))
            for box in ElementTree.parse(file).iter("bndbox"):
                edges = ("xmin", "ymin", "xmax", "ymax")
                x0, y0, x1, y1 = (round(float(box.findtext(edge, "0"))) for edge in edges)
                if y1 - y0 >= LEGIBLE_FROM_PX:
                    shares_left.append(_detail(hidden[y0:y1, x0:x1]) / _detail(image[y0:y1, x0:x1]))
    print(f"{np.mean(np.less(shares_left, HIDDEN_UNDER)):.1%} of {len(shares_left)} are hidden")


def _detail(plate: Image) -> float:
    """At the scale of its characters' strokes."""
    scaled = cv2.resize(plate, (64, 16), interpolation=cv2.INTER_AREA).mean(2)
    return float(np.abs(np.diff(scaled, 2, axis=1)).mean()) + 1e-6


if __name__ == "__main__":
    cyclopts.run(main)
