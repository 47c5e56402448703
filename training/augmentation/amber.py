"""Turns red lights yellow, since a drive shows a hundred red ones for each that is."""

import numpy as np

from perception.labels import SIGNALS
from training.augmentation.crop import Crop


def turn_amber(crop: Crop, rng: np.random.Generator) -> None:
    is_red = crop.objects.signals == SIGNALS.index("red")
    for x0, y0, x1, y1 in crop.objects.boxes[is_red].round().astype(int).tolist():
        light = crop.image[y0:y1, x0:x1]
        if len(light) > 1.5 * (x1 - x0):  # upright, so the lamp moves down to the middle
            light[:] = np.roll(light, len(light) // 4, 0)
        glow = crop.image[max(y0 - 3, 0) : y1 + 3, max(x0 - 3, 0) : x1 + 3]
        redness = (glow[..., 0].astype(float) - glow[..., 1]).clip(0)
        glow[..., 1] += (rng.uniform(0.65, 0.95) * redness).astype(np.uint8)
        glow[..., 2] = (glow[..., 2] - 0.5 * redness).clip(0)
    signals = np.where(is_red, SIGNALS.index("yellow"), crop.objects.signals)
    crop.objects = crop.objects._replace(signals=signals)
