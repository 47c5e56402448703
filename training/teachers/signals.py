"""Labels the colour of each light where its pixels leave no doubt."""

from pathlib import Path

import cv2
import numpy as np

from calibration.arrays import Image
from training.data.labels import Label, read_picture

# Hues in degrees. Cameras turn a bright red orange, so between red and yellow the place decides.
GREEN, RED, ORANGE, YELLOW = (120, 195), (-40, 14), (14, 30), (30, 62)
LIT_VALUE, LIT_SATURATION = 0.45, 0.3
LIT_SHARE = 0.012  # of the box
PLAIN_SHARE = 0.8  # of the lit pixels


def label_signals(folder: Path, label: Label) -> None:
    lights = [b for b in label["boxes"] if b["class"] == "traffic_light" and "signal" not in b]
    if lights:
        image = read_picture(folder / label["image"], cv2.IMREAD_COLOR)
    for light in lights:
        x0, y0, x1, y1 = np.round(light["box"]).astype(int).clip(0)
        if (crop := image[y0:y1, x0:x1]).size:
            light |= signal_of(crop)


def signal_of(crop: Image) -> dict[str, str | None]:
    """The `signal` field for a BGR picture of a light; empty if it is not plain."""
    rows, columns = crop.shape[:2]
    crop = crop[:, columns // 6 : columns - columns // 6]  # the box's edges are background
    hue, saturation, value = cv2.split(cv2.cvtColor(crop / np.float32(255), cv2.COLOR_BGR2HSV))
    hue = np.where(hue > 300, hue - 360, hue)
    glow = (value > LIT_VALUE) * (saturation > LIT_SATURATION) * value * saturation
    # A yellow housing is yellow all over, but never as bright as a lamp.
    is_housing = (ORANGE[1] - 8 < hue) & (hue < YELLOW[1]) & (saturation > 0.25) & (value < 0.93)
    has_housing = is_housing.mean() > 0.3
    glow *= ~(is_housing & has_housing)
    green, red, orange, yellow = (
        glow * ((low <= hue) & (hue < high)) for low, high in (GREEN, RED, ORANGE, YELLOW)
    )
    warm = red + orange + yellow
    lit = warm.sum() + green.sum()
    if lit < LIT_SHARE * glow.size:
        shows_body = has_housing or np.median(value) < LIT_VALUE
        is_dark = lit == 0 and rows >= 10 and shows_body and value.max() < 0.9
        return {"signal": None} if is_dark else {}
    if green.sum() > PLAIN_SHARE * lit:
        return {"signal": "green"}
    if warm.sum() < PLAIN_SHARE * lit:
        return {}
    place = (warm * value**4).sum(1) @ (np.arange(rows) + 0.5) / (warm * value**4).sum() / rows
    is_upright = rows > 1.5 * columns
    if red.sum() > 0.5 * warm.sum() or (is_upright and place < 0.33 and yellow.sum() < 0.3 * lit):
        return {"signal": "red"}
    is_lamp = (yellow * (value > 0.92)).sum() > 0.3 * warm.sum() and (warm > 0).mean() < 0.6
    return {"signal": "yellow"} if is_lamp and is_upright and 0.38 < place < 0.62 else {}
